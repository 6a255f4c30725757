import { totalMeterShift } from '@/domain/fuel/meter';

/** What is known of a vehicle's meter. Readings are in thousandths. */
export interface Odometer {
  /** The latest trusted reading, on the meter that the vehicle has now. */
  mileage: number | null;
  /** The latest reading on a tire, an oil change or a reminder, unless a trusted log is of a later day. */
  serviced?: Reading;
  changes: readonly { localDate: string; oldMeterEnd: number; newMeterStart: number }[];
}

export interface Reading {
  date: string;
  mileage: number;
}

/** A reading as the vehicle's present meter would have shown it, so that any two can be subtracted. */
export function onPresentMeter({ date, mileage }: Reading, { changes }: Odometer): number {
  const later = changes.filter((change) => {
    if (change.localDate !== date) return change.localDate > date;
    // On the day of a meter change, the date cannot tell which meter was read, so the one nearer to the reading is
    // assumed.
    return Math.abs(mileage - change.oldMeterEnd) < Math.abs(mileage - change.newMeterStart);
  });
  return mileage - totalMeterShift(later);
}

/** The highest reading of the last day that has any. So a later reading puts right one that was mistyped. */
export function latestReading(readings: readonly Reading[], odometer: Odometer): Reading | undefined {
  const byMeter = (one: Reading, other: Reading): number =>
    onPresentMeter(one, odometer) - onPresentMeter(other, odometer);
  return readings.toSorted((one, other) => one.date.localeCompare(other.date) || byMeter(one, other)).at(-1);
}

/** The furthest that the vehicle is known to have come, on its present meter. */
export function presentReading(odometer: Odometer): number | null {
  const { mileage, serviced } = odometer;
  return serviced ? Math.max(mileage ?? -Infinity, onPresentMeter(serviced, odometer)) : mileage;
}

/** A reading that is ahead of all others is itself the latest known, so nothing has been driven since. */
export function drivenSince(reading: Reading, odometer: Odometer): number | null {
  const { mileage, serviced } = odometer;
  const from = onPresentMeter(reading, odometer);
  const byLogs = mileage === null ? null : Math.max(0, mileage - from);
  const byService = serviced ? onPresentMeter(serviced, odometer) - from : 0;
  return byService > (byLogs ?? 0) ? byService : byLogs;
}
