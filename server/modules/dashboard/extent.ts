import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { addDays, startOfLocalDay, type Period } from '@/domain/calendar';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { scopeFor } from '@/schema/access';
import { listCondition } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import { todayOf, type Reader } from '@server/crud/reader';
import {
  businessRows,
  businessTable,
  isIn,
  rowsFrom,
  scopeCondition,
  where,
  type Condition,
  type RowQuery,
} from '@server/crud/rows';

// What a period's sums are spread over: the days on which there was logging, and the vehicles that there were.

/** The most ids that one query is given. They only save it work, so it is right without them too. */
const MOST_IDS = 10_000;

function outerLog(logs: RowQuery, end: 'asc' | 'desc', column: string): RowQuery {
  return logs.select(column).orderBy('occurredAt', end).limit(1);
}

/** The day of the earliest or of the latest of some logs. */
export async function outerDate(logs: RowQuery, end: 'asc' | 'desc'): Promise<string | null> {
  const log = await outerLog(logs, end, 'localDate').executeTakeFirst();
  return log ? String(log.localDate) : null;
}

/** The day of the first log among these, for at least each of the given vehicles. */
export async function firstDatesByVehicle(
  reader: Reader,
  logs: RowQuery,
  vehicleIds: readonly string[],
): Promise<Map<string, string | null>> {
  const first = outerLog(logs.whereRef('vehicleId', '=', 'vehicles.id'), 'asc', 'localDate');
  const found = await businessRows(reader, vehicles)
    .select(['id', first.as('firstDate')])
    .$if(vehicleIds.length <= MOST_IDS, (all) => all.where(isIn('id', vehicleIds)))
    .execute();
  return new Map(found.map(({ id, firstDate }) => [String(id), firstDate as string | null]));
}

/** The vehicles that were in service at some time between two instants, each with the fleet that it had then. */
function vehiclesBetween(reader: Reader, start: number, end: number): RowQuery {
  // The scope is applied to the vehicle, by the fleet that it had. On its logs, it would have all of them read.
  const logsByThen = businessRows(reader, fuelLogs)
    .where(listCondition(reader, fuelLogs, {}))
    .whereRef('vehicleId', '=', 'vehicles.id')
    .where('occurredAt', '<', end);
  const history = businessTable(reader, 'auditEntries')
    .whereRef('rowId', '=', 'vehicles.id')
    .where('resource', '=', vehicles.name);
  const lastChange = history
    .select('action')
    .where(isIn('action', ['archived', 'restored']))
    .where('at', '<', start)
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(1);
  const restoring = history.select('id').where('action', '=', 'restored').where('at', '>=', start);
  const fleet: RawBuilder<unknown> =
    end > reader.services.now()
      ? sql.ref('fleetId')
      : sql`coalesce(${outerLog(logsByThen, 'desc', 'fleetId')}, "fleetId")`;

  return (
    businessRows(reader, vehicles)
      .select(['id', 'fuelType', sql.lit(0).as('archived'), fleet.as('fleetId')])
      .where(wasEverInScope(reader))
      // Imported logs can be older than their vehicle's record.
      .where(where.or([where('createdAt', '<', end), where.exists(logsByThen.select('id'))]))
      .where(
        where.or([
          where(sql`coalesce(${lastChange}, '')`, '!=', 'archived'),
          where.exists(restoring.where('at', '<', end)),
        ]),
      )
  );
}

/** Spares a supervisor the work on vehicles that have never been in their fleets. */
function wasEverInScope(reader: Reader): Condition {
  const scope = scopeFor(fuelLogs, reader.actor.role, 'read');
  if (scope?.kind !== 'through' || scope.field !== 'fleetId') return sql<SqlBool>`1 = 1`;
  const inTheirFleets = scopeCondition(reader, fuelLogs, scope);
  const logged = businessTable(reader, 'rollUps')
    .select('key')
    .where('grain', '=', 'vehicleId')
    .where('span', '=', 'year');
  return where.or([inTheirFleets, isIn('id', logged.where(inTheirFleets))]);
}

/**
 * How many vehicles a period had: those that logged in it, and those that were in service and stood idle.
 * `parameters` are those of the list of vehicles.
 */
export async function countVehicles(
  reader: Reader,
  parameters: ListParameters,
  { startDate, endDate = todayOf(reader) }: Partial<Period>,
  loggedIds: readonly string[],
): Promise<number> {
  const { role, business } = reader.actor;
  const start = startDate ? startOfLocalDay(startDate, business.timeZone) : 0;
  const then = vehiclesBetween(reader, start, startOfLocalDay(addDays(endDate, 1), business.timeZone));
  const inService = await rowsFrom(reader, then, 'fleet')
    .select('id')
    .where(where.not(isIn('id', loggedIds.slice(0, MOST_IDS))))
    .where(scopeCondition(reader, vehicles, scopeFor(vehicles, role, 'read')))
    .where(listCondition(reader, vehicles, parameters))
    .execute();
  return new Set([...loggedIds, ...inService.map(({ id }) => id)]).size;
}
