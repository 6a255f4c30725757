import { addDays, DAY, type Period } from '@/domain/calendar';
import { COVERAGE_REACH_DAYS, coveredDays } from '@/domain/matching/coverage';
import { groupBy } from '@/domain/group-by';
import { LONGEST_REACH } from '@/domain/matching/rules';
import type { Reader } from '@server/crud/reader';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { chunksOf } from '@server/platform/database/chunks';
import { allCharges, allFills, FILL_COLUMNS, type FillRow, type StoredCharge } from './charge-table';

declare module '@server/platform/database/tables' {
  interface Tables {
    /** The first and last day of each card statement that has been imported. */
    statements: { businessId: string; importId: string } & Period;
    /** The vehicles that its file named. Those of its charges count too, however they came by them. */
    statementVehicles: { businessId: string; importId: string; vehicleId: string };
  }
}

/** Epoch milliseconds, both included. */
export interface Times {
  from: number;
  to: number;
}

export interface Span extends Times {
  vehicleId: string;
}

/** Where stored matches may be out of date. */
export interface Area {
  spans: Span[];
  logIds: string[];
  chargeIds: string[];
}

/** How much is read on each side of a span: the reach of whatever is within three days of it, as most pairs are. */
export const MARGIN = LONGEST_REACH + 3 * DAY;

export type PooledLog = FillRow & Pick<StoredLog, 'fleetId' | 'chargeId' | 'billing'>;

/** Some fills and charges, by id, with all that any of them is paired with or linked to. */
export interface Pool {
  logs: Map<string, PooledLog>;
  charges: Map<string, StoredCharge>;
}

export async function loadPool(reader: Reader, { spans, logIds, chargeIds }: Area): Promise<Pool> {
  const fills = allFills(reader).select([...FILL_COLUMNS, 'fleetId', 'chargeId', 'billing']);
  const charges = allCharges(reader).selectAll();
  const pool: Pool = { logs: new Map(), charges: new Map() };
  const wanted = { logs: [...logIds], charges: [...chargeIds] };
  const addLogs = (logs: PooledLog[]): void => {
    for (const log of logs) {
      pool.logs.set(log.id, log);
      if (log.chargeId) wanted.charges.push(log.chargeId);
    }
  };
  const addCharges = (found: StoredCharge[]): void => {
    for (const charge of found) {
      pool.charges.set(charge.id, charge);
      for (const id of [charge.logId, charge.linkedLogId]) if (id) wanted.logs.push(id);
    }
  };
  const missing = (ids: string[], known: Map<string, unknown>): string[][] =>
    chunksOf([...new Set(ids.splice(0))].filter((id) => !known.has(id)));

  for (const { vehicleId, from, to } of spans) {
    const [first, last] = [from - MARGIN, to + MARGIN];
    const ofVehicle = fills.where('vehicleId', '=', vehicleId);
    addLogs(await ofVehicle.where('occurredAt', '>=', first).where('occurredAt', '<=', last).execute());
    const billed = charges.where('vehicleId', '=', vehicleId);
    addCharges(await billed.where('occurredAt', '>=', first).where('occurredAt', '<=', last).execute());
  }
  while (Object.values(wanted).some((ids) => ids.length > 0)) {
    for (const ids of missing(wanted.charges, pool.charges))
      addCharges(await charges.where('id', 'in', ids).execute());
    for (const ids of missing(wanted.logs, pool.logs)) addLogs(await fills.where('id', 'in', ids).execute());
  }
  return pool;
}

/** By vehicle, the covered days. They are right for the days of these logs. */
export async function loadCoverage(
  reader: Reader,
  logs: readonly Pick<FillRow, 'vehicleId' | 'localDate'>[],
): Promise<Map<string, Period[]>> {
  const covered = new Map<string, Period[]>();
  const dates = logs.map(({ localDate }) => localDate).sort();
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return covered;
  const businessId = reader.actor.business.id;
  for (const ids of chunksOf([...new Set(logs.map(({ vehicleId }) => vehicleId))])) {
    const found = await reader.db
      .selectFrom(['statements', 'vehicles'])
      .select(['vehicles.id', 'startDate', 'endDate'])
      .where('statements.businessId', '=', businessId)
      .where('endDate', '>=', addDays(first, -COVERAGE_REACH_DAYS))
      .where('startDate', '<=', addDays(last, COVERAGE_REACH_DAYS))
      .where('vehicles.businessId', '=', businessId)
      .where('vehicles.id', 'in', ids)
      .where(({ or, exists, selectFrom }) =>
        or([
          exists(
            selectFrom('statementVehicles as named')
              .select('named.vehicleId')
              .where('named.businessId', '=', businessId)
              .whereRef('named.importId', '=', 'statements.importId')
              .whereRef('named.vehicleId', '=', 'vehicles.id'),
          ),
          exists(
            selectFrom('charges')
              .select('charges.vehicleId')
              .where('charges.businessId', '=', businessId)
              .whereRef('charges.importId', '=', 'statements.importId')
              .whereRef('charges.vehicleId', '=', 'vehicles.id'),
          ),
        ]),
      )
      .execute();
    for (const [id, statements] of groupBy(found, (row) => row.id)) covered.set(id, coveredDays(statements));
  }
  return covered;
}
