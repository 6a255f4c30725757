import { DAY, HOUR } from '@/domain/calendar';
import { familyOf, type FuelFamily } from '@/domain/fuel/fuel-types';
import { fuelBoughtBy } from '@/domain/fuel/gauge';
import type { Road } from '@/domain/fuel/history';
import type { LedgerLog } from '@/domain/fuel/log';
import type { Stop } from '@/domain/fuel/stops';
import { exactly, type Finding, type Reach } from './finding';

interface Likeness {
  match: 'bill' | 'receipt' | 'amount';
  /** Equal for two fills that are alike in this way. */
  keyOf: (log: LedgerLog) => string | number | null;
  within: number;
}

function receiptKey({ receiptNumber, localDate }: LedgerLog): string | null {
  const number = receiptNumber?.trim().toLowerCase();
  return number ? `${localDate} ${number}` : null;
}

/** The strongest evidence first. */
const LIKENESSES: readonly Likeness[] = [
  { match: 'bill', keyOf: (log) => log.billHash, within: Infinity },
  { match: 'receipt', keyOf: receiptKey, within: Infinity },
  { match: 'amount', keyOf: (log) => log.fuelAmount, within: 2 * HOUR },
];

/** Flags the later of two alike fills, and names the earlier. */
function* duplicatesAmong(fills: readonly Stop[]): Iterable<Finding> {
  const searches = LIKENESSES.map((likeness) => ({
    ...likeness,
    seen: new Map<string | number, LedgerLog>(),
  }));
  for (const stop of fills) {
    const { log } = stop;
    let params: Finding['params'] | undefined;
    for (const { match, keyOf, within, seen } of searches) {
      const key = keyOf(log);
      if (key === null) continue;
      const other = seen.get(key);
      seen.set(key, log);
      if (!other || log.occurredAt - other.occurredAt > within) continue;
      params ??= { match, otherId: other.id, otherDate: other.localDate, amount: exactly(fuelBoughtBy(log)) };
    }
    if (params) yield { stop, params, fuelAtStake: fuelBoughtBy(log) };
  }
}

/** Compares only the fills of one family, since diesel and AdBlue share a receipt. */
export function* duplicate({ stops, vehicle }: Road): Iterable<Finding> {
  const byFamily = new Map<FuelFamily | null, Stop[]>();
  for (const stop of stops) {
    if (stop.log.kind !== 'fill') continue;
    const family = familyOf(stop.log.fuelType) ?? familyOf(vehicle.fuelType);
    if (!byFamily.get(family)?.push(stop)) byFamily.set(family, [stop]);
  }
  for (const fills of byFamily.values()) yield* duplicatesAmong(fills);
}

/** Two days hold any calendar date. A bill has no such limit, so the caller looks for it. */
export const duplicateReach: Reach<Road> = ({ stops: [first] }, [next]) =>
  !next || (first !== undefined && next.log.occurredAt - first.log.occurredAt > 2 * DAY);
