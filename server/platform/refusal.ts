import type { Problem } from '@/domain/problem';
import type { Outcome } from '@/schema/validate';
import type { ErrorCode } from '@locales/messages';

const STATUSES: Partial<Record<ErrorCode, number>> = {
  unauthenticated: 401,
  wrongCredentials: 401,
  forbidden: 403,
  planLimit: 403,
  planFeature: 403,
  signupClosed: 403,
  tooManyBusinesses: 403,
  photoStorageFull: 403,
  readingOff: 403,
  notFound: 404,
  duplicate: 409,
  alreadyMember: 409,
  alreadySaved: 409,
  alreadyDone: 409,
  nextChanged: 409,
  stillInUse: 409,
  stale: 409,
  archived: 409,
  logIsVoid: 409,
  periodClosed: 409,
  bodyTooLarge: 413,
  fileTooLarge: 413,
  tooManyPixels: 413,
  tooManyAttempts: 429,
  tooManyUploads: 429,
  tooManySignups: 429,
  tooManyInvitations: 429,
  tooManyPhotos: 429,
  unexpected: 500,
  storageUnavailable: 503,
};

interface RefusalOptions {
  /** When the code's usual status, or 400, is not the one. */
  status?: number;
  /** Sent beside the error, for a refusal that has a report. */
  data?: unknown;
  cause?: unknown;
}

/** A request that is turned down. Throwing it rolls back the transaction and answers with its problem. */
export class Refusal extends Error {
  readonly problem: Problem;
  readonly status: number;
  readonly data: unknown;

  constructor(problem: Problem | ErrorCode, { status, data, cause }: RefusalOptions = {}) {
    const described = typeof problem === 'string' ? { code: problem } : problem;
    super([described.code, described.field].filter(Boolean).join(': '), { cause });
    this.problem = described;
    this.status = status ?? STATUSES[described.code] ?? 400;
    this.data = data;
  }
}

export function refuseIf(problem: Problem | undefined): void {
  if (problem) throw new Refusal(problem);
}

export function accept<Value>(outcome: Outcome<Value>): Value {
  if (outcome.problem) throw new Refusal(outcome.problem);
  return outcome.value;
}

/** For `executeTakeFirstOrThrow`. */
export function notFound(): Refusal {
  return new Refusal('notFound');
}
