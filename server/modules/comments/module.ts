import * as z from 'zod';
import { ROLES } from '@/domain/roles';
import { charges } from '@/resources/charges';
import { comments } from '@/resources/comments';
import { fuelLogs } from '@/resources/fuel-logs';
import { idValidator } from '@/schema/field-validator';
import { withTotal } from '@server/crud/contracts';
import type { ServerModule } from '@server/crud/module';
import { authoriseRow, requireGrant } from '@server/crud/read';
import { readerFor } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { memberRoute, param } from '@server/platform/http/route';
import { notFound } from '@server/platform/refusal';
import { commentHooks } from './comment-hooks';
import { ownQuestionsRoute } from './own-questions';
import { askedChargeHooks } from './tell';
import { commentsValidator, loadThreads, standingShape, threadValidator, type Thread } from './threads';

const MOST_THREADS = 100;

const onThread = {
  method: 'GET',
  ...actionOn(comments, 'read'),
  response: commentsValidator,
  beside: { ...withTotal, ...standingShape },
} as const;

function answerWith(
  thread: Thread | undefined,
): Pick<Thread, 'state' | 'waitingFor'> & { data: Thread['comments']; total: number } {
  const { comments: data = [], state = null, waitingFor = [] } = thread ?? {};
  return { data, total: data.length, state, waitingFor };
}

const logRoute = memberRoute({
  ...onThread,
  path: '/vehicle/fuel-log/:id/comment',
  summary: 'List a log’s comments, oldest first, and whom they wait for',
  async handle(call) {
    const reader = readerFor(call);
    const { id } = await authoriseRow(reader, fuelLogs, 'read', param(call, 'id'));
    return answerWith((await loadThreads(reader, 'logId', [id]))[0]);
  },
});

const chargeRoute = memberRoute({
  ...onThread,
  path: '/charge/:id/comment',
  summary: 'List a charge’s comments. An operator gets the questions put to them, and their own answers',
  async handle(call) {
    const [reader, id] = [readerFor(call), param(call, 'id')];
    const isOperator = call.actor.role === ROLES.operator;
    if (!isOperator) await authoriseRow(reader, charges, 'read', id);
    const [thread] = await loadThreads(reader, 'chargeId', [id]);
    if (isOperator && !thread) throw notFound();
    return answerWith(thread);
  },
});

const ids = z.array(idValidator()).max(MOST_THREADS).optional();

const threadsRoute = memberRoute({
  method: 'GET',
  path: '/thread',
  summary: 'List the threads of several logs and charges. Those with no comment are left out',
  ...actionOn(comments, 'read'),
  query: z.object({ logId: ids, chargeId: ids }),
  response: z.array(threadValidator),
  async handle(call) {
    const reader = readerFor(call);
    const { logId = [], chargeId = [] } = call.query;
    if (chargeId.length > 0) requireGrant(reader, charges, 'read');
    const threads = [
      await loadThreads(reader, 'logId', logId),
      await loadThreads(reader, 'chargeId', chargeId),
    ];
    return { data: threads.flat() };
  },
});

export const serverModule = {
  routes: [logRoute, chargeRoute, threadsRoute, ownQuestionsRoute],
  hooks: [commentHooks, askedChargeHooks],
} satisfies ServerModule;
