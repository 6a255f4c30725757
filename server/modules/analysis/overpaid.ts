import { sql, type RawBuilder } from 'kysely';
import type { Period } from '@/domain/calendar';
import { monthKey } from '@/domain/closing';
import type { Reader } from '@server/crud/reader';
import { businessTable, where } from '@server/crud/rows';
import { PRICE_DIGITS, REVISION } from '@server/modules/fuel-logs/roll-ups';
import { remember, type Month } from './month-memory';

/** A month, with twice the median price of each fuel in it. Doubled, a median between two prices is a whole number too. */
export interface PricedMonth extends Month {
  medians: { fuel: string; doubled: number }[];
}

/** The whole business's, whatever the actor's scope. Each fill that was paid for counts once. */
async function mediansOf(reader: Reader, month: string): Promise<PricedMonth['medians']> {
  const fuel = sql`substr(key, ${sql.lit(PRICE_DIGITS + 1)})`;
  const prices = businessTable(reader, 'rollUps')
    .select([
      fuel.as('fuel'),
      sql`cast(substr(key, 1, ${sql.lit(PRICE_DIGITS)}) as bigint)`.as('price'),
      sql`2 * sum(logs) over (partition by ${fuel} order by key)`.as('reached'),
      sql`sum(logs) over (partition by ${fuel})`.as('fills'),
    ])
    .where(where.and({ grain: 'price', span: 'month', period: month }))
    .where('key', '!=', '')
    .where('logs', '>', 0);
  const { rows } = await sql<PricedMonth['medians'][number]>`
    select fuel, min(price) filter (where reached >= fills) + min(price) filter (where reached > fills) as doubled
    from ${prices} as prices group by fuel`.execute(reader.db);
  return rows;
}

/** The months of a period that have had logs, in order. */
export async function findMonths(reader: Reader, { startDate, endDate }: Period): Promise<PricedMonth[]> {
  const months = await businessTable(reader, 'rollUps')
    .select(['period as month', 'revision'])
    .where(where.and({ grain: REVISION, span: 'month' }))
    .where('period', '>=', monthKey(startDate))
    .where('period', '<=', monthKey(endDate))
    .orderBy('period')
    .$castTo<Month>()
    .execute();
  return Promise.all(
    months.map(async (month) => ({
      ...month,
      medians: await remember(reader, month, 'medians', () => mediansOf(reader, month.month)),
    })),
  );
}

/** As `pricePaid`. */
const PRICE = sql`(2000 * "totalExpense" + "fuelAmount") / (2 * nullif("fuelAmount", 0))`;

/** What a log of one of these months overpaid, in thousandths, or null. Halving the months finds its own in a few steps. */
export function overpaidByLog(months: readonly PricedMonth[]): RawBuilder<number | null> {
  const half = months.length >> 1;
  const middle = months[half];
  if (half > 0 && middle) {
    return sql`case when "localDate" < ${sql.lit(`${middle.month}-01`)}
      then ${overpaidByLog(months.slice(0, half))} else ${overpaidByLog(months.slice(half))} end`;
  }
  const fuels = (middle?.medians ?? []).map(
    ({ fuel, doubled }) => sql`when ${sql.lit(fuel)} then case when 2 * (${PRICE}) > ${sql.lit(doubled)}
      then "totalExpense" - ("fuelAmount" * ${sql.lit(doubled)} + 1000) / 2000 end`,
  );
  return fuels.length === 0
    ? sql`cast(null as bigint)`
    : sql`case coalesce("fuelType", '') ${sql.join(fuels, sql` `)} end`;
}
