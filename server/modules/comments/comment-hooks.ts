import { ROLES } from '@/domain/roles';
import { charges } from '@/resources/charges';
import { comments } from '@/resources/comments';
import { fuelLogs } from '@/resources/fuel-logs';
import { can } from '@/schema/access';
import { defineHooks, type WriteOf } from '@server/crud/hooks';
import { countRows } from '@server/crud/list';
import { requireGrant } from '@server/crud/read';
import { businessRows, scopedRows, where } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { Refusal } from '@server/platform/refusal';
import { tellOfComment } from './tell';

const MOST_IN_A_THREAD = 200;

type CommentWrite = WriteOf<typeof comments>;

/** A comment by the log's responsible person is an answer. Anyone else's stays a question or a note. */
async function placeOnLog(work: Work, { values, columns }: CommentWrite, logId: string): Promise<void> {
  const logs = businessRows(work, fuelLogs).select(['responsibleId', 'status']);
  const log = await logs.where('id', '=', logId).executeTakeFirstOrThrow();
  if (log.responsibleId === work.actor.userId) values.kind = 'answer';
  else columns.logStatus = log.status;
}

/**
 * An operator may only answer, once asked about a charge of their vehicle. Those who may settle it ask, or add notes.
 */
async function placeOnCharge(work: Work, { values }: CommentWrite, chargeId: string): Promise<void> {
  const unknown = new Refusal({ code: 'invalidReference', field: 'chargeId' });
  if (work.actor.role === ROLES.operator) {
    const asked = scopedRows(work, comments)
      .select('id')
      .where(where.and({ chargeId, kind: 'question' }));
    if (!(await asked.executeTakeFirst())) throw unknown;
    values.kind = 'answer';
    return;
  }
  requireGrant(work, charges, 'settle');
  const settleable = scopedRows(work, charges, 'settle').select(['state', 'vehicleId']);
  const charge = await settleable.where('id', '=', chargeId).executeTakeFirst();
  if (!charge) throw unknown;
  if (values.kind === 'note') return;
  if (charge.state !== 'unlogged') throw new Refusal('chargeIsNotUnlogged', { status: 409 });
  if (!charge.vehicleId) throw new Refusal('chargeNamesNobody', { status: 409 });
  values.vehicleId = charge.vehicleId as string;
}

export const commentHooks = defineHooks(comments, {
  clientIds: true,

  async beforeWrite(work, write) {
    const { before, values, columns } = write;
    if (before) return;
    const { logId, chargeId, seenUntil } = values;
    if (logId && chargeId) throw new Refusal({ code: 'invalid' });
    values.kind = values.asks === false ? 'note' : 'question';
    if (logId) await placeOnLog(work, write, logId);
    else if (chargeId) await placeOnCharge(work, write, chargeId);
    else throw new Refusal({ code: 'required', field: 'logId' });

    const thread = businessRows(work, comments).where(where.and(logId ? { logId } : { chargeId }));
    if ((await countRows(thread)) >= MOST_IN_A_THREAD)
      throw new Refusal({ code: 'threadIsFull', params: { max: MOST_IN_A_THREAD } }, { status: 409 });
    if (write.values.kind !== 'answer') return;
    values.answeredBy = work.actor.userId;
    columns.answersUntil = Math.min(work.now, seenUntil ? Date.parse(seenUntil) : Infinity);
  },

  async afterWrite(work, { id, before }) {
    if (!before) await tellOfComment(work, id);
  },

  // Whoever cannot read charges sees no comments on them. Operators never can, yet must see what they are asked.
  narrow: ({ actor }) =>
    actor.role === ROLES.operator || can(charges, actor, 'read') ? [] : [where('chargeId', 'is', null)],
});
