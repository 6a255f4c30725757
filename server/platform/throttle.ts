import { sql } from 'kysely';
import { DAY, HOUR, MINUTE } from '@/domain/calendar';
import type { ErrorCode } from '@locales/messages';
import { hashToken } from './accounts/secrets';
import { prebuilt } from './database/compiled';
import type { Db } from './database/database';
import type { Tables } from './database/tables';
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

function addToCount(
  db: Db,
  now: number,
  { key, window }: Omit<Throttle, 'attempts'>,
  amount: number,
): Promise<Tables['throttles']> {
  const expiresAt = now + window;
  const isOver = sql`${sql.ref('throttles.expiresAt')} <= ${now}`;
  return db
    .insertInto('throttles')
    .values({ key: hashToken(key), attempts: amount, expiresAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        attempts: sql`${amount} + case when ${isOver} then 0 else ${sql.ref('throttles.attempts')} end`,
        expiresAt: sql`case when ${isOver} then ${expiresAt} else ${sql.ref('throttles.expiresAt')} end`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Counts an attempt before it is made, so that simultaneous ones cannot slip past, and refuses one too many. */
export async function countAttempt({ database, now }: Services, throttle: Throttle): Promise<void> {
  const counted = await addToCount(database.write, now(), throttle, 1);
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
  const running: Promise<Result> = Promise.allSettled(keys.flatMap((key) => lastAttempts.get(key) ?? []))
    .then(run)
    .finally(() => {
      for (const key of keys) if (lastAttempts.get(key) === running) lastAttempts.delete(key);
    });
  for (const key of keys) lastAttempts.set(key, running);
  return running;
}

/** How much of something one holder may use. What `spendQuota` counts lasts a day from its first use. */
export interface Quota {
  /** The refusal, which also names what is counted. */
  code: ErrorCode;
  holder: string;
  limit: number;
  /** How many of what is counted make one of `limit`, such as the bytes of a megabyte. */
  unit?: number;
}

function keyOf({ code, holder }: Quota): string {
  return `${code}:${holder}`;
}

function refusalOf({ code, limit }: Quota, wait: number): Refusal {
  return new Refusal({
    code,
    params: { limit, hours: Math.ceil(wait / HOUR), minutes: Math.ceil(wait / MINUTE) },
  });
}

const findSpent = prebuilt((db, { key, now, most }: { key: string; now: number; most: number }) =>
  db
    .selectFrom('throttles')
    .select('expiresAt')
    .where('key', '=', key)
    .where('expiresAt', '>', now)
    .where('attempts', '>=', most),
);

/**
 * The refusal for a quota that is used up. Call it before slow work, to fail early; `spendQuota` is what enforces the
 * quota.
 */
export async function whyExhausted({ database, now }: Services, quota: Quota): Promise<Refusal | undefined> {
  const most = quota.limit * (quota.unit ?? 1);
  const [spent] = await findSpent(database.read, { key: hashToken(keyOf(quota)), now: now(), most });
  return spent && refusalOf(quota, spent.expiresAt - now());
}

/**
 * Counts a use in its own transaction, so that one which fails costs nothing. If the quota had nothing left, it
 * answers with the refusal, for the caller to throw.
 */
export async function spendQuota(
  db: Db,
  now: number,
  quota: Quota,
  amount = 1,
): Promise<Refusal | undefined> {
  const spent = await addToCount(db, now, { key: keyOf(quota), window: DAY }, amount);
  const hadRoom = spent.attempts - amount < quota.limit * (quota.unit ?? 1);
  return hadRoom ? undefined : refusalOf(quota, spent.expiresAt - now);
}

/** For a quota that a job measures: `whyExhausted` goes by this amount for the next `lasting` milliseconds. */
export async function recordUse(
  { database, now }: Services,
  quota: Quota,
  amount: number,
  lasting: number,
): Promise<void> {
  const use = { attempts: amount, expiresAt: now() + lasting };
  await database.write
    .insertInto('throttles')
    .values({ key: hashToken(keyOf(quota)), ...use })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(use))
    .execute();
}
