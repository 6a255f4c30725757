import { tzOffset } from '@date-fns/tz/tzOffset';
import { DAY, MINUTE } from '@/domain/calendar';

function offsetAt(instant: number, timeZone: string): number {
  return Math.round(tzOffset(timeZone, new Date(instant)) * MINUTE);
}

/** An instant as the zone's clocks show it, in the form of a `datetime-local` input. */
export function toWallClock(instant: string, timeZone: string): string {
  const time = Date.parse(instant);
  if (Number.isNaN(time)) return '';
  return new Date(time + offsetAt(time, timeZone)).toISOString().slice(0, 'YYYY-MM-DDTHH:mm'.length);
}

/** A time that a change of clocks repeats is its first passing; one that it skips moves forward. */
export function fromWallClock(text: string, timeZone: string): string | undefined {
  const shown = Date.parse(`${text}Z`);
  if (Number.isNaN(shown)) return undefined;
  const before = shown - offsetAt(shown - DAY, timeZone);
  const after = shown - offsetAt(shown + DAY, timeZone);
  const instant = [before, after].find((time) => time + offsetAt(time, timeZone) === shown) ?? before;
  return new Date(instant).toISOString();
}
