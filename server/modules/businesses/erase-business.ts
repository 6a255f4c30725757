import { ACCOUNT_TYPES } from '@/domain/roles';
import { referrersFirst, relationsTo } from '@server/crud/relations';
import { deleteFrom } from '@server/crud/rows';
import { continueInSteps, defineSteps, ROWS_IN_A_STEP, type Steps } from '@server/crud/steps';
import type { Work } from '@server/crud/work';
import { eraseAccount } from '@server/modules/accounts/account-store';
import { announceRights } from '@server/modules/members/user-hooks';
import { untyped } from '@server/platform/database/database';
import { tableName } from '@server/platform/database/tables';
import { discardPhotos } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';

/** Rows that refer to each other must go `together`. */
async function emptyTable(
  { services, businessId, bareStep }: Steps,
  table: string,
  together = false,
): Promise<void> {
  for (let hasMore = true; hasMore;) {
    hasMore = await bareStep(async ({ db, afterCommit }) => {
      const own = untyped(db).selectFrom(table).select('id').where('businessId', '=', businessId);
      const deleted = await untyped(db)
        .deleteFrom(table)
        .where('businessId', '=', businessId)
        .where('id', 'in', together ? own : own.limit(ROWS_IN_A_STEP))
        .returning('id')
        .execute();
      const ids = deleted.map(({ id }) => id as string);
      if (table === 'photos') afterCommit(() => discardPhotos(services, ids));
      return ids.length >= ROWS_IN_A_STEP;
    });
  }
}

/** Rows go before those that they refer to, and the rest follows the business by its foreign keys. */
export const eraseSteps = defineSteps<null>('erase-business', async (_, steps) => {
  await emptyTable(steps, 'photos');
  await emptyTable(steps, 'auditEntries');
  for (const resource of referrersFirst()) {
    const refersToItself = relationsTo(resource).some(({ owner }) => owner === resource);
    await emptyTable(steps, tableName(resource.name), refersToItself);
  }
});

/**
 * Really deletes the actor's business: its rows, its photos, and the managed accounts with their sessions. This
 * transaction closes every way to it, and steps then delete what it holds.
 */
export async function eraseBusiness(work: Work): Promise<void> {
  const { db, actor } = work;
  if (!actor.owner) throw new Refusal('forbidden');
  const id = actor.business.id;
  const members = await db
    .updateTable('users')
    .set({ archived: 1, owner: 0 })
    .where('businessId', '=', id)
    .returning(['id', 'type'])
    .execute();
  for (const member of members) {
    announceRights(work, member.id, undefined);
    if (member.type === ACCOUNT_TYPES.managed) await eraseAccount(work, member.id);
  }
  for (const table of ['invitations', 'payments', 'subscriptions', 'queuedJobs'])
    await deleteFrom(work, table).execute();
  await continueInSteps(work, eraseSteps, '', null, { outlivesBusiness: true });
}
