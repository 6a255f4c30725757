import { DAY } from './calendar';

/** A change to one of a vehicle's custom values. `null` is no value. */
export interface ValueChange {
  at: number;
  from: unknown;
  to: unknown;
}

interface ValueHistory {
  createdAt: number;
  current: unknown;
  /** Since the vehicle was created, oldest first. */
  changes: readonly ValueChange[];
}

/**
 * The value that a vehicle had at an instant. Nothing is known of the time before it first had one, so that time gets
 * the first. Changes within a day of it count as mending a mistake, so old logs get the mended value.
 */
export function valueHeldAt({ createdAt, current, changes }: ValueHistory, instant: number): unknown {
  const [first] = changes;
  if (!first) return current;
  const knownSince = first.from === null ? first.at : createdAt;
  const asked = instant < knownSince ? knownSince + DAY : instant;
  const next = changes.find(({ at }) => at > asked);
  return next ? next.from : current;
}
