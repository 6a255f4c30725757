import * as z from 'zod';
import { webhooks } from '@/resources/webhooks';
import { withTotal } from '@server/crud/contracts';
import { countRows, onePage } from '@server/crud/list';
import { pageParameters } from '@server/crud/list-parameters';
import { authoriseRow } from '@server/crud/read';
import { readerFor } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { businessTable } from '@server/crud/rows';
import { storeRows, writeOf } from '@server/crud/store';
import { transact } from '@server/crud/work';
import { memberRoute, param } from '@server/platform/http/route';
import { notFound, Refusal } from '@server/platform/refusal';
import { queueDeliveries, STATES, storeDeliveries, TEST_EVENT, type Delivery } from './deliveries';
import { FAULTS } from './post';
import { newSecret } from './webhook-hooks';

const deliveryValidator = z.object({
  id: z.string().describe('The `webhook-id` header.'),
  type: z.string(),
  body: z.string(),
  state: z.enum(STATES),
  attempts: z.int(),
  status: z.int().nullable().describe('The HTTP status of the latest attempt.'),
  fault: z.enum(FAULTS).nullable(),
  createdAt: z.string(),
  triedAt: z.string().nullable(),
});

function present(delivery: Delivery): z.infer<typeof deliveryValidator> {
  const { createdAt, triedAt } = delivery;
  return deliveryValidator.parse({
    ...delivery,
    createdAt: new Date(createdAt).toISOString(),
    triedAt: triedAt === null ? null : new Date(triedAt).toISOString(),
  });
}

const list = memberRoute({
  method: 'GET',
  path: '/webhook/:id/delivery',
  summary: "List a webhook's deliveries of the last 30 days, newest first",
  ...actionOn(webhooks, 'read'),
  query: z.object({ ...pageParameters, state: z.enum(STATES).optional() }),
  response: z.array(deliveryValidator),
  beside: withTotal,
  async handle(call) {
    const reader = readerFor(call);
    const { id } = await authoriseRow(reader, webhooks, 'read', param(call, 'id'));
    const all = businessTable(reader, 'webhookDeliveries').where('webhookId', '=', id);
    const rows = call.query.state ? all.where('state', '=', call.query.state) : all;
    const page = onePage(rows, call.query).selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');
    return { data: (await page.$castTo<Delivery>().execute()).map(present), total: await countRows(rows) };
  },
});

const test = memberRoute({
  method: 'POST',
  path: '/webhook/:id/test',
  summary: 'Send a webhook a test event, which is tried once',
  ...actionOn(webhooks, 'update'),
  response: deliveryValidator,
  handle: (call) =>
    transact(call, async (work) => {
      const { id } = await authoriseRow(work, webhooks, 'update', param(call, 'id'));
      const [delivery] = await storeDeliveries(work, id, TEST_EVENT, [{ id }]);
      return { data: present(delivery as Delivery) };
    }),
});

const resend = memberRoute({
  method: 'POST',
  path: '/webhook/:id/delivery/:deliveryId/resend',
  summary: 'Send a delivery again, with the same id and body',
  ...actionOn(webhooks, 'update'),
  response: deliveryValidator,
  handle: (call) =>
    transact(call, async (work) => {
      const { id, active } = await authoriseRow(work, webhooks, 'update', param(call, 'id'));
      const key = { businessId: work.actor.business.id, webhookId: id, id: param(call, 'deliveryId') };
      const delivery = await work.db
        .updateTable('webhookDeliveries')
        .set((column) => ({ state: 'pending', round: column('round', '+', 1) }))
        .where((where) => where.and(key))
        .returningAll()
        .executeTakeFirstOrThrow(notFound);
      if (!active && delivery.type !== TEST_EVENT) throw new Refusal('webhookOff');
      await queueDeliveries(work, [delivery]);
      work.announcements.add(webhooks, 'updated', [id]);
      return { data: present(delivery) };
    }),
});

const renewSecret = memberRoute({
  method: 'POST',
  path: '/webhook/:id/secret',
  summary: "Replace a webhook's secret. The old one signs nothing more",
  ...actionOn(webhooks, 'update'),
  idempotent: true,
  response: z.object({ secret: z.string() }),
  handle: (call) =>
    transact(call, async (work) => {
      const row = await authoriseRow(work, webhooks, 'update', param(call, 'id'));
      const secret = newSecret();
      const write = writeOf({ id: row.id, values: {}, columns: { signingKey: secret } }, row);
      await storeRows(work, webhooks, [write], { action: 'secretRenewed' });
      return call.remember(work.db, { data: { secret } });
    }),
});

export const webhookRoutes = [list, test, resend, renewSecret];
