import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { carbonWeight, SUM_NAMES, type LogSums } from '@/domain/fuel/sums';
import type { RowQuery } from '@server/crud/rows';

/** The columns of a log that the sums read. */
export const SUMMED_COLUMNS = [
  'kind',
  'fuelType',
  'fuelAmount',
  'totalExpense',
  'distance',
  'fuelUsed',
  'stretchDistance',
  'expectedFuel',
];

const weight = sql`case "fuelType" ${sql.join(
  FUEL_TYPES.map((type) => sql`when ${sql.lit(type)} then ${sql.lit(carbonWeight(type))}`),
  sql` `,
)} else 0 end`;

const AGGREGATES: Record<keyof LogSums, RawBuilder<unknown>> = {
  logs: sql`count(*)`,
  refills: sql`count(*) filter (where "kind" = 'fill')`,
  fuelBought: sql`sum("fuelAmount")`,
  cost: sql`sum("totalExpense")`,
  distance: sql`sum("distance")`,
  logsWithDistance: sql`count("distance")`,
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
};

function aggregates(names: readonly (keyof LogSums)[]): AliasedRawBuilder<number, string>[] {
  return names.map((name) => sql<number>`coalesce(${AGGREGATES[name]}, 0)`.as(name));
}

export interface Group<Key = string, Name extends keyof LogSums = keyof LogSums> {
  key: Key;
  sums: Pick<LogSums, Name>;
}

/** @param logs A query of logs that are not void, with nothing selected yet. */
export async function sumLogs(logs: RowQuery): Promise<LogSums> {
  return (await logs.select(aggregates(SUM_NAMES)).executeTakeFirstOrThrow()) as unknown as LogSums;
}

/** The sums for each value of a column, in no order. With `names`, only those. */
export async function sumLogsBy<Key = string, Name extends keyof LogSums = keyof LogSums>(
  logs: RowQuery,
  column: string,
  names: readonly Name[] = SUM_NAMES as readonly Name[],
): Promise<Group<Key, Name>[]> {
  const groups = await logs.select(`${column} as key`).select(aggregates(names)).groupBy(column).execute();
  return groups.map(({ key, ...sums }) => ({ key, sums }) as Group<Key, Name>);
}
