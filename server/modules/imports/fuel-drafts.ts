import { DAY } from '@/domain/calendar';
import { checkValues } from '@/domain/fuel/entry';
import type { FlagCode, LogStatus } from '@/domain/fuel/log';
import { subtotalOf } from '@/domain/fuel/receipt';
import { NOON } from '@/domain/import/cell-reader';
import { wallClock } from '@/domain/import/wall-clock';
import type { Problem } from '@/domain/problem';
import { ROLES } from '@/domain/roles';
import { toThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { hasColumn } from '@/schema/fields';
import { parseInput } from '@/schema/parse-input';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { templateColumns } from '@/schema/sheet-columns';
import type { Outcome } from '@/schema/validate';
import { encodeValues } from '@server/crud/codec';
import type { Findings } from '@server/crud/import/findings';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Table, TableRow } from '@server/crud/import/read-table';
import { admit, declaredValues } from '@server/crud/import/records';
import { BLANK_FIGURES } from '@server/modules/fuel-logs/figure-columns';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { bit } from '@server/platform/database/tables';
import { newId } from '@server/platform/ids';
import { fuelRecordReader } from './fuel-records';

/** What a row says that depends on what is stored, and so is settled later. */
export interface Stated {
  plateNumber?: string;
  vehicleId?: string;
  responsibleId?: string;
  fleetId?: string;
  fuelType?: StoredLog['fuelType'];
  status?: LogStatus;
  flags?: FlagCode[];
}

/** A row that has passed every check of its own. `log` lacks its references, its figures and the engine's columns. */
export interface Draft extends Stated {
  row: TableRow;
  log: StoredLog;
}

export const BLANK_LOG = Object.fromEntries([
  ...Object.entries(fuelLogs.fields).flatMap(([name, field]) => (hasColumn(field) ? [[name, null]] : [])),
  ...Object.entries({ id: '', billHash: null, stretchDistance: null, tireBrands: null, ...BLANK_FIGURES }),
  ...Object.entries({ reviewed: 0, voided: 0, acceptedFlags: '[]', heldFlags: '[]', source: 'import' }),
  ...['originalEntry', 'originalVehicleId', 'originalVehicleName', 'mileageBefore'].map((name) => [
    name,
    null,
  ]),
]) as StoredLog;

/** Parsing walks every field for each row. It is spared those that this file leaves blank, and the references. */
function narrowedTo({ columns }: Table): Resource {
  const isInFile = (name: string): boolean => columns.some(({ target }) => target.name === name);
  const fields = templateColumns(fuelLogs, ROLES.admin).filter(
    ([name, field]) => !field.optional || isInFile(name),
  );
  return {
    ...fuelLogs,
    fields: Object.fromEntries(fields.filter(([, field]) => field.kind !== 'reference')),
  };
}

/** Makes the function that gives a record the checks and the columns that the write path would. */
function logMaker(
  { services, actor, id: importId }: ImportRun,
  resource: Resource,
): (values: Values) => Outcome<StoredLog> {
  const clock = wallClock(actor.business.timeZone);
  const now = services.now();
  const noonToday = clock.instantOf(Math.floor(clock.readingAt(now) / DAY) * DAY + NOON);
  return (values) => {
    if (!values.occurredAt) return { problem: { code: 'required', field: 'occurredAt' } };
    const parsed = parseInput(resource, declaredValues(resource, values), {
      role: actor.role,
      imported: true,
    });
    if (parsed.problem) return parsed;
    const log: StoredLog = Object.assign({ ...BLANK_LOG }, encodeValues(resource, parsed.value));
    // Today's date alone is noon, which is not ahead although it may be morning.
    const latest = log.occurredAt === noonToday ? Math.max(now, noonToday) : now;
    const problem = checkValues({ ...log, fullTank: log.fullTank === 1, imported: true }, latest);
    if (problem) return { problem };
    log.importId = importId;
    log.localDate = new Date(clock.readingAt(log.occurredAt)).toISOString().slice(0, 10);
    log.subtotal = subtotalOf(log.totalExpense, log.tax);
    if (log.mileage !== null && typeof values.distance === 'number')
      log.mileageBefore = log.mileage - toThousandths(values.distance);
    log.voided = bit(values.status === 'void');
    log.reviewed = bit(values.status === 'void' || values.status === 'accepted');
    return { value: log };
  };
}

/** A price that was worked out has no cell, so its fault is that of the total that it came from. */
function atItsSource(problem: Problem, { columns }: Table): Problem {
  const isDerived = problem.field === 'fuelCost' && !columns.some(({ target }) => target.name === 'fuelCost');
  return isDerived ? { ...problem, field: 'totalExpense' } : problem;
}

/** Ids break the last tie in a ledger's order, so they follow time, also in a file that lists the newest first. */
async function inOrderOfTime(run: ImportRun, drafts: Draft[]): Promise<Draft[]> {
  const isNewestFirst = (drafts[0]?.log.occurredAt ?? 0) > (drafts.at(-1)?.log.occurredAt ?? 0);
  const ordered = (isNewestFirst ? drafts.toReversed() : [...drafts]).sort(
    (a, b) => a.log.occurredAt - b.log.occurredAt,
  );
  for (const { log } of ordered) {
    log.id = newId();
    await run.advance('checking', drafts.length, drafts.length);
  }
  return ordered;
}

/** Reads and checks each row by itself. The drafts are in the order of time. */
export async function draftLogs(run: ImportRun, table: Table, findings: Findings): Promise<Draft[]> {
  const read = fuelRecordReader(run, table);
  const makeLog = logMaker(run, narrowedTo(table));
  const drafts: Draft[] = [];
  for (const [done, row] of table.rows.entries()) {
    const record = read(row);
    const outcome = record.errors.length === 0 ? makeLog(record.values) : undefined;
    if (outcome?.problem) record.errors.push(atItsSource(outcome.problem, table));
    else if (outcome) {
      const { plateNumber, vehicleId, responsibleId, fleetId, fuelType, status, flags } =
        record.values as Stated;
      drafts.push({
        row,
        log: outcome.value,
        plateNumber,
        vehicleId,
        responsibleId,
        fleetId,
        fuelType,
        status,
        flags,
      });
    }
    admit(findings, table, row, record);
    await run.advance('checking', done, table.rows.length);
  }
  return inOrderOfTime(run, drafts);
}
