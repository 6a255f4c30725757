import * as z from 'zod';
import { withTotal } from '@server/crud/contracts';
import type { ServerModule } from '@server/crud/module';
import { inTransaction } from '@server/crud/work';
import type { Account } from '@server/platform/accounts/account';
import { findOwnerActor, type Actor } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import { accountRoute, param } from '@server/platform/http/route';
import { notFound } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { handoverRoute } from './handover';
import { invitationRoutes, roleValidator } from './invitation-routes';
import { joinBusiness } from './join';
import { leaverHooks, leaveRoute } from './leave';
import { userHooks } from './user-hooks';

/**
 * A write needs a member as its actor, and the newcomer is not one yet. So this uses the owner's rights, under the
 * newcomer's name.
 */
async function asNewcomer(db: Db, account: Account, businessId: string): Promise<Actor | undefined> {
  const actor = await findOwnerActor(db, businessId);
  return actor && { ...actor, userId: account.id, name: account.name, owner: false };
}

function acceptInvitation(services: Services, account: Account, id: string): Promise<string> {
  return inTransaction(services, async ({ db, workIn }) => {
    const invitation = db
      .selectFrom('invitations')
      .selectAll()
      .where('id', '=', id)
      .where('accountId', '=', account.id);
    const { businessId } = await invitation.executeTakeFirstOrThrow(notFound);
    await workIn(
      businessId,
      () => asNewcomer(db, account, businessId),
      async (work) => {
        const spent = db.deleteFrom('invitations').where('id', '=', id).returning('role');
        const { role } = await spent.executeTakeFirstOrThrow(notFound);
        await joinBusiness(work, account, { role, owner: false });
      },
    );
    return businessId;
  });
}

/** What an invited account does with its invitations. */
const inviteeRoutes = [
  accountRoute({
    method: 'GET',
    path: '/invitation',
    summary: "List the caller's pending invitations",
    response: z.array(
      z.object({
        id: z.string(),
        businessId: z.string(),
        businessName: z.string(),
        inviterName: z.string(),
        role: roleValidator,
        createdAt: z.string(),
      }),
    ),
    beside: withTotal,
    async handle({ services, session }) {
      const found = await services.database.read
        .selectFrom('invitations')
        .innerJoin('businesses', 'businesses.id', 'invitations.businessId')
        .select(['invitations.id', 'invitations.businessId', 'businesses.name as businessName'])
        .select(['inviterName', 'role', 'invitations.createdAt'])
        .where('accountId', '=', session.account.id)
        .orderBy('invitations.id')
        .execute();
      const data = found.map((entry) => ({ ...entry, createdAt: new Date(entry.createdAt).toISOString() }));
      return { data, total: data.length };
    },
  }),
  accountRoute({
    method: 'POST',
    path: '/invitation/:id/accept',
    summary: 'Accept an invitation',
    response: z.object({ businessId: z.string() }),
    handle: async (call) => ({
      data: { businessId: await acceptInvitation(call.services, call.session.account, param(call, 'id')) },
    }),
  }),
  accountRoute({
    method: 'DELETE',
    path: '/invitation/:id',
    summary: 'Decline an invitation',
    response: z.object({ archived: z.literal(false) }),
    async handle(call) {
      await call.services.database.write
        .deleteFrom('invitations')
        .where('id', '=', param(call, 'id'))
        .where('accountId', '=', call.session.account.id)
        .returning('id')
        .executeTakeFirstOrThrow(notFound);
      return { data: { archived: false as const } };
    },
  }),
];

export const serverModule = {
  routes: [...invitationRoutes, ...inviteeRoutes, handoverRoute, leaveRoute],
  hooks: [userHooks, leaverHooks],
} satisfies ServerModule;
