import * as z from 'zod';
import type { ServerModule } from '@server/crud/module';
import { inTransaction } from '@server/crud/work';
import { eraseAccount } from '@server/modules/accounts/account-store';
import { confirmPassword, passwordConfirmation } from '@server/modules/accounts/confirm-password';
import { eraseBusiness } from '@server/modules/businesses/erase-business';
import { leaveBusiness } from '@server/modules/members/leave';
import { forgetInDeliveries } from '@server/modules/webhooks/deliveries';
import type { Session } from '@server/platform/accounts/sessions';
import { findActor, findActors } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import { accountRoute, memberRoute, param, type Call } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';

// Deleting an account reaches into businesses and memberships. Both build on accounts, so it is a module above all three.

/** What remains of a person in the businesses that outlive their account is their name. */
async function forgetDetails(db: Db, accountId: string): Promise<void> {
  const theirBusinesses = db.selectFrom('users').select('businessId').where('id', '=', accountId);
  await db
    .updateTable('users')
    .set({ email: null, username: '', profilePicture: null })
    .where('id', '=', accountId)
    .execute();
  await db
    .updateTable('auditEntries')
    .set({ changes: '[]' })
    .where('businessId', 'in', theirBusinesses)
    .where('rowId', '=', accountId)
    .execute();
  await forgetInDeliveries(db, accountId);
  // Their own reminders hold documents such as a licence. A file that no row names is swept away later.
  for (const { businessId, id } of await db
    .deleteFrom('reminders')
    .where('businessId', 'in', theirBusinesses)
    .where('userId', '=', accountId)
    .returning(['businessId', 'id'])
    .execute()) {
    for (const table of ['photos', 'auditEntries'] as const)
      await db.deleteFrom(table).where('businessId', '=', businessId).where('rowId', '=', id).execute();
  }
  // The views that they shared are in use by others, and stay.
  for (const { businessId, id } of await db
    .deleteFrom('views')
    .where('businessId', 'in', theirBusinesses)
    .where('ownerId', '=', accountId)
    .where('shared', '=', 0)
    .returning(['businessId', 'id'])
    .execute()) {
    await db
      .deleteFrom('auditEntries')
      .where('businessId', '=', businessId)
      .where('rowId', '=', id)
      .execute();
  }
}

/** Deletes an account and the businesses that it owns. */
function deleteAccount({ services, answerBy }: OwnCall, accountId: string): Promise<void> {
  return inTransaction(
    services,
    async (transaction) => {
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
      await eraseAccount(transaction, accountId);
    },
    { answerBy },
  );
}

type OwnCall = Pick<Call<z.ZodObject, typeof passwordConfirmation>, 'services' | 'body' | 'answerBy'> & {
  session: Session;
};

const remove = {
  method: 'DELETE',
  summary: "Delete the caller's own account, and the businesses that it owns",
  body: passwordConfirmation,
  response: z.object({ archived: z.literal(false) }),
  async handle(call: OwnCall) {
    const { services, session, body } = call;
    await confirmPassword(services, session.account, body.currentPassword);
    await deleteAccount(call, session.account.id);
    return { data: { archived: false as const } };
  },
} as const;

export const serverModule = {
  routes: [
    accountRoute({ ...remove, path: '/account' }),
    memberRoute({
      ...remove,
      path: '/user/2/:id',
      permits: () => true,
      handle(call) {
        if (param(call, 'id') !== call.actor.userId) throw new Refusal('forbidden');
        return remove.handle(call);
      },
    }),
  ],
} satisfies ServerModule;
