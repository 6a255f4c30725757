import { loginKey } from '@/domain/credentials';
import type { Preferences } from '@/domain/preferences';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { preferencesOf, type Account } from '@server/platform/accounts/account';
import { endSessions } from '@server/platform/accounts/sessions';
import type { Db } from '@server/platform/database/database';
import { rooms } from '@server/platform/live/rooms';
import { discardPhotos } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import type { Transaction } from '@server/crud/work';

export type AccountChanges = Partial<Omit<Account, 'id' | 'usernameKey' | 'emailKey' | 'createdAt'>>;

/** An open transaction, such as a `Work`. */
export type AccountWriter = Pick<Transaction, 'db' | 'afterCommit'> & { services: Services };

const CONFIRMED = { unconfirmedSince: null, formerEmail: null, formerEmailKey: null };

export function findAccount(db: Db, id: string): Promise<Account | undefined> {
  return db.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findByLogin(db: Db, usernameOrEmail: string): Promise<Account | undefined> {
  const key = loginKey(usernameOrEmail);
  const column = key.includes('@') ? 'emailKey' : 'usernameKey';
  return db.selectFrom('accounts').selectAll().where(column, '=', key).executeTakeFirst();
}

/** Whether the account may sign in. A managed one cannot while its only membership is archived. */
export async function isActive(db: Db, account: Account): Promise<boolean> {
  if (account.type === ACCOUNT_TYPES.independent) return true;
  const membership = db
    .selectFrom('users')
    .select('id')
    .where('id', '=', account.id)
    .where('archived', '=', 0);
  return (await membership.executeTakeFirst()) !== undefined;
}

/** Refuses a username or email that another account has, and returns the keys to store for them. */
async function reserveLogins(
  { db, services }: AccountWriter,
  id: string,
  changes: AccountChanges,
): Promise<Partial<Account>> {
  const keys: Partial<Account> = changes.email === null ? { emailKey: null } : {};
  for (const field of ['username', 'email'] as const) {
    const login = changes[field];
    if (!login) continue;
    await services.database.lock(db, `login:${loginKey(login)}`);
    const holder = await findByLogin(db, login);
    if (holder && holder.id !== id) throw new Refusal({ code: 'duplicate', field });
    keys[`${field}Key`] = loginKey(login);
  }
  return keys;
}

export async function insertAccount(
  writer: AccountWriter,
  account: Pick<Account, 'id' | 'type' | 'name' | 'username'> & AccountChanges,
): Promise<void> {
  const keys = await reserveLogins(writer, account.id, account);
  await writer.db
    .insertInto('accounts')
    .values({ preferences: '{}', ...account, usernameKey: '', ...keys, createdAt: writer.services.now() })
    .execute();
}

export async function signOutEverywhere(
  writer: AccountWriter,
  id: string,
  keptSessionId?: string,
): Promise<void> {
  const ended = await endSessions(writer.db, id, keptSessionId);
  writer.afterCommit(() => writer.services.live.disconnect(ended));
}

/** What to store so that these preferences change and the others stay. It locks the account against a second change. */
export async function mergedPreferences(
  { db, services }: AccountWriter,
  id: string,
  changes: Preferences | undefined,
): Promise<string | undefined> {
  if (!changes) return undefined;
  await services.database.lock(db, `account:${id}`);
  const account = await findAccount(db, id);
  return account && JSON.stringify({ ...preferencesOf(account), ...changes });
}

/**
 * A new password ends the account's other sessions. It, or a new email, also cancels the reset links already sent.
 * An email counts as confirmed unless the changes say otherwise.
 */
export async function updateAccount(
  writer: AccountWriter,
  id: string,
  changes: AccountChanges,
  keptSessionId?: string,
): Promise<void> {
  if (Object.values(changes).every((value) => value === undefined)) return;
  const keys = await reserveLogins(writer, id, changes);
  await writer.db
    .updateTable('accounts')
    .set({ ...(changes.email !== undefined && CONFIRMED), ...changes, ...keys })
    .where('id', '=', id)
    .execute();
  if (changes.passwordHash ?? changes.email !== undefined) {
    await writer.db.deleteFrom('passwordResets').where('accountId', '=', id).execute();
  }
  if (changes.passwordHash) await signOutEverywhere(writer, id, keptSessionId);
  writer.afterCommit(() => writer.services.live.notify([rooms.general(id)], { code: 'accountChanged' }));
}

/** Deletes the account itself, with its sessions and pictures. Its memberships are the caller's to deal with. */
export async function eraseAccount(writer: AccountWriter, id: string): Promise<void> {
  await signOutEverywhere(writer, id);
  await writer.db.deleteFrom('accounts').where('id', '=', id).execute();
  const pictures = await writer.db
    .deleteFrom('photos')
    .where('businessId', 'is', null)
    .where('rowId', '=', id)
    .returning('id')
    .execute();
  writer.afterCommit(() =>
    discardPhotos(
      writer.services,
      pictures.map((picture) => picture.id),
    ),
  );
}
