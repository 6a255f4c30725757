import * as z from 'zod';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { users } from '@/resources/users';
import { deleteRows, lastArchiving } from '@server/crud/delete';
import { defineHooks } from '@server/crud/hooks';
import { transact, type Work } from '@server/crud/work';
import { memberRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';

/** Archives the actor's own membership, so that what they logged keeps their name. */
export async function leaveBusiness(work: Work): Promise<void> {
  if (work.actor.owner) throw new Refusal('forbidden');
  await deleteRows(work, users, [work.actor.userId], { keep: true });
}

export const leaveRoute = memberRoute({
  method: 'POST',
  path: '/leave',
  summary: 'Leave the business. An owner hands it over first, and a managed account cannot',
  permits: (actor) => !actor.owner,
  response: z.object({ archived: z.literal(true) }),
  async handle(call) {
    // A managed account exists only within its business, so it cannot leave: it deletes itself instead.
    if (call.session.account.type !== ACCOUNT_TYPES.independent) throw new Refusal('forbidden');
    await transact(call, leaveBusiness);
    return { data: { archived: true as const } };
  },
});

/** Whoever left comes back only by their own choice, by accepting an invitation. */
export const leaverHooks = defineHooks(users, {
  async afterRestore(work, { id }) {
    const archiving = await lastArchiving(work, users, id);
    if (archiving?.actorId === id && work.actor.userId !== id) throw new Refusal('memberLeft');
  },
});
