import { sql, type RawBuilder } from 'kysely';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { carbonWeight, type LogSums } from '@/domain/fuel/sums';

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

/** A sum as SQL works it out from the logs themselves. */
export function aggregate(name: keyof LogSums): RawBuilder<number> {
  return sql`coalesce(${AGGREGATES[name]}, 0)`;
}
