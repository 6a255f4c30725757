import { sql } from 'kysely';
import { MINUTE } from '@/domain/calendar';
import { hashToken } from './accounts/tokens';
import { Refusal } from './refusal';
import type { Services } from './services';

declare module './database/tables' {
  interface Tables {
    throttles: { key: string; attempts: number; expiresAt: number };
  }
}

export interface Throttle {
  /** What is counted, such as one address's logins. It is stored hashed. */
  key: string;
  attempts: number;
  /** Milliseconds, from the first attempt. */
  window: number;
}

/** Counts an attempt before it is made, so that simultaneous ones cannot slip past, and refuses one too many. */
export async function countAttempt({ database, now }: Services, throttle: Throttle): Promise<void> {
  const expiresAt = now() + throttle.window;
  const isOver = sql`${sql.ref('throttles.expiresAt')} <= ${now()}`;
  const counted = await database.write
    .insertInto('throttles')
    .values({ key: hashToken(throttle.key), attempts: 1, expiresAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        attempts: sql`case when ${isOver} then 1 else ${sql.ref('throttles.attempts')} + 1 end`,
        expiresAt: sql`case when ${isOver} then ${expiresAt} else ${sql.ref('throttles.expiresAt')} end`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  if (counted.attempts > throttle.attempts) {
    const minutes = Math.ceil((counted.expiresAt - now()) / MINUTE);
    throw new Refusal({ code: 'tooManyAttempts', params: { minutes } });
  }
}

/** By throttle key, the last attempt that this process has begun and not finished. */
const lastAttempts = new Map<string, Promise<unknown>>();

/**
 * Runs an attempt, such as a login, of which only the failures count: it fails by throwing. It is counted before it
 * runs and taken back if it succeeds. Attempts that share a throttle therefore run one after another, or many right
 * ones at once would use up the allowance before any had been taken back.
 */
export function limitFailures<Result>(
  services: Services,
  throttles: Throttle[],
  attempt: () => Promise<Result>,
): Promise<Result> {
  const keys = throttles.map(({ key }) => hashToken(key));
  async function run(): Promise<Result> {
    for (const throttle of throttles) await countAttempt(services, throttle);
    const result = await attempt();
    await services.database.write
      .updateTable('throttles')
      .set((row) => ({ attempts: row('attempts', '-', 1) }))
      .where('key', 'in', keys)
      .execute();
    return result;
  }
  const running: Promise<Result> = Promise.allSettled(keys.map((key) => lastAttempts.get(key)))
    .then(run)
    .finally(() => {
      for (const key of keys) if (lastAttempts.get(key) === running) lastAttempts.delete(key);
    });
  for (const key of keys) lastAttempts.set(key, running);
  return running;
}
