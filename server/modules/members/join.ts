import type { Role } from '@/domain/roles';
import { users } from '@/resources/users';
import { defaultOf } from '@/schema/fields';
import { requirePlanRoom } from '@server/crud/constraints';
import { restoreRows } from '@server/crud/delete';
import { findRow } from '@server/crud/read';
import { businessRows } from '@server/crud/rows';
import { storeRows, writeOf } from '@server/crud/store';
import type { Work } from '@server/crud/work';
import type { Account } from '@server/platform/accounts/account';
import { photoUrl } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';

/** Makes an existing account a member, or a member again. The caller has established its right to be one. */
export async function joinBusiness(
  work: Work,
  account: Account,
  standing: { role: Role; owner: boolean },
): Promise<void> {
  const { id, type, name, email, username, profilePicture } = account;
  const before = await findRow(work, users, businessRows(work, users), id);
  if (before && !before.archived) throw new Refusal('alreadyMember');
  await (before ? restoreRows(work, users, [before]) : requirePlanRoom(work, users));

  const defaults = Object.entries(users.fields).map(
    ([field, declared]) => [field, defaultOf(declared)] as const,
  );
  const details = { type, name, email, username, profilePicture: profilePicture && photoUrl(profilePicture) };
  const values = before
    ? { ...standing }
    : { ...Object.fromEntries(defaults), modules: {}, ...details, ...standing };
  await storeRows(work, users, [writeOf({ id, values }, before)]);
}
