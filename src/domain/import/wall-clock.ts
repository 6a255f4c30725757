import { tzOffset } from '@date-fns/tz/tzOffset';
import { DAY, MINUTE } from '@/domain/calendar';

/** A zone's clocks. A reading of them is given as the epoch milliseconds at which UTC reads the same. */
export interface WallClock {
  readingAt(instant: number): number;
  /** Of a reading that the clocks repeat, the first. One that they skip is taken on the clock before the change. */
  instantOf(reading: number): number;
}

/** Asking for an offset is slow, so a clock remembers each day's. Keep one for a whole file. */
export function wallClock(timeZone: string): WallClock {
  const exactOffset = (instant: number): number => Math.round(tzOffset(timeZone, new Date(instant)) * MINUTE);
  const days = new Map<number, number>();
  const offsetOnDay = (day: number): number => {
    const offset = days.get(day) ?? exactOffset(day * DAY);
    days.set(day, offset);
    return offset;
  };
  const offsetAt = (instant: number): number => {
    const day = Math.floor(instant / DAY);
    return offsetOnDay(day) === offsetOnDay(day + 1) ? offsetOnDay(day) : exactOffset(instant);
  };
  return {
    readingAt: (instant) => instant + offsetAt(instant),
    instantOf(reading) {
      const [early, late] = [reading - offsetAt(reading - DAY), reading - offsetAt(reading + DAY)];
      const fits = (instant: number): boolean => instant + offsetAt(instant) === reading;
      return fits(early) || !fits(late) ? early : late;
    },
  };
}
