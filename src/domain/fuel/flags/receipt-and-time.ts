import { DAY } from '@/domain/calendar';
import { fuelBoughtBy } from '@/domain/fuel/gauge';
import type { Road } from '@/domain/fuel/history';
import type { LedgerLog } from '@/domain/fuel/log';
import { totalOf } from '@/domain/fuel/receipt';
import { clockAt, hasWorkingHours, isOutsideHours } from '@/domain/fuel/working-hours';
import { exactly, type Finding } from './finding';

/* The flags that release 1.0.0 did not have. Each judges a log by itself, and spares those that its `scrutiny` says to. */

/** A total may be above amount times price by this share of it, or by one unit of money. */
const TOTAL_TOLERANCE = 0.02;
const ONE_UNIT = 1000;
/** How near the excess must be to the tax to be taken for it: a share of amount times price, or five cents. */
const TAX_TOLERANCE = 0.01;
const LEAST_TAX_TOLERANCE = 50;

const LATEST_ENTRY = 7 * DAY;

function isTax(excess: number, net: number, { tax, assumedTaxRate }: LedgerLog): boolean {
  const expected = tax ?? (net * (assumedTaxRate ?? 0)) / 100_000;
  return Math.abs(excess - expected) <= Math.max(TAX_TOLERANCE * net, LEAST_TAX_TOLERANCE);
}

export function* totalMismatch({ stops }: Road): Iterable<Finding> {
  for (const stop of stops) {
    const { fuelAmount, fuelCost, totalExpense, scrutiny } = stop.log;
    if (scrutiny === null || !fuelAmount || !fuelCost || !totalExpense) continue;
    const expectedTotal = totalOf(fuelAmount, fuelCost);
    const excess = totalExpense - expectedTotal;
    if (
      excess <= Math.max(TOTAL_TOLERANCE * expectedTotal, ONE_UNIT) ||
      isTax(excess, expectedTotal, stop.log)
    )
      continue;
    yield {
      stop,
      params: {
        total: exactly(totalExpense),
        amount: exactly(fuelAmount),
        price: exactly(fuelCost),
        expectedTotal: exactly(expectedTotal),
      },
      fuelAtStake: 0,
      moneyAtStake: excess,
    };
  }
}

/** Being late puts no fuel in doubt by itself. */
export function* lateEntry({ stops }: Road): Iterable<Finding> {
  for (const stop of stops) {
    const { enteredAt, occurredAt } = stop.log;
    if (enteredAt === null || enteredAt - occurredAt <= LATEST_ENTRY) continue;
    yield { stop, params: { days: Math.floor((enteredAt - occurredAt) / DAY) }, fuelAtStake: 0 };
  }
}

export function* outsideHours({ stops, vehicle }: Road): Iterable<Finding> {
  if (!hasWorkingHours(vehicle)) return;
  for (const stop of stops) {
    const { kind, scrutiny, occurredAt, imported } = stop.log;
    if (kind !== 'fill' || scrutiny !== 'all' || !isOutsideHours(vehicle, occurredAt)) continue;
    const { day, time } = clockAt(occurredAt, vehicle.timeZone);
    // A file's date without a time is stored as noon.
    const hasTime = !imported || time !== '12:00';
    if (!hasTime && !isOutsideHours(vehicle, occurredAt, false)) continue;
    yield { stop, params: hasTime ? { day, time } : { day }, fuelAtStake: fuelBoughtBy(stop.log) };
  }
}
