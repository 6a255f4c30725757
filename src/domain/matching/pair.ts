import { DAY } from '@/domain/calendar';
import { groupBy } from '@/domain/group-by';
import { byFigures, byNumber, FIGURES_REACH, NUMBER_REACH, type Fit, type Purchase } from './rules';

/** The longest day, at a change of clocks, is a little over this. */
const LONGEST_SPAN = 2 * DAY;

export type Pair<Logged, Billed> = [logged: Logged, billed: Billed];

/** By what they say, and by id only when they say the same. So it does not matter which was entered first. */
export function comparePurchases(first: Purchase, second: Purchase): number {
  return (
    first.from - second.from ||
    (first.total ?? 0) - (second.total ?? 0) ||
    (first.amount ?? 0) - (second.amount ?? 0) ||
    (first.mileage ?? 0) - (second.mileage ?? 0) ||
    (first.id < second.id ? -1 : Number(first.id > second.id))
  );
}

/** The best fit for a purchase among those within reach of it, which are sorted. Of equals, the first. */
export function findBest<Other extends Purchase>(
  { from, to }: Purchase,
  sorted: readonly Other[],
  reach: number,
  fit: (other: Other) => number | undefined,
): Other | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as Other).from < from - reach - LONGEST_SPAN) low = middle + 1;
    else high = middle;
  }
  let best: Other | undefined;
  let least = Infinity;
  for (let other; (other = sorted[low++]) && other.from <= to + reach;) {
    const cost = fit(other) ?? Infinity;
    if (cost < least) [best, least] = [other, cost];
  }
  return best;
}

/**
 * Pairs one to one, best pairs first. It never lists every possible pair: it goes from a purchase to its best fit, and
 * on to that one's, until two are each other's best. That gives the same pairs, in a few looks for each purchase.
 */
export function pairBest<Logged extends Purchase, Billed extends Purchase>(
  logged: readonly Logged[],
  billed: readonly Billed[],
  reach: number,
  fit: Fit<Logged, Billed>,
): Pair<Logged, Billed>[] {
  const [logs, bills] = [logged.toSorted(comparePurchases), billed.toSorted(comparePurchases)];
  const done = new Set<Purchase>();
  const billFor = (log: Logged): Billed | undefined =>
    findBest(log, bills, reach, (bill) => (done.has(bill) ? undefined : fit(log, bill)));
  const logFor = (bill: Billed): Logged | undefined =>
    findBest(bill, logs, reach, (log) => (done.has(log) ? undefined : fit(log, bill)));

  const pairs: Pair<Logged, Billed>[] = [];
  for (const start of logs) {
    // Logged and billed by turns.
    const chain: Purchase[] = done.has(start) ? [] : [start];
    for (let last; (last = chain.at(-1));) {
      const isLogged = chain.length % 2 === 1;
      const best = isLogged ? billFor(last as Logged) : logFor(last as Billed);
      if (best && best !== chain.at(-2)) {
        chain.push(best);
        continue;
      }
      for (const purchase of chain.splice(best ? -2 : -1)) done.add(purchase);
      if (best) pairs.push((isLogged ? [last, best] : [best, last]) as Pair<Logged, Billed>);
    }
  }
  return pairs;
}

/** The same within each group. Those without a key are left out. */
export function pairWithin<Logged extends Purchase, Billed extends Purchase>(
  logged: Iterable<Logged>,
  billed: Iterable<Billed>,
  keyOf: (purchase: Purchase) => string | null | undefined,
  reach: number,
  fit: Fit<Logged, Billed>,
): Pair<Logged, Billed>[] {
  const logs = groupBy(logged, keyOf);
  return [...groupBy(billed, keyOf)].flatMap(([key, bills]) =>
    key ? pairBest(logs.get(key) ?? [], bills, reach, fit) : [],
  );
}

export function vehicleOf({ vehicleId }: Purchase): string | null {
  return vehicleId;
}

export function vehicleAndNumberOf({ vehicleId, number }: Purchase): string | undefined {
  return vehicleId && number ? `${vehicleId} ${number.key}` : undefined;
}

/**
 * Finds the purchases that two lists share, by rules 1 and 2 alone: one to one, and within a vehicle. Tolerances are
 * shares of the second list's figures. Those with no vehicle pair only by number, and only with each other.
 */
export function pairAlike<Logged extends Purchase, Billed extends Purchase>(
  logged: readonly Logged[],
  billed: readonly Billed[],
  mayBeOne: (logged: Logged, billed: Billed) => boolean = () => true,
): Pair<Logged, Billed>[] {
  const sameFigures: Fit<Logged, Billed> = (first, second) => {
    const cost = byFigures(first, second);
    return cost !== undefined && mayBeOne(first, second) ? cost : undefined;
  };
  const keyOf = ({ vehicleId, number }: Purchase): string | undefined =>
    number && `${vehicleId} ${number.key}`;
  const numbered = pairWithin(logged, billed, keyOf, NUMBER_REACH, byNumber);
  const taken = new Set<Purchase>(numbered.flat());
  const isLeft = (purchase: Purchase): boolean => !taken.has(purchase);
  return numbered.concat(
    pairWithin(logged.filter(isLeft), billed.filter(isLeft), vehicleOf, FIGURES_REACH, sameFigures),
  );
}
