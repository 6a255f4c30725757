import { sql, type RawBuilder } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { MigratingAdapter } from '@server/platform/database/sqlite-connection';
import { foldInPostgres, foldInSqlite } from '@server/platform/database/text';

const CARBON_WEIGHT = `case "fuelType" when 'regular' then 878 when 'ecopais' then 863 when 'premium' then 878
  when 'diesel' then 1021 when 'lpg' then 568 when 'e85' then 620 else 0 end`;

/** What a log adds to each sum. */
const PARTS = {
  logs: '1',
  refills: `case when kind = 'fill' then 1 end`,
  fuelBought: '"fuelAmount"',
  cost: '"totalExpense"',
  distance: 'distance',
  logsWithDistance: 'case when distance is not null then 1 end',
  fuelUsed: '"fuelUsed"',
  logsWithFuelUsed: 'case when "fuelUsed" is not null then 1 end',
  stretches: 'case when "stretchDistance" is not null then 1 end',
  stretchDistance: '"stretchDistance"',
  stretchFuel: 'case when "stretchDistance" is not null then "fuelUsed" end',
  comparedStretches: 'case when "expectedFuel" is not null then 1 end',
  expectedFuel: '"expectedFuel"',
  comparedFuel: 'case when "expectedFuel" is not null then "fuelUsed" end',
  carbon: `"fuelAmount" * ${CARBON_WEIGHT}`,
  fuelWithoutCarbon: `case when ${CARBON_WEIGHT} = 0 then "fuelAmount" end`,
};

function outline(db: AnyDb): RawBuilder<string> {
  const isSqlite = db.getExecutor().adapter instanceof MigratingAdapter;
  const folded = ['station', 'receiptNumber', 'notes'].map(
    (name) => sql`coalesce(${(isSqlite ? foldInSqlite : foldInPostgres)(sql.ref(name))}, '')`,
  );
  const text = sql.join(folded, sql` || ' ' || `);
  return isSqlite ? sql`blank_numbers(${text})` : sql`regexp_replace(${text}, '[0-9]+', '0', 'g')`;
}

/** Sums the logs by the outline of their texts: see `fuel-logs/roll-ups.ts`. */
export async function sumByOutline(db: AnyDb): Promise<void> {
  const names = Object.keys(PARTS).map((name) => sql.id(name));
  const insert = sql`insert into "rollUps" ("businessId", grain, span, period, key, "fleetId", ${sql.join(names)})`;
  const sumsOfLogs = Object.entries(PARTS).map(([name, part]) => `coalesce(sum(${part}), 0) as "${name}"`);
  const sums = sql.join(names.map((name) => sql`sum(${name})`));
  await db.deleteFrom('rollUps').where('grain', '=', 'outline').execute();
  await sql`
    ${insert}
    select "businessId", 'outline', 'month', period, case when octet_length(words) > 2400 then '*' else words end, fleet, ${sums}
    from (
      select "businessId" || '' as "businessId", substr("localDate", 1, 7) as period, ${outline(db)} as words,
        coalesce("fleetId", '') as fleet, ${sql.raw(sumsOfLogs.join())}
      from "fuelLogs" where voided = 0 group by 1, 2, 3, 4
    ) as months group by 1, 4, 5, 6`.execute(db);
  await sql`
    ${insert}
    select "businessId", 'outline', 'year', substr(period, 1, 4), key, "fleetId", ${sums}
    from "rollUps" where grain = 'outline' group by 1, 4, 5, 6`.execute(db);
}

export async function up(db: AnyDb): Promise<void> {
  await sumByOutline(db);
  await db.schema
    .createIndex('fuelLogs_notes_index')
    .on('fuelLogs')
    .columns(['businessId', 'occurredAt', 'mileage', 'kind', 'id'])
    .where(sql.ref('notes'), 'is not', null)
    .execute();
  // Without the id, which would double their size: few logs share the highest or the lowest value.
  for (const column of ['mileage', 'fuelAmount', 'totalExpense', 'economy']) {
    const index = db.schema.createIndex(`fuelLogs_${column}_index`).on('fuelLogs');
    await index.columns(['businessId', column]).where(column, 'is not', null).execute();
  }
}
