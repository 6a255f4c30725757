import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';

const CARBON_WEIGHT = `case "fuelType" when 'regular' then 878 when 'ecopais' then 863 when 'premium' then 878
  when 'diesel' then 1021 when 'lpg' then 568 when 'e85' then 620 else 0 end`;

/** Each sum, over some logs. */
const SUMS = {
  logs: 'count(*)',
  refills: `count(*) filter (where kind = 'fill')`,
  fuelBought: 'sum("fuelAmount")',
  cost: 'sum("totalExpense")',
  distance: 'sum(coalesce(distance, hours))',
  logsWithDistance: 'count(coalesce(distance, hours))',
  fuelUsed: 'sum("fuelUsed")',
  logsWithFuelUsed: 'count("fuelUsed")',
  stretches: 'count("stretchDistance")',
  stretchDistance: 'sum("stretchDistance")',
  stretchFuel: 'sum("fuelUsed") filter (where "stretchDistance" is not null)',
  comparedStretches: 'count("expectedFuel")',
  expectedFuel: 'sum("expectedFuel")',
  comparedFuel: 'sum("fuelUsed") filter (where "expectedFuel" is not null)',
  carbon: `sum("fuelAmount" * ${CARBON_WEIGHT})`,
  fuelWithoutCarbon: `sum("fuelAmount") filter (where ${CARBON_WEIGHT} = 0)`,
  freeFuel: 'sum("fuelAmount") filter (where "totalExpense" = 0)',
  fuelLost: 'sum("fuelLost")',
  lossCost: 'sum("lossCost")',
};

const NAMES = Object.keys(SUMS).map((name) => `"${name}"`);
const INSERT = `insert into "rollUps" ("businessId", grain, span, period, key, "fleetId", series, ${NAMES.join()})`;
const OF_LOGS = Object.entries(SUMS)
  .map(([name, sum]) => `coalesce(${sum}, 0) as "${name}"`)
  .join();
const OF_SUMS = NAMES.map((name) => `sum(${name})`).join();

// Joining an empty text keeps SQLite from walking an index, which would read the table out of order.
const PLACE = `"businessId" || '' as "businessId", substr("localDate", 1, 7) as month`;
const SHOWN_LOGS = `"fuelLogs" where voided = 0
  and coalesce("importId", '') not in (select "importId" from "stagedImports" where hidden = 1)`;

const PRICE = `case when "fuelAmount" > 0 and "totalExpense" > 0 then
  substr(cast(10000000000000000 + (2000 * "totalExpense" + "fuelAmount") / (2 * "fuelAmount") as text), 2) || coalesce("fuelType", '')
  else '' end`;

/** Sums the logs by station, payment, custom values and price, in two passes: see `fuel-logs/roll-ups.ts`. */
export async function addSplits(db: AnyDb): Promise<void> {
  const run = (statement: string): Promise<unknown> => sql.raw(statement).execute(db);
  await run(
    `delete from "rollUps" where grain in ('stationId', 'paymentType', 'custom', 'price', 'revision')`,
  );
  await run(`
    create table "splitLogs" as
    select ${PLACE}, coalesce("fleetId", '') as fleet, series, coalesce("stationId", '') as station,
      coalesce("paymentType", '') as payment,
      case when octet_length(custom) > 400 then '*' else coalesce(custom, '') end as added, ${OF_LOGS}
    from ${SHOWN_LOGS} group by 1, 2, 3, 4, 5, 6, 7`);
  for (const place of [
    `'stationId', 'year', substr(month, 1, 4), station`,
    `'stationId', 'month', month, station`,
    `'paymentType', 'month', month, payment`,
    `'custom', 'month', month, added`,
  ]) {
    await run(
      `${INSERT} select "businessId", ${place}, fleet, series, ${OF_SUMS} from "splitLogs" group by 1, 4, 5, 6, 7`,
    );
  }
  await run(`
    ${INSERT} select "businessId", 'revision', 'month', month, '', '', '', ${NAMES.map(() => 0).join()}
    from "splitLogs" group by 1, 4`);
  await db.schema.dropTable('splitLogs').execute();
  await run(`
    ${INSERT} select "businessId", 'price', 'month', month, price, '', series, ${NAMES.join()}
    from (select ${PLACE}, ${PRICE} as price, series, ${OF_LOGS} from ${SHOWN_LOGS} group by 1, 2, 3, 4) as prices`);
}

export async function up(db: AnyDb): Promise<void> {
  await db.schema
    .alterTable('rollUps')
    .addColumn('revision', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();
  await addSplits(db);
}
