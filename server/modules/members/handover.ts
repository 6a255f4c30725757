import * as z from 'zod';
import { ACCOUNT_TYPES, ROLES } from '@/domain/roles';
import { businesses } from '@/resources/businesses';
import { users } from '@/resources/users';
import { idValidator } from '@/schema/field-validator';
import { recordAudit } from '@server/crud/audit';
import { findRow } from '@server/crud/read';
import { businessRows } from '@server/crud/rows';
import { storeRows, writeOf } from '@server/crud/store';
import { transact, type Work } from '@server/crud/work';
import { findAccount, updateAccount } from '@server/modules/accounts/account-store';
import { confirmPassword, passwordConfirmation } from '@server/modules/accounts/confirm-password';
import { memberRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';

async function handOver(work: Work, userId: string): Promise<void> {
  const { actor } = work;
  const members = businessRows(work, users).where('archived', '=', 0);
  const [giver, taker] = [
    await findRow(work, users, members, actor.userId),
    await findRow(work, users, members, userId),
  ];
  if (!giver?.owner) throw new Refusal('forbidden');
  if (taker?.role !== ROLES.admin || taker.id === giver.id)
    throw new Refusal({ code: 'notAnAdministrator', field: 'userId' });

  // Nobody can switch an owner's modules back on, so none stays off.
  const modules = Object.fromEntries(Object.keys(taker.modules as object).map((module) => [module, true]));
  const type = ACCOUNT_TYPES.independent;
  const writes = [
    writeOf({ id: giver.id, values: { owner: false } }, giver),
    writeOf({ id: taker.id, values: { owner: true, type, modules } }, taker),
  ];
  await storeRows(work, users, writes, { action: 'handedOver' });
  // Otherwise an owner who has not verified their email could escape the limit through an account that they created.
  const isUnverified =
    taker.type !== type && (await findAccount(work.db, giver.id))?.invitationsLeft !== null;
  await updateAccount(work, taker.id, { type, ...(isUnverified && { invitationsLeft: 0 }) });
  await recordAudit(work, businesses, actor.business.id, 'handedOver', {
    changes: [{ field: 'owner', from: giver.label, to: taker.label }],
  });
}

export const handoverRoute = memberRoute({
  method: 'POST',
  path: '/handover',
  summary: 'Hand the business to another administrator, whose account becomes independent',
  permits: (actor) => actor.owner,
  body: z.object({ userId: idValidator(), ...passwordConfirmation.shape }),
  response: z.object({ ownerId: z.string() }),
  async handle(call) {
    await confirmPassword(call.services, call.session.account, call.body.currentPassword);
    await transact(call, (work) => handOver(work, call.body.userId));
    return { data: { ownerId: call.body.userId } };
  },
});
