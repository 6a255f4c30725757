import * as z from 'zod';
import type { Language } from '@/domain/preferences';
import { ACCOUNT_TYPES, type Role } from '@/domain/roles';
import { MODULE_RULES, modulesOfRole } from '@/resources/modules';
import { users } from '@/resources/users';
import { loadStored, updateColumns } from '@server/crud/columns';
import { defineHooks, type WriteOf } from '@server/crud/hooks';
import { where } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import {
  eraseAccount,
  findAccount,
  insertAccount,
  mergedPreferences,
  signOutEverywhere,
  updateAccount,
  type AccountChanges,
} from '@server/modules/accounts/account-store';
import { preferencesOf } from '@server/platform/accounts/account';
import { hashPassword } from '@server/platform/accounts/secrets';
import { chunksOf } from '@server/platform/database/chunks';
import { photoIdOf } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';

/** Once the work is committed, a member's open sockets follow their new role. Without one they leave the business. */
export function announceRights(work: Work, userId: string, role: Role | undefined): void {
  work.afterCommit(() => work.services.live.changeRights(work.actor.business.id, userId, role));
}

type UserWrite = WriteOf<typeof users>;

const RIGHTS = ['role', 'modules', 'owner', 'useQR', 'usePlateNumber', 'useGallery'] as const;

function keepOnlySwitchedOff({ before, values }: UserWrite): void {
  if (!values.modules) return;
  if (Object.keys(values.modules).some((module) => !Object.hasOwn(MODULE_RULES, module))) {
    throw new Refusal({ code: 'invalid', field: 'modules' });
  }
  const switches = Object.entries({ ...before?.modules, ...values.modules });
  values.modules = Object.fromEntries(switches.filter(([, isOn]) => !isOn));
}

function accountChanges({ values }: UserWrite): AccountChanges {
  const picture = values.profilePicture;
  return {
    name: values.name ?? undefined,
    username: values.username ?? undefined,
    email: values.email,
    passwordHash: values.password ?? undefined,
    profilePicture: typeof picture === 'string' ? photoIdOf(picture) : picture === null ? null : undefined,
  };
}

/** An administrator's writes to a managed member are writes to that member's account too. */
async function writeAccount(work: Work, write: UserWrite): Promise<void> {
  const { id, before, values } = write;
  if (!before && !values.type) {
    Object.assign(values, { type: ACCOUNT_TYPES.managed, owner: false });
    const { name = '', username = '', ...changes } = accountChanges(write);
    await insertAccount(work, {
      ...changes,
      id,
      name,
      username,
      preferences: JSON.stringify(values.preferences ?? {}),
      type: ACCOUNT_TYPES.managed,
    });
  } else if (before?.type === ACCOUNT_TYPES.managed && id !== work.actor.userId) {
    const preferences = await mergedPreferences(work, id, values.preferences ?? undefined);
    await updateAccount(work, id, { ...accountChanges(write), preferences });
  }
}

export const userHooks = defineHooks(users, {
  // From here on, `password` holds the hash.
  async prepare(values) {
    if (values.password) values.password = await hashPassword(values.password);
  },

  async beforeWrite(work, write) {
    keepOnlySwitchedOff(write);
    await writeAccount(work, write);
  },

  async afterWrite(work, { id, before, values, photos }) {
    // A picture belongs to the account, which can outlive the business.
    if (photos.profilePicture) {
      await work.db
        .updateTable('photos')
        .set({ businessId: null })
        .where('id', '=', photos.profilePicture.id)
        .execute();
    }
    if (before && RIGHTS.some((name) => values[name] !== undefined))
      announceRights(work, id, values.role ?? before.role);
  },

  async hasHistory({ db, actor }, user) {
    const entry = db.selectFrom('auditEntries').select('id').where('businessId', '=', actor.business.id);
    return (await entry.where('actorId', '=', user.id).limit(1).executeTakeFirst()) !== undefined;
  },

  async afterRemove(work, user, archived) {
    announceRights(work, user.id, undefined);
    if (user.type === ACCOUNT_TYPES.managed)
      await (archived ? signOutEverywhere : eraseAccount)(work, user.id);
  },

  async afterRestore(work, user) {
    const account = await findAccount(work.db, user.id);
    if (!account) throw new Refusal('accountDeleted');
    const { name, email, username, profilePicture } = account;
    const columns = { name, email, username, profilePicture };
    const changes = (await loadStored(work, users, [user.id])).map((stored) => ({ stored, columns }));
    await updateColumns(work, users, changes, 'created');
    announceRights(work, user.id, user.role);
  },

  async present({ db }, rows) {
    const languages = new Map<string, Language | undefined>();
    for (const ids of chunksOf(rows.map(({ id }) => id))) {
      const accounts = await db
        .selectFrom('accounts')
        .select(['id', 'preferences'])
        .where('id', 'in', ids)
        .execute();
      for (const account of accounts) languages.set(account.id, preferencesOf(account).language);
    }
    for (const user of rows) {
      const language = languages.get(user.id);
      user.preferences = language ? { language } : {};
      const granted = modulesOfRole(user.role, user.owner).map((module) => [module, true] as const);
      user.modules = { ...Object.fromEntries(granted), ...user.modules };
    }
  },

  parameters: {
    noSessionRoleFilter: z
      .boolean()
      .optional()
      .describe("With false, leaves out members of the caller's own role."),
  },
  narrow: ({ actor }, { noSessionRoleFilter }) =>
    noSessionRoleFilter === false ? [where('role', '!=', actor.role)] : [],
});
