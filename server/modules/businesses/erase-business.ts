import { ACCOUNT_TYPES } from '@/domain/roles';
import { referrersFirst } from '@server/crud/relations';
import { deleteFrom } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { eraseAccount } from '@server/modules/accounts/account-store';
import { announceRights } from '@server/modules/members/user-hooks';
import { tableName } from '@server/platform/database/tables';
import { discardPhotos } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';

/** Really deletes the actor's business: its rows, its photos, and the managed accounts with their sessions. */
export async function eraseBusiness(work: Work): Promise<void> {
  const { db, actor, services } = work;
  if (!actor.owner) throw new Refusal('forbidden');
  const id = actor.business.id;
  const members = await db.selectFrom('users').select(['id', 'type']).where('businessId', '=', id).execute();
  for (const member of members) {
    announceRights(work, member.id, undefined);
    if (member.type === ACCOUNT_TYPES.managed) await eraseAccount(work, member.id);
  }
  const photos = await db.deleteFrom('photos').where('businessId', '=', id).returning('id').execute();
  work.afterCommit(() =>
    discardPhotos(
      services,
      photos.map((photo) => photo.id),
    ),
  );
  // Rows go before those that they refer to, and the rest follows the business by its foreign keys.
  for (const resource of referrersFirst()) await deleteFrom(work, tableName(resource.name)).execute();
}
