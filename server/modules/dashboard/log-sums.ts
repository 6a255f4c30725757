import { sql, type AliasedRawBuilder, type RawBuilder, type SqlBool } from 'kysely';
import type { Period } from '@/domain/calendar';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { LOG_KINDS, LOG_STATUSES } from '@/domain/fuel/log';
import type { Series } from '@/domain/fuel/series';
import {
  addSums,
  carbonWeight,
  sourceOf,
  SUM_NAMES,
  sumsOfSeries,
  totalSums,
  type LogSums,
  type SeriesSums,
  type TotalName,
} from '@/domain/fuel/sums';
import { spanName, splitPeriod, type Span } from '@/domain/split-period';
import { fuelLogs } from '@/resources/fuel-logs';
import { scopeFor } from '@/schema/access';
import { splitFilter } from '@/schema/filters';
import type { Values } from '@/schema/row';
import type { Scope } from '@/schema/scope';
import { filtersAmong, matchingRows } from '@server/crud/list';
import { fieldConditions, patternOf, requireOrderedPeriod } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import { todayOf, type Reader } from '@server/crud/reader';
import { businessTable, isIn, scopeCondition, where, type Condition, type RowQuery } from '@server/crud/rows';
import { GRAINS, stateKey, type Grain } from '@server/modules/fuel-logs/roll-ups';
import { prebuilt, type Prebuilt } from '@server/platform/database/compiled';
import { untyped, type Database } from '@server/platform/database/database';
import { isListed, listParameter } from '@server/platform/database/lists';
import { blankNumbers } from '@server/platform/database/text';

const weight = sql`case "fuelType" ${sql.join(
  FUEL_TYPES.map((type) => sql`when ${sql.lit(type)} then ${sql.lit(carbonWeight(type))}`),
  sql` `,
)} else 0 end`;

const AGGREGATES: Record<keyof SeriesSums, RawBuilder<unknown>> = {
  logs: sql`count(*)`,
  refills: sql`count(*) filter (where "kind" = 'fill')`,
  fuelBought: sql`sum("fuelAmount")`,
  cost: sql`sum("totalExpense")`,
  distance: sql`sum(coalesce("distance", "hours"))`,
  logsWithDistance: sql`count(coalesce("distance", "hours"))`,
  fuelUsed: sql`sum("fuelUsed")`,
  logsWithFuelUsed: sql`count("fuelUsed")`,
  stretches: sql`count("stretchDistance")`,
  stretchDistance: sql`sum("stretchDistance")`,
  stretchFuel: sql`sum("fuelUsed") filter (where "stretchDistance" is not null)`,
  comparedStretches: sql`count("expectedFuel")`,
  expectedFuel: sql`sum("expectedFuel")`,
  comparedFuel: sql`sum("fuelUsed") filter (where "expectedFuel" is not null)`,
  carbon: sql`sum("fuelAmount" * ${weight})`,
  fuelWithoutCarbon: sql`sum("fuelAmount") filter (where ${weight} = 0)`,
  freeFuel: sql`sum("fuelAmount") filter (where "totalExpense" = 0)`,
  fuelLost: sql`sum("fuelLost")`,
  lossCost: sql`sum("lossCost")`,
};

/** A sum as SQL works it out from the logs themselves. */
export function aggregate(name: keyof SeriesSums): RawBuilder<number> {
  return sql`coalesce(${AGGREGATES[name]}, 0)`;
}

export const ALL_TIME: Period = { startDate: '1000-01-01', endDate: '9999-12-31' };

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
function isRolledUp({ actor }: Reader, parameters: ListParameters, grain: Grain): boolean {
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
  return (untyped(reader.db).selectFrom(standIns.as('logs')) as unknown as RowQuery).where(
    where.and(conditions),
  );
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
  const keys = grain === 'state' ? statesOf(parameters) : keysOf(parameters[grain]);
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

/**
 * Rows of `key`, `series` and sums that add up to those of the logs: from the roll-ups for whole years and months, and from
 * the logs themselves for the days left over at either end. It is one statement, so it sees one moment.
 */
function partialSums(
  reader: Reader,
  parameters: ListParameters,
  grain: Grain,
  names: readonly (keyof SeriesSums)[],
): RowQuery {
  const { startDate = ALL_TIME.startDate, endDate = ALL_TIME.endDate } = parameters;
  requireOrderedPeriod({ startDate, endDate });
  return splitPeriod({ startDate, endDate }, GRAINS[grain], todayOf(reader))
    .map(({ span, sign, ...period }): RowQuery => {
      const signed = (
        sumOf: (name: keyof SeriesSums) => RawBuilder<unknown>,
      ): AliasedRawBuilder<unknown, string>[] =>
        names.map((name) => (sign < 0 ? sql`-${sumOf(name)}` : sumOf(name)).as(name));
      if (span !== 'day')
        return rollUps(reader, parameters, grain, span, period)
          .select(['key', 'series'])
          .select(signed(sql.ref));
      const logs = matchingRows(reader, fuelLogs, { ...parameters, ...period });
      const keyed =
        grain === 'state' || grain === 'outline'
          ? logs.select(sql`''`.as('key'))
          : logs.select(sql`coalesce(${sql.ref(grain)}, '')`.as('key')).groupBy(grain);
      return keyed.select('series').groupBy('series').select(signed(aggregate));
    })
    .reduce((all, part) => all.unionAll(part));
}

type SumName = keyof SeriesSums;

export type SummedColumn = Exclude<Grain, 'state' | 'day' | 'outline' | 'price' | 'custom'>;

/** Some logs in the actor's scope, to be summed. */
export interface Selection {
  reader: Reader;
  /** Those of the list of logs. */
  parameters: ListParameters;
  /** The query for them, where the parameters mean something else than they do in the list. */
  logs?: RowQuery;
}

export interface Group {
  /** Empty for the logs that have no value. */
  key: string;
  sums: LogSums;
}

/**
 * Where no index serves a filter, SQLite goes through the logs by any. This bound, which all logs pass, has it take the
 * one by time. They are stored in nearly that order, so it is five times as quick. A real bound must not have a rival.
 */
export function inStoredOrder({ services }: Reader, parameters: ListParameters, logs: RowQuery): RowQuery {
  const isBounded = filtersAmong(parameters).some((name) => /^(startDate|endDate|occurredAt)/.test(name));
  if (services.database.kind !== 'sqlite' || isBounded) return logs;
  return logs.where('occurredAt', '>', sql.lit(Number.MIN_SAFE_INTEGER));
}

function fromLogs({ reader, parameters, logs }: Selection, names: readonly SumName[]): RowQuery {
  return (logs ?? inStoredOrder(reader, parameters, matchingRows(reader, fuelLogs, parameters)))
    .where('voided', '=', 0)
    .select(['series', ...names.map((name) => aggregate(name).as(name))])
    .groupBy('series');
}

function fromRollUps({ reader, parameters }: Selection, grain: Grain, names: readonly SumName[]): RowQuery {
  const parts = partialSums(reader, parameters, grain, [...new Set(['logs', ...names] as const)]);
  return (untyped(reader.db).selectFrom(parts.as('parts')) as unknown as RowQuery)
    .select(['series', ...names.map((name) => sql`sum(${sql.ref(name)})`.as(name))])
    .groupBy('series')
    .having(sql`sum(logs)`, '>', 0);
}

function sourcesOf(names: readonly TotalName[] | undefined): readonly SumName[] {
  return names ? [...new Set(names.map(sourceOf))] : SUM_NAMES;
}

function sumsOfRow(row: Record<string, unknown>): LogSums {
  return sumsOfSeries(row.series as Series, row);
}

/** Void logs aside. With `names`, only those totals are worked out. */
export async function sumLogs(selection: Selection, names?: readonly TotalName[]): Promise<LogSums> {
  const grain = grainOfTotal(selection.reader, selection.parameters);
  const sources = sourcesOf(names);
  const query = grain ? fromRollUps(selection, grain, sources) : fromLogs(selection, sources);
  return totalSums((await query.execute()).map(sumsOfRow));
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

/** As `sumLogs` counts them. The most common case, all the logs of a vehicle, a person or a status, has a query ready. */
export async function countLogs(reader: Reader, parameters: ListParameters, grain: Grain): Promise<number> {
  const keys = grain === 'state' ? statesOf(parameters) : keysOf(parameters[grain]);
  const isByKeyAlone =
    scopeFor(fuelLogs, reader.actor.role, 'read')?.kind === 'business' &&
    filtersAmong(parameters).every((name) => KEYED[grain]?.includes(name));
  if (!keys || !isByKeyAlone || GRAINS[grain][0] !== 'year')
    return (await sumLogs({ reader, parameters }, ['logs'])).logs;
  const { kind } = reader.services.database;
  const values = { businessId: reader.actor.business.id, grain, keys: listParameter(kind, keys) };
  return (await KEY_COUNTERS[kind](reader.db, values))[0]?.logs ?? 0;
}

function groupedBy(selection: Selection, column: SummedColumn, sources: readonly SumName[]): RowQuery {
  return isRolledUp(selection.reader, selection.parameters, column)
    ? fromRollUps(selection, column, sources).select('key').groupBy('key')
    : fromLogs(selection, sources).select(`${column} as key`).groupBy(column);
}

/** The vehicles that have any of these logs. */
export async function loggedVehicleIds(selection: Selection): Promise<string[]> {
  const rows = await groupedBy(selection, 'vehicleId', []).execute();
  return [...new Set(rows.map(({ key }) => key as string))];
}

/** The sums for each value of a column, in no order. */
export async function sumLogsBy(
  selection: Selection,
  column: SummedColumn,
  names?: readonly TotalName[],
): Promise<Group[]> {
  const query = groupedBy(selection, column, sourcesOf(names));
  const groups = new Map<string, LogSums>();
  for (const row of await query.execute()) {
    const key = (row.key ?? '') as string;
    const others = groups.get(key);
    groups.set(key, others ? addSums(others, sumsOfRow(row)) : sumsOfRow(row));
  }
  return [...groups].map(([key, sums]) => ({ key, sums }));
}
