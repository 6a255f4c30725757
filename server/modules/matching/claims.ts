import { DAY } from '@/domain/calendar';
import { readDocumentNumber } from '@/domain/matching/document-number';
import { claimFills, wantsLog, type Bill, type Fill } from '@/domain/matching/match';
import { LONGEST_REACH } from '@/domain/matching/rules';
import type { Reader } from '@server/crud/reader';
import {
  allCharges,
  allFills,
  BILL_COLUMNS,
  billReader,
  FILL_COLUMNS,
  toFill,
  type FillRow,
} from './charge-table';
import type { Span, Times } from './load-pool';

/*
 * A charge with no vehicle may take a fill of any vehicle, so which one is planned across the business, without a lock.
 * A change alters claims no further off than two reaches, and a claim depends on nothing further off than two more.
 */

const SWAY = 2 * LONGEST_REACH;
const CHARGES_IN_A_QUERY = 2000;

/** For more fills than this, it is quicker to plan than to ask of each whether it matters. */
const FEW_FILLS = 20;

export interface ClaimChange {
  chargeId: string;
  logId: string | null;
  /** Where that log is. */
  span?: Span;
}

function withoutVehicle(reader: Reader, { from, to }: Times, reach: number): ReturnType<typeof allCharges> {
  return allCharges(reader)
    .where('vehicleId', 'is', null)
    .where('occurredAt', '>=', from - reach)
    .where('occurredAt', '<=', to + reach)
    .where('kind', '=', 'fuel');
}

export function timesOf(rows: readonly { occurredAt: number }[], start?: Times): Times | undefined {
  return rows.reduce(
    (times, { occurredAt }) => ({
      from: Math.min(times?.from ?? occurredAt, occurredAt),
      to: Math.max(times?.to ?? occurredAt, occurredAt),
    }),
    start,
  );
}

/** Whether a charge with no vehicle might want one of these fills. It errs towards yes. */
export async function mayBeClaimed(reader: Reader, fills: readonly FillRow[]): Promise<boolean> {
  const times = timesOf(fills);
  if (!times) return false;
  const keys = fills.flatMap(({ receiptNumber }) => readDocumentNumber(receiptNumber)?.key ?? []);
  const near = withoutVehicle(reader, times, keys.length > 0 ? LONGEST_REACH : 2 * DAY);
  const found = near.$if(fills.length <= FEW_FILLS && keys.every((key) => /^\d+$/.test(key)), (some) =>
    some.where((where) =>
      where.or([
        ...fills.map(({ localDate, totalExpense }) => where.and({ localDate, total: totalExpense ?? 0 })),
        ...keys.map((key) => where('documentNumber', 'like', `%${key}%`)),
      ]),
    ),
  );
  return (await found.select('id').limit(1).executeTakeFirst()) !== undefined;
}

interface Waiting {
  bill: Bill;
  occurredAt: number;
  logId: string | null;
}

async function loadWaiting(reader: Reader, times: Times, giveWay: () => Promise<void>): Promise<Waiting[]> {
  const toBill = billReader(reader);
  const waiting: Waiting[] = [];
  const inOrder = withoutVehicle(reader, times, 2 * SWAY)
    .select([...BILL_COLUMNS, 'logId', 'matchedBy'])
    .orderBy('occurredAt')
    .orderBy('id')
    .limit(CHARGES_IN_A_QUERY);
  for (let page = await inOrder.execute(), last; (last = page.at(-1));) {
    for (const charge of page) {
      const bill = toBill(charge);
      if (wantsLog(bill) && charge.matchedBy !== 'link')
        waiting.push({ bill, occurredAt: charge.occurredAt, logId: charge.logId });
    }
    await giveWay();
    const { occurredAt, id } = last;
    page = await inOrder
      .where('occurredAt', '>=', occurredAt)
      .where((where) => where.or([where('occurredAt', '>', occurredAt), where('id', '>', id)]))
      .execute();
  }
  return waiting;
}

/** The fills that any of these charges could take: those that no link, and no charge of their own vehicle, holds firmly. */
async function loadFree(reader: Reader, waiting: Waiting[], giveWay: () => Promise<void>): Promise<Fill[]> {
  const [days, keys] = [new Set<number>(), new Set<string | undefined>()];
  for (const { bill, occurredAt } of waiting) {
    const reach = bill.number ? LONGEST_REACH / DAY : 2;
    for (let offset = -reach; offset <= reach; offset++) days.add(Math.floor(occurredAt / DAY) + offset);
    keys.add(`${bill.localDate} ${bill.total}`);
    if (bill.number) keys.add(bill.number.key);
  }
  const free = allFills(reader)
    .leftJoin('charges as held', (join) =>
      join.onRef('held.businessId', '=', 'fuelLogs.businessId').onRef('held.id', '=', 'fuelLogs.chargeId'),
    )
    .select(FILL_COLUMNS.map((name) => `fuelLogs.${name}` as const))
    .select(['held.vehicleId as heldBy', 'held.matchedBy'])
    .where('voided', '=', 0);
  const fills: Fill[] = [];
  for (const day of days) {
    const ofDay = free
      .where('fuelLogs.occurredAt', '>=', day * DAY)
      .where('fuelLogs.occurredAt', '<', (day + 1) * DAY);
    for (const log of await ofDay.execute()) {
      if (log.matchedBy === 'link' || (log.heldBy && log.matchedBy !== 'near')) continue;
      const fill = toFill(log);
      if (keys.has(`${fill.localDate} ${fill.total}`) || keys.has(fill.number?.key)) fills.push(fill);
    }
    await giveWay();
  }
  return fills;
}

/** The charges with no vehicle that must take another log, or let go of theirs, after changes at these times. */
export async function planClaims(
  reader: Reader,
  times: Times,
  giveWay: () => Promise<void>,
): Promise<ClaimChange[]> {
  if (!(await withoutVehicle(reader, times, SWAY).select('id').limit(1).executeTakeFirst())) return [];
  const waiting = await loadWaiting(reader, times, giveWay);
  const claims = claimFills(
    await loadFree(reader, waiting, giveWay),
    waiting.map(({ bill }) => bill),
  );
  const claimed = new Map(claims.map(({ bill, fill }) => [bill, fill]));
  return waiting.flatMap(({ bill, occurredAt, logId }): ClaimChange[] => {
    const fill = claimed.get(bill);
    if (occurredAt < times.from - SWAY || occurredAt > times.to + SWAY || (fill?.id ?? null) === logId)
      return [];
    const span = fill && { vehicleId: fill.vehicleId, from: fill.from, to: fill.to };
    return [{ chargeId: bill.id, logId: fill?.id ?? null, span }];
  });
}
