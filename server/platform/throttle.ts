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

/** Takes back an attempt that succeeded, where only failures count. */
export async function forgiveAttempt({ database }: Services, throttles: Throttle[]): Promise<void> {
  await database.write
    .updateTable('throttles')
    .set((row) => ({ attempts: row('attempts', '-', 1) }))
    .where(
      'key',
      'in',
      throttles.map(({ key }) => hashToken(key)),
    )
    .execute();
}
