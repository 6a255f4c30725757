import { DAY } from '@/domain/calendar';
import type { Expectations } from './expectations';

/** An imported log older than this shows its flags, but stays out of the queue. */
export const IMPORT_REVIEW_WINDOW = 30 * DAY;

/** The most logs that one verdict can be given on. */
export const MOST_VERDICTS = 100;

export const VERDICTS = ['accepted', 'void', 'reopened'] as const;
export type VerdictStatus = (typeof VERDICTS)[number];

export interface QueueSize {
  count: number;
  fuelAtStake: number;
}

/** What surrounds a log. The neighbours are the nearest of its vehicle's that the caller may see, in order. */
export interface LogContext<Log> {
  /** In whole units. */
  expected: Expectations;
  earlier: Log[];
  later: Log[];
}
