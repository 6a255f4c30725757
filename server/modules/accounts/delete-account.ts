import { users } from '@/resources/users';
import { findRow } from '@server/crud/read';
import { retireRow } from '@server/crud/remove';
import { businessRows } from '@server/crud/rows';
import { inTransaction, type Work } from '@server/crud/work';
import { eraseBusiness } from '@server/modules/businesses/erase-business';
import { findActor, findActors } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import type { Services } from '@server/platform/services';
import { eraseAccount } from './account-store';

async function leave(work: Work): Promise<void> {
  const member = await findRow(work, users, businessRows(work, users), work.actor.userId);
  if (member) await retireRow(work, users, member, { keep: true });
}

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
        (work) => (work.actor.owner ? eraseBusiness(work) : leave(work)),
      );
    }
    await forgetDetails(db, accountId);
    await eraseAccount({ ...transaction, services }, accountId);
  });
}
