import { DAY } from '@/domain/calendar';
import { checkValues } from '@/domain/fuel/entry';
import type { FlagCode, LogStatus } from '@/domain/fuel/log';
import { NOON } from '@/domain/import/cell-reader';
import type { AssetSigns } from '@/domain/import/new-asset';
import { wallClock } from '@/domain/import/wall-clock';
import type { Problem } from '@/domain/problem';
import { ROLES } from '@/domain/roles';
import { toThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { customKeyOf } from '@/schema/custom-fields';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { templateColumns } from '@/schema/sheet-columns';
import { encodeValues } from '@server/crud/codec';
import { locate, type Findings } from '@server/crud/import/findings';
import type { ImportRun } from '@server/crud/import/import-run';
import { problemOf, referenceResolver } from '@server/crud/import/insert-records';
import type { Table, TableRow } from '@server/crud/import/table';
import { admit, declaredValues } from '@server/crud/import/records';
import { prepareWrite } from '@server/crud/write';
import { BLANK_LOG, toEntry, type StoredLog } from '@server/modules/fuel-logs/log-table';
import { bit } from '@server/platform/database/tables';
import { newId } from '@server/platform/ids';
import { refuseIf, Refusal } from '@server/platform/refusal';
import type { FuelRecord } from './fuel-records';

/** Cells that can only be interpreted against the database, such as a plate. The plan resolves them. */
export interface Stated extends AssetSigns {
  plateNumber?: string;
  vehicleId?: string;
  responsibleId?: string;
  fleetId?: string;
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
  const sources: Record<string, string> = { hourMeter: 'mileage', taxRate: 'tax' };
  const isInFile = (name: string): boolean =>
    columns.some(({ target }) => target.name === name || sources[target.name] === name);
  const fields = templateColumns(fuelLogs, ROLES.admin).filter(
    ([name, field]) =>
      name !== 'vehicleId' && name !== 'responsibleId' && (!field.optional || isInFile(name)),
  );
  return { ...fuelLogs, fields: { ...Object.fromEntries(fields), custom: fuelLogs.fields.custom } };
}

/** In our own sheet, an empty cell of a custom field says that the log has no value, so it does not take its vehicle's. */
function statedBlanks({ sheet, columns }: Table): Values | undefined {
  const names = columns.map(({ target }) => target.name).filter(customKeyOf);
  if (sheet.start.layout.id !== 'own' || names.length === 0) return undefined;
  return Object.fromEntries(names.map((name) => [name, null]));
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

    const { plateNumber, vehicleId, responsibleId, fleetId, fuelType, status, flags, meter, isLiquid } =
      record as Stated;
    log.importId = run.id;
    log.localDate = new Date(clock.readingAt(log.occurredAt)).toISOString().slice(0, 10);
    const rise = record.distance ?? record.hours;
    if (log.mileage !== null && typeof rise === 'number')
      log.mileageBefore = log.mileage - toThousandths(rise);
    if (status === 'loss')
      log.fuelLost = Math.min(toThousandths(Number(record.fuelLost)) || Infinity, log.fuelAmount ?? 0);
    log.voided = bit(status === 'void');
    log.reviewed = bit(status === 'void' || status === 'accepted' || status === 'loss');
    return {
      row,
      values,
      log,
      plateNumber,
      vehicleId,
      responsibleId,
      fleetId,
      fuelType,
      status,
      flags,
      meter,
      isLiquid,
    };
  };
}

/** An error in a figure that has no column, such as a calculated price, is reported on the one that it came from. */
function atItsSource(problem: Problem, { columns }: Table): Problem {
  const has = (name: string | undefined): boolean => columns.some(({ target }) => target.name === name);
  const source = { fuelCost: 'totalExpense', mileage: 'hourMeter', totalExpense: 'subtotal' }[
    problem.field ?? ''
  ];
  return !has(problem.field) && has(source) ? { ...problem, field: source } : problem;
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
export async function draftLogs(
  run: ImportRun,
  table: Table,
  read: (row: TableRow) => FuelRecord,
  findings: Findings,
): Promise<Draft[]> {
  const resource = narrowedTo(table);
  const [resolveReferences, draft] = [await referenceResolver(run, resource), drafter(run, resource)];
  const blanks = statedBlanks(table);
  const drafts: Draft[] = [];
  for (const [done, row] of table.rows.entries()) {
    const { logs, errors, warnings, leftOut } = read(row);
    const before = drafts.length;
    try {
      for (const values of logs) {
        resolveReferences({ values, errors, warnings });
        if (errors.length === 0) drafts.push(await draft(row, blanks ? { ...blanks, ...values } : values));
      }
    } catch (error) {
      errors.push(atItsSource(problemOf(error), table));
    }
    if (leftOut) (findings.leftOut ??= []).push(locate(table, row, leftOut));
    else if (!admit(findings, table, row, { errors, warnings })) drafts.length = before;
    await run.advance('checking', done, table.rows.length);
  }
  return inOrderOfTime(run, drafts);
}
