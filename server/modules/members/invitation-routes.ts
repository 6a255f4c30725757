import * as z from 'zod';
import { ACCOUNT_TYPES, ROLES, type Role } from '@/domain/roles';
import { users } from '@/resources/users';
import { textValidator } from '@/schema/text-validator';
import { recordAudit } from '@server/crud/audit';
import { requirePlanRoom } from '@server/crud/constraints';
import { withTotal } from '@server/crud/contracts';
import { actionOn } from '@server/crud/routes';
import { transact, type Work } from '@server/crud/work';
import { findByLogin } from '@server/modules/accounts/account-store';
import { countInvitation } from '@server/modules/accounts/email-checks';
import { preferencesOf, type Account } from '@server/platform/accounts/account';
import { findActor } from '@server/platform/actor';
import { memberRoute, param } from '@server/platform/http/route';
import { newId } from '@server/platform/ids';
import { rooms } from '@server/platform/live/rooms';
import { sendMail } from '@server/platform/mailer';
import { notFound, Refusal } from '@server/platform/refusal';
import { spendQuota } from '@server/platform/throttle';
import { translatorFor } from '@server/platform/translator';

interface Invitation {
  id: string;
  businessId: string;
  accountId: string;
  /** The username or email as the administrator typed it, which is all that they learn of the account. */
  login: string;
  role: Role;
  inviterName: string;
  createdAt: number;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    invitations: Invitation;
  }
}

export const roleValidator = z.literal(Object.values(ROLES));
const sentInvitation = z.object({
  id: z.string(),
  login: z.string(),
  role: roleValidator,
  createdAt: z.string(),
});

function present({ id, login, role, createdAt }: Invitation): z.infer<typeof sentInvitation> {
  return { id, login, role, createdAt: new Date(createdAt).toISOString() };
}

async function tellInvitee(work: Work, account: Account): Promise<void> {
  const { services, actor } = work;
  const limit = services.settings.MAX_INVITATIONS_A_DAY;
  const refusal = await spendQuota(work.db, work.now, {
    code: 'tooManyInvitations',
    holder: actor.userId,
    limit,
  });
  if (refusal) throw refusal;
  work.afterCommit(() => services.live.notify([rooms.general(account.id)], { code: 'invited' }));
  if (account.email === null) return;
  const t = translatorFor(preferencesOf(account).language);
  const names = { business: actor.business.name, inviter: actor.name };
  await sendMail(work, actor.business.id, {
    to: account.email,
    subject: t('mail.invitation.subject', names),
    paragraphs: [t('mail.greeting', { name: account.name }), t('mail.invitation.body', names)],
    link: { text: t('mail.invitation.action'), path: '/business' },
    footer: t('mail.invitation.footer'),
  });
}

/** Inviting someone again only changes the role that they are offered. */
async function invite(work: Work, login: string, role: Role): Promise<Invitation> {
  const { db, actor, now } = work;
  const businessId = actor.business.id;
  const account = await findByLogin(db, login);
  if (account && (await findActor(db, account.id, businessId)))
    throw new Refusal({ code: 'alreadyMember', field: 'login' });
  if (account?.type !== ACCOUNT_TYPES.independent)
    throw new Refusal({ code: 'noSuchAccount', field: 'login' });
  await requirePlanRoom(work, users);
  const id = newId();
  const invitation = await db
    .insertInto('invitations')
    .values({ id, businessId, accountId: account.id, login, role, inviterName: actor.name, createdAt: now })
    .onConflict((conflict) => conflict.columns(['accountId', 'businessId']).doUpdateSet({ role }))
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordAudit(work, users, account.id, 'invited', {
    changes: [{ field: 'role', from: null, to: role }],
  });
  if (invitation.id !== id) return invitation;
  await countInvitation(work);
  await tellInvitee(work, account);
  return invitation;
}

/** What a business's administrators do with invitations. */
export const invitationRoutes = [
  memberRoute({
    method: 'POST',
    path: '/invitation',
    summary: 'Invite an independent account, by its username or email',
    ...actionOn(users, 'create'),
    body: z.object({ login: textValidator(), role: roleValidator }),
    response: sentInvitation,
    idempotent: true,
    handle: (call) =>
      transact(call, async (work) => {
        const invitation = await invite(work, call.body.login, call.body.role);
        return call.remember(work.db, { data: present(invitation) });
      }),
  }),
  memberRoute({
    method: 'GET',
    path: '/invitation',
    summary: "List the business's pending invitations",
    ...actionOn(users, 'create'),
    response: z.array(sentInvitation),
    beside: withTotal,
    async handle({ services, actor }) {
      const pending = services.database.read.selectFrom('invitations').selectAll();
      const found = await pending.where('businessId', '=', actor.business.id).orderBy('id').execute();
      return { data: found.map(present), total: found.length };
    },
  }),
  memberRoute({
    method: 'DELETE',
    path: '/invitation/:id',
    summary: 'Withdraw an invitation',
    ...actionOn(users, 'create'),
    response: z.object({ archived: z.literal(false) }),
    handle: (call) =>
      transact(call, async (work) => {
        const { accountId } = await work.db
          .deleteFrom('invitations')
          .where('businessId', '=', work.actor.business.id)
          .where('id', '=', param(call, 'id'))
          .returning('accountId')
          .executeTakeFirstOrThrow(notFound);
        await recordAudit(work, users, accountId, 'uninvited');
        return { data: { archived: false as const } };
      }),
  }),
];
