import { DAY } from '@/domain/calendar';
import { checkValues } from '@/domain/fuel/entry';
import type { FlagCode, LogStatus } from '@/domain/fuel/log';
import { NOON } from '@/domain/import/cell-reader';
import { wallClock } from '@/domain/import/wall-clock';
import type { Problem } from '@/domain/problem';
import { ROLES } from '@/domain/roles';
import { toThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { templateColumns } from '@/schema/sheet-columns';
import { encodeValues } from '@server/crud/codec';
import type { Findings } from '@server/crud/import/findings';
import type { ImportRun } from '@server/crud/import/import-run';
import { problemOf, referenceResolver } from '@server/crud/import/insert-records';
import type { Table, TableRow } from '@server/crud/import/read-table';
import { admit, declaredValues } from '@server/crud/import/records';
import { prepareWrite } from '@server/crud/write';
import { BLANK_LOG, toEntry, type StoredLog } from '@server/modules/fuel-logs/log-table';
import { bit } from '@server/platform/database/tables';
import { newId } from '@server/platform/ids';
import { refuseIf, Refusal } from '@server/platform/refusal';
import { fuelRecordReader } from './fuel-records';

/** Cells that can only be interpreted against the database, such as a plate. The plan resolves them. */
export interface Stated {
  plateNumber?: string;
  vehicleId?: string;
  responsibleId?: string;
  fleetId?: string;
  fuelType?: StoredLog['fuelType'];
  status?: LogStatus;
  flags?: FlagCode[];
}

/** A row that has passed every check that it can by itself. The plan adds its vehicle, driver, fleet and figures. */
export interface Draft extends Stated {
  row: TableRow;
  /** As the engine takes them. */
  values: Values;
  /** The same as columns, which the ledger reads and completes. */
  log: StoredLog;
}

/** The log's declaration without the optional fields that this file lacks, and the references that the plan settles. */
function narrowedTo({ columns }: Table): Resource {
  const isInFile = (name: string): boolean => columns.some(({ target }) => target.name === name);
  const fields = templateColumns(fuelLogs, ROLES.admin).filter(
    ([name, field]) =>
      name !== 'vehicleId' && name !== 'responsibleId' && (!field.optional || isInFile(name)),
  );
  return { ...fuelLogs, fields: Object.fromEntries(fields) };
}

/** Makes the function that parses and checks a record, and throws its refusal. */
function drafter(run: ImportRun, resource: Resource): (row: TableRow, record: Values) => Promise<Draft> {
  const clock = wallClock(run.actor.business.timeZone);
  const now = run.services.now();
  const noonToday = clock.instantOf(Math.floor(clock.readingAt(now) / DAY) * DAY + NOON);
  return async (row, record) => {
    if (!record.occurredAt) throw new Refusal({ code: 'required', field: 'occurredAt' });
    const { values } = await prepareWrite(run, resource, declaredValues(resource, record), {
      imported: true,
    });
    const log: StoredLog = Object.assign({ ...BLANK_LOG }, encodeValues(resource, values));
    log.source = 'import';
    // A date without a time is read as noon. Today's must pass in the morning too.
    const latest = log.occurredAt === noonToday ? Math.max(now, noonToday) : now;
    refuseIf(checkValues(toEntry(log), latest));

    const { plateNumber, vehicleId, responsibleId, fleetId, fuelType, status, flags } = record as Stated;
    log.importId = run.id;
    log.localDate = new Date(clock.readingAt(log.occurredAt)).toISOString().slice(0, 10);
    if (log.mileage !== null && typeof record.distance === 'number')
      log.mileageBefore = log.mileage - toThousandths(record.distance);
    log.voided = bit(status === 'void');
    log.reviewed = bit(status === 'void' || status === 'accepted');
    return { row, values, log, plateNumber, vehicleId, responsibleId, fleetId, fuelType, status, flags };
  };
}

/** In a file with no price column, an error in the calculated price is reported on the total. */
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
  const resource = narrowedTo(table);
  const [resolveReferences, draft] = [await referenceResolver(run, resource), drafter(run, resource)];
  const drafts: Draft[] = [];
  for (const [done, row] of table.rows.entries()) {
    const record = read(row);
    resolveReferences(record);
    try {
      if (record.errors.length === 0) drafts.push(await draft(row, record.values));
    } catch (error) {
      record.errors.push(atItsSource(problemOf(error), table));
    }
    admit(findings, table, row, record);
    await run.advance('checking', done, table.rows.length);
  }
  return inOrderOfTime(run, drafts);
}
