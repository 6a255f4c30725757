import { DAY } from '@/domain/calendar';
import { ROLES, type Role } from '@/domain/roles';
import type { Asset } from './entry';
import type { Expectations } from './expectations';
import type { ReceiptFigure } from './receipt';

/** An imported log older than this shows its flags, but stays out of the queue. */
export const IMPORT_REVIEW_WINDOW = 30 * DAY;

/** The most logs that one verdict can be given on. */
export const MOST_VERDICTS = 100;

export const VERDICTS = ['accepted', 'void', 'reopened', 'loss'] as const;
export type VerdictStatus = (typeof VERDICTS)[number];

/**
 * A member with this role may not review a log that names them in one of these fields: a supervisor's own logs are
 * for someone else. The rights, the review queue and the notices to reviewers all follow from it.
 */
export function selfReviewFields(role: Role): readonly ('createdBy' | 'responsibleId')[] {
  return role === ROLES.supervisor ? ['createdBy', 'responsibleId'] : [];
}

export interface QueueSize {
  count: number;
  moneyAtStake: number;
  /** Of liquid fuel. */
  fuelAtStake: number;
}

/** The flagged logs in a reviewer's scope that their queue does not hold. */
export interface LeftOut {
  olderImports: number;
  /** A supervisor's, which someone else reviews. */
  own: number;
}

/** What surrounds a log. The neighbours are the nearest of its vehicle's that the caller may see, in order. */
export interface LogContext<Log> {
  /** In whole units. */
  expected: Expectations;
  /** In whole units. Whoever sees a log gets this, also when its vehicle is no longer theirs. */
  vehicle: Asset;
  earlier: Log[];
  later: Log[];
  /** The figure of its receipt that came from the other two, where that is known. */
  workedOut: ReceiptFigure | null;
  /** The log on which a meter change would explain this one's mileage flag. */
  meterChangeOn: string | null;
}
