import { randomUUID } from 'node:crypto';
import { DAY, HOUR, MINUTE } from '@/domain/calendar';
import { prebuilt } from '@server/platform/database/compiled';
import type { Db } from '@server/platform/database/database';
import type { Services } from '@server/platform/services';
import type { Account } from './account';
import { hashToken, newToken } from './secrets';

declare module '@server/platform/database/tables' {
  interface Tables {
    sessions: { id: string; tokenHash: string; accountId: string; lifetime: number; expiresAt: number };
  }
}

const LIFETIMES = { usual: 12 * HOUR, remembered: 30 * DAY };

/** Sliding the expiry is a write, so it happens no more often than this. */
const SLIDE_STEP = 5 * MINUTE;

export interface Session {
  /** A handle that the browser may keep. The credential is the token. */
  id: string;
  account: Account;
  lifetime: number;
  expiresAt: number;
}

export async function startSession(
  { database, now }: Services,
  accountId: string,
  remember: boolean,
): Promise<{ id: string; token: string; lifetime: number }> {
  const [id, token] = [randomUUID(), newToken()];
  const lifetime = remember ? LIFETIMES.remembered : LIFETIMES.usual;
  await database.write
    .insertInto('sessions')
    .values({ id, tokenHash: hashToken(token), accountId, lifetime, expiresAt: now() + lifetime })
    .execute();
  return { id, token, lifetime };
}

const findByToken = prebuilt((db, { tokenHash, now }: { tokenHash: string; now: number }) =>
  db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.accountId')
    .selectAll('accounts')
    .select(['sessions.id as sessionId', 'lifetime', 'expiresAt'])
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', now),
);

export async function findSession(
  { database, now }: Pick<Services, 'database' | 'now'>,
  token: string,
): Promise<Session | undefined> {
  const [found] = await findByToken(database.read, { tokenHash: hashToken(token), now: now() });
  if (!found) return undefined;
  const { sessionId, lifetime, expiresAt, ...account } = found;
  return { id: sessionId, account, lifetime, expiresAt };
}

/** Says whether it moved the expiry. It does not wait for the write, so a long import holds up no read. */
export function slideSession({ database, now, log }: Services, session: Session): boolean {
  const expiresAt = now() + session.lifetime;
  if (expiresAt - session.expiresAt < SLIDE_STEP) return false;
  database.write
    .updateTable('sessions')
    .set({ expiresAt })
    .where('id', '=', session.id)
    .execute()
    .catch((error: unknown) => log.warn({ err: error }, 'A session could not be extended'));
  return true;
}

/** Ends an account's sessions, or all but one. Give the result to `live.disconnect` once it is committed. */
export async function endSessions(db: Db, accountId: string, keptSessionId = ''): Promise<string[]> {
  const ended = await db
    .deleteFrom('sessions')
    .where('accountId', '=', accountId)
    .where('id', '!=', keptSessionId)
    .returning('id')
    .execute();
  return ended.map(({ id }) => id);
}

export async function endSession(
  { database, live }: Pick<Services, 'database' | 'live'>,
  id: string,
): Promise<void> {
  await database.write.deleteFrom('sessions').where('id', '=', id).execute();
  live.disconnect([id]);
}
