import type { FlagCode, LogStatus } from './log';

export interface ReviewFacts {
  voided: boolean;
  /** A reviewer has confirmed that fuel was lost. That verdict stands whatever is flagged later. */
  lost?: boolean;
  flags: readonly FlagCode[];
  acceptedFlags: readonly FlagCode[];
  /** The unaccepted flags that the log had when its author corrected it. They wait for a reviewer. */
  heldFlags: readonly FlagCode[];
}

export function statusOf({ voided, lost, flags, acceptedFlags, heldFlags }: ReviewFacts): LogStatus {
  if (voided) return 'void';
  if (lost) return 'loss';
  if ([...flags, ...heldFlags].some((code) => !acceptedFlags.includes(code))) return 'flagged';
  return acceptedFlags.length > 0 ? 'accepted' : 'ok';
}
