import { totalMeterShift } from '@/domain/fuel/meter';

/** What the fuel logs say of a vehicle's meter. Readings are in thousandths. */
export interface Odometer {
  /** The latest trusted reading, on the meter that the vehicle has now. */
  mileage: number | null;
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
    // A day does not say which came first, but the reading is close to the meter that it was taken from.
    return Math.abs(mileage - change.oldMeterEnd) < Math.abs(mileage - change.newMeterStart);
  });
  return mileage - totalMeterShift(later);
}

/** A reading that is ahead of the fuel logs is itself the latest known, so nothing has been driven since. */
export function drivenSince(reading: Reading, odometer: Odometer): number | null {
  return odometer.mileage === null ? null : Math.max(0, odometer.mileage - onPresentMeter(reading, odometer));
}
