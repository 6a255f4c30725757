import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Period } from '@/domain/calendar';
import { LOG_KINDS, LOG_STATUSES } from '@/domain/fuel/log';
import { SUM_NAMES } from '@/domain/fuel/sums';
import { spanName, type Span } from '@/domain/split-period';
import { fuelLogs } from '@/resources/fuel-logs';
import { scopeFor } from '@/schema/access';
import { splitFilter } from '@/schema/filters';
import type { Values } from '@/schema/row';
import type { Scope } from '@/schema/scope';
import { filtersAmong } from '@server/crud/list';
import { fieldConditions, patternOf } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import type { Reader } from '@server/crud/reader';
import {
  businessTable,
  isIn,
  rowsFrom,
  scopeCondition,
  where,
  type Condition,
  type RowQuery,
} from '@server/crud/rows';
import { GRAINS, stateKey, type Grain } from '@server/modules/fuel-logs/roll-ups';
import { prebuilt, type Prebuilt } from '@server/platform/database/compiled';
import { untyped, type Database } from '@server/platform/database/database';
import { isListed, listParameter } from '@server/platform/database/lists';
import { blankNumbers } from '@server/platform/database/text';

// Which roll-ups answer for a filter of logs, if any do. `log-sums.ts` adds them up.

/** The parameters of a list that pick no logs, and those that every roll-up can pick by. */
const KNOWN = ['page', 'pageSize', 'sort', 'withTotals', 'startDate', 'endDate', 'fleetId'];

function listOf(value: unknown): unknown[] | undefined {
  return value === undefined ? undefined : [value].flat();
}

/** The further parameters that a grain's key can pick by. */
const KEYED: Partial<Record<Grain, string[]>> = {
  state: ['kind', 'status'],
  vehicleId: ['vehicleId'],
  responsibleId: ['responsibleId'],
  outline: ['outlineWords'],
  stationId: ['stationId'],
  fuelType: ['fuelType'],
  paymentType: ['paymentType'],
};

/** Whether a parameter is any other filter on one of those fields or on the fleet, as `status_ne` and `fleetId.name` are. */
function isAboutKey(parameter: string, grain: Grain): boolean {
  const [field = ''] = splitFilter(parameter)[0].split('.');
  return field !== parameter && (field === 'fleetId' || (KEYED[grain]?.includes(field) ?? false));
}

/** Whether the scope is the actor's own rows by this grain's column, as a driver's logs are. */
function isKeyedByActor(scope: Scope | undefined, grain: Grain): boolean {
  return scope?.kind === 'mine' && scope.field === grain;
}

/** Whether the roll-ups of a grain tell apart all that the actor's scope and the parameters do. */
export function isRolledUp({ actor }: Reader, parameters: ListParameters, grain: Grain): boolean {
  const scope = scopeFor(fuelLogs, actor.role, 'read');
  const known = [...KNOWN, ...(KEYED[grain] ?? [])];
  return (
    (scope?.kind === 'business' || scope?.field === 'fleetId' || isKeyedByActor(scope, grain)) &&
    !listOf(parameters.status)?.includes('void') &&
    Object.entries(parameters).every(
      ([name, value]) => value === undefined || known.includes(name) || isAboutKey(name, grain),
    )
  );
}

/** A grain whose roll-ups add up to the total of these logs, if there is one. */
export function grainOfTotal(reader: Reader, parameters: ListParameters): Grain | undefined {
  return (Object.keys(KEYED) as Grain[]).find((grain) => isRolledUp(reader, parameters, grain));
}

function keysOf(value: unknown): unknown[] | undefined {
  return listOf(value)?.map((id) => id ?? '');
}

function statesOf({ kind, status }: ListParameters): string[] | undefined {
  if (kind === undefined && status === undefined) return undefined;
  const kinds = LOG_KINDS.filter((one) => listOf(kind)?.includes(one) ?? true);
  const statuses = LOG_STATUSES.filter((one) => listOf(status)?.includes(one) ?? true);
  return kinds.flatMap((kind) => statuses.map((status) => stateKey({ kind, status })));
}

/** The keys of a grain that the parameters name, unless they leave it open. */
function keysWanted(parameters: ListParameters, grain: Grain): unknown[] | undefined {
  return grain === 'state' ? statesOf(parameters) : keysOf(parameters[grain]);
}

/** Whether a roll-up's outline has a term, and after it the pattern `later`. Of a term with digits, that says only that its logs may have it. */
export function outlineHolds(term: string, later = ''): Condition {
  return sql<SqlBool>`key like ${blankNumbers(patternOf(term)) + later} escape '\\'`;
}

const STATES = LOG_KINDS.flatMap((kind) => LOG_STATUSES.map((status) => ({ kind, status })));

/** A field of the logs that a roll-up sums, as its key tells it. */
function fromKey(field: string): RawBuilder<unknown> {
  if (field !== 'kind' && field !== 'status') return sql`nullif(key, '')`;
  const cases = STATES.map((state) => sql`when ${sql.lit(stateKey(state))} then ${sql.lit(state[field])}`);
  return sql`case key ${sql.join(cases, sql` `)} end`;
}

/** Puts the filters that are about the key to roll-ups, under the names of the logs' own columns. */
function filterByKey(reader: Reader, parameters: ListParameters, grain: Grain, rows: RowQuery): RowQuery {
  const asked = Object.entries(parameters).filter(([name]) => isAboutKey(name, grain));
  if (asked.length === 0) return rows;
  const standIns = rows
    .select(['key', 'period', 'series', ...SUM_NAMES, sql`nullif("fleetId", '')`.as('fleetId')])
    .select((KEYED[grain] ?? []).map((field) => fromKey(field).as(field)));
  const conditions = fieldConditions(reader, fuelLogs, Object.fromEntries(asked));
  return rowsFrom(reader, standIns, 'logs').where(where.and(conditions));
}

/** The roll-ups of some whole years or months. Days keep their fleets apart only where that is needed, or `byFleet`. */
export function rollUps(
  reader: Reader,
  parameters: ListParameters,
  grain: Grain,
  span: Span,
  period: Period,
  byFleet = false,
): RowQuery {
  const fleetIds = keysOf(parameters.fleetId);
  const keys = keysWanted(parameters, grain);
  const scope = scopeFor(fuelLogs, reader.actor.role, 'read');
  const isEveryFleet =
    scope?.kind === 'business' &&
    !byFleet &&
    !filtersAmong(parameters).some((name) => name.startsWith('fleetId'));
  const found = businessTable(reader, 'rollUps')
    .where('grain', '=', grain === 'localDate' && isEveryFleet ? 'day' : grain)
    .where('span', '=', span)
    .where('period', '>=', spanName(period.startDate, span))
    .where('period', '<=', spanName(period.endDate, span))
    .where(
      isKeyedByActor(scope, grain)
        ? isIn('key', [reader.actor.userId])
        : scopeCondition(reader, fuelLogs, scope),
    )
    .$if(grain === 'outline', (rows) =>
      rows.where(where.and((parameters.outlineWords as string[]).map((word) => outlineHolds(word)))),
    )
    .$if(fleetIds !== undefined, (rows) => rows.where(isIn('fleetId', fleetIds ?? [])))
    .$if(keys !== undefined, (rows) => rows.where(isIn('key', keys ?? [])));
  return filterByKey(reader, parameters, grain, found);
}

function keyCounter(kind: Database['kind']): Prebuilt<Values, { logs: number | null }> {
  return prebuilt((db, { businessId, grain, keys }) =>
    untyped(db)
      .selectFrom('rollUps')
      .select(sql<number | null>`sum(logs)`.as('logs'))
      .where(where.and({ businessId, grain, span: sql.lit('year') }))
      .where(isListed(kind, 'key', keys)),
  );
}

const KEY_COUNTERS = { sqlite: keyCounter('sqlite'), postgres: keyCounter('postgres') };

/** How many logs there are of some vehicles, people or states, where nothing else narrows them. It has a query ready. */
export async function countByKeyAlone(
  reader: Reader,
  parameters: ListParameters,
  grain: Grain,
): Promise<number | undefined> {
  const keys = keysWanted(parameters, grain);
  const isByKeyAlone =
    scopeFor(fuelLogs, reader.actor.role, 'read')?.kind === 'business' &&
    filtersAmong(parameters).every((name) => KEYED[grain]?.includes(name));
  if (!keys || !isByKeyAlone || GRAINS[grain][0] !== 'year') return undefined;
  const { kind } = reader.services.database;
  const values = { businessId: reader.actor.business.id, grain, keys: listParameter(kind, keys) };
  return (await KEY_COUNTERS[kind](reader.db, values))[0]?.logs ?? 0;
}
