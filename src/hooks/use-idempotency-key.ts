import { useState } from 'react';
import { v4 as newId } from 'uuid';
import { ApiError } from '@/client/api-error';

export interface IdempotencyKey {
  /** Sent with each attempt at one create, so that a lost answer cannot lead to a second row. */
  headers: Record<string, string>;
  /** What is sent next is another create. */
  renew: () => void;
  /** Renews the key once an attempt is known to be stored: this one, or an earlier one that the error tells of. */
  settle: (error?: unknown) => void;
  /** Waits for an attempt, and calls `settle` with its outcome. */
  follow: <Answer>(attempt: Promise<Answer>) => Promise<Answer>;
}

export function isAlreadySaved(error: unknown): error is ApiError {
  return error instanceof ApiError && error.problem.code === 'alreadySaved';
}

export function useIdempotencyKey(): IdempotencyKey {
  const [key, setKey] = useState(() => newId());
  const renew = (): void => setKey(newId());

  function settle(error?: unknown): void {
    if (!error || isAlreadySaved(error)) renew();
  }

  function follow<Answer>(attempt: Promise<Answer>): Promise<Answer> {
    attempt.then(renew, settle);
    return attempt;
  }

  return { headers: { 'Idempotency-Key': key }, renew, settle, follow };
}
