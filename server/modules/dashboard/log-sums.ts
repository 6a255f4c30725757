import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Period } from '@/domain/calendar';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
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
import { splitPeriod } from '@/domain/split-period';
import { fuelLogs } from '@/resources/fuel-logs';
import { filtersAmong, matchingRows } from '@server/crud/list';
import { requireOrderedPeriod } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import { todayOf, type Reader } from '@server/crud/reader';
import { rowsFrom, type RowQuery } from '@server/crud/rows';
import { GRAINS, type Grain } from '@server/modules/fuel-logs/roll-ups';
import { countByKeyAlone, grainOfTotal, isRolledUp, rollUps } from './choose-roll-ups';

type SumName = keyof SeriesSums;

const weight = sql`case "fuelType" ${sql.join(
  FUEL_TYPES.map((type) => sql`when ${sql.lit(type)} then ${sql.lit(carbonWeight(type))}`),
  sql` `,
)} else 0 end`;

const AGGREGATES: Record<SumName, RawBuilder<unknown>> = {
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
export function aggregate(name: SumName): RawBuilder<number> {
  return sql`coalesce(${AGGREGATES[name]}, 0)`;
}

export const ALL_TIME: Period = { startDate: '1000-01-01', endDate: '9999-12-31' };

/**
 * Rows of `key`, `series` and sums that add up to those of the logs: from the roll-ups for whole years and months, and from
 * the logs themselves for the days left over at either end. It is one statement, so it sees one moment.
 */
function partialSums(
  reader: Reader,
  parameters: ListParameters,
  grain: Grain,
  names: readonly SumName[],
): RowQuery {
  const { startDate = ALL_TIME.startDate, endDate = ALL_TIME.endDate } = parameters;
  requireOrderedPeriod({ startDate, endDate });
  return splitPeriod({ startDate, endDate }, GRAINS[grain], todayOf(reader))
    .map(({ span, sign, ...period }): RowQuery => {
      const signed = (sumOf: (name: SumName) => RawBuilder<unknown>): AliasedRawBuilder<unknown, string>[] =>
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
  return rowsFrom(reader, parts, 'parts')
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

/** As `sumLogs` counts them. */
export async function countLogs(reader: Reader, parameters: ListParameters, grain: Grain): Promise<number> {
  return (
    (await countByKeyAlone(reader, parameters, grain)) ??
    (await sumLogs({ reader, parameters }, ['logs'])).logs
  );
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
