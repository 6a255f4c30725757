import { inTransaction } from '@server/crud/work';
import { eraseBusiness } from '@server/modules/businesses/erase-business';
import { leaveBusiness } from '@server/modules/members/leave';
import { findActor, findActors } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import type { Services } from '@server/platform/services';
import { eraseAccount } from './account-store';

/** What remains of a person in the businesses that outlive their account is their name. */
async function forgetDetails(db: Db, accountId: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ email: null, username: '', profilePicture: null })
    .where('id', '=', accountId)
    .execute();
  await db
    .updateTable('auditEntries')
    .set({ changes: '[]' })
    .where('businessId', 'in', db.selectFrom('users').select('businessId').where('id', '=', accountId))
    .where('rowId', '=', accountId)
    .execute();
}

/** Deletes an account and the businesses that it owns. */
export function deleteAccount(services: Services, accountId: string): Promise<void> {
  return inTransaction(services, async (transaction) => {
    const { db, workIn } = transaction;
    const businessIds = (await findActors(db, accountId)).map((actor) => actor.business.id).sort();
    for (const businessId of businessIds) {
      await workIn(
        businessId,
        () => findActor(db, accountId, businessId),
        (work) => (work.actor.owner ? eraseBusiness(work) : leaveBusiness(work)),
      );
    }
    await forgetDetails(db, accountId);
    await eraseAccount({ ...transaction, services }, accountId);
  });
}
