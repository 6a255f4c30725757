import * as z from 'zod';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { users } from '@/resources/users';
import { imageValidator } from '@/schema/field-validator';
import { findRow } from '@server/crud/read';
import { businessRows } from '@server/crud/rows';
import { storeRows, writeOf } from '@server/crud/store';
import { inTransaction, type Transaction } from '@server/crud/work';
import type { Account } from '@server/platform/accounts/account';
import { hashPassword } from '@server/platform/accounts/secrets';
import type { Session } from '@server/platform/accounts/sessions';
import { findActor, findActors } from '@server/platform/actor';
import { accountRoute, memberRoute, type Call } from '@server/platform/http/route';
import { photoUrl, recordPhoto, storePhoto, withPhotos } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { accountFields, accountValidator, presentAccount } from './account-fields';
import { findAccount, mergedPreferences, updateAccount, type AccountChanges } from './account-store';
import { confirmPassword } from './confirm-password';
import { countLinkMail, emailChanges } from './email-checks';

const ignored = z.unknown().optional().describe('Ignored.');

const profileChanges = z.object({
  name: accountFields.name.optional(),
  email: accountFields.email.nullish(),
  username: accountFields.username.optional(),
  profilePicture: imageValidator().nullish(),
  preferences: accountFields.preferences.optional(),
  currentPassword: accountFields.password
    .optional()
    .describe(
      'Needed with `newPassword`. Without it, resets go to a new `email` only once the old address confirms.',
    ),
  newPassword: accountFields.newPassword.optional(),
  // Read-only fields of an account or a membership. A client may send them back, and they are ignored.
  ...Object.fromEntries(
    [
      'id',
      'type',
      'needsVerification',
      'recoveryEmail',
      'profile_picture_url',
      'role',
      'owner',
      'modules',
    ].map((name) => [name, ignored]),
  ),
});

const SHARED_WITH_MEMBERSHIPS = ['name', 'email', 'username', 'profilePicture'] as const;

/** Each membership shows the account's details, and each business's history says that they changed. */
async function updateMemberships(
  { db, workIn }: Transaction,
  account: Account,
  changes: AccountChanges,
): Promise<void> {
  const changed = SHARED_WITH_MEMBERSHIPS.filter(
    (name) => changes[name] !== undefined && changes[name] !== account[name],
  );
  if (changed.length === 0) return;
  const columns = Object.fromEntries(changed.map((name) => [name, changes[name]]));
  const values = {
    ...columns,
    ...(columns.profilePicture && { profilePicture: photoUrl(columns.profilePicture) }),
  };
  const businessIds = (await findActors(db, account.id)).map((actor) => actor.business.id).sort();
  for (const businessId of businessIds) {
    await workIn(
      businessId,
      () => findActor(db, account.id, businessId),
      async (work) => {
        const before = await findRow(work, users, businessRows(work, users), account.id);
        await storeRows(work, users, [writeOf({ id: account.id, values }, before)]);
      },
    );
  }
}

async function updateProfile(
  services: Services,
  { id: sessionId, account }: Session,
  form: z.infer<typeof profileChanges>,
): Promise<Account> {
  const { name, email, username, profilePicture, preferences, currentPassword, newPassword } = form;
  if (email === null && account.type === ACCOUNT_TYPES.independent && account.email !== null) {
    throw new Refusal({ code: 'required', field: 'email' });
  }
  const isNewEmail = email !== undefined && email !== account.email;
  const confirmsEmail = isNewEmail || (email !== undefined && account.unconfirmedSince !== null);
  if (currentPassword && !newPassword && !confirmsEmail)
    throw new Refusal({ code: 'required', field: 'newPassword' });
  if (newPassword ?? currentPassword) await confirmPassword(services, account, currentPassword);
  if (isNewEmail && (!currentPassword || account.invitationsLeft !== null))
    await countLinkMail(services, account);

  return withPhotos(services, async (stored) => {
    const picture =
      profilePicture &&
      (await storePhoto(services, profilePicture, 'profilePicture', 'picture', { accountId: account.id }));
    if (picture) stored.push(picture);
    const changes: AccountChanges = {
      name,
      username,
      email: isNewEmail ? email : undefined,
      profilePicture: picture && picture.id,
      passwordHash: newPassword && (await hashPassword(newPassword)),
    };
    return inTransaction(services, async (transaction) => {
      const { db } = transaction;
      await updateMemberships(transaction, account, changes);
      await services.database.lock(db, `account:${account.id}`);
      const current = await findAccount(db, account.id);
      if (!current) throw new Refusal('unauthenticated');
      const merged = await mergedPreferences(transaction, account.id, preferences);
      const emailState = await emailChanges(transaction, current, email, currentPassword !== undefined);
      await updateAccount(
        transaction,
        account.id,
        { ...changes, email: undefined, ...emailState, preferences: merged },
        sessionId,
      );
      const owner = { businessId: null, resource: users.name, rowId: account.id };
      if (picture) await recordPhoto(db, picture, owner, services.now());
      return (await findAccount(db, account.id)) ?? current;
    });
  });
}

type OwnCall = Pick<Call<z.ZodObject, typeof profileChanges>, 'services' | 'body'> & { session: Session };

const update = {
  method: 'PUT',
  summary: "Change the caller's own account",
  body: profileChanges,
  response: accountValidator,
  handle: async ({ services, session, body }: OwnCall) => ({
    data: presentAccount(await updateProfile(services, session, body)),
  }),
} as const;

export const accountRoutes = [
  accountRoute({
    method: 'GET',
    path: '/account',
    summary: "Read the caller's own account",
    response: accountValidator,
    handle: async ({ session }) => ({ data: presentAccount(session.account) }),
  }),
  accountRoute({ ...update, path: '/account' }),
  memberRoute({ ...update, path: '/user', permits: () => true }),
];
