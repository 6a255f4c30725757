import { ADMINS, resourceExpectations, type Expectations, type World } from '@tests/api/route-walk/world';

const rights = { read: ADMINS, create: ADMINS, update: ADMINS, delete: ADMINS, history: ADMINS };
// The walk's server refuses private addresses, so nothing is sent.
const fields = ({ server }: World) => ({ url: `${server.origin}/hook`, events: ['stations.deleted'] });

/** A business has room for only a few, so each attempt clears away the last. */
async function aWebhook(world: World) {
  const path = `${world.base}/webhook`;
  for (const { id } of await world.api.get(path)) await world.api.delete(`${path}/${id}`);
  return { params: { id: (await world.api.post(path, fields(world))).id } };
}

const onOne = { allowed: ADMINS, attempt: aWebhook };

export const expectations: Expectations = {
  ...resourceExpectations('webhook', rights, fields),
  'GET B/webhook/:id': onOne,
  'PUT B/webhook/:id': {
    allowed: ADMINS,
    attempt: async (world) => ({ ...(await aWebhook(world)), body: {} }),
  },
  'DELETE B/webhook/:id': onOne,
  'POST B/webhook/:id/restore': onOne,
  'GET B/webhook/:id/history': onOne,
  'GET B/webhook/:id/delivery': onOne,
  'POST B/webhook/:id/test': onOne,
  'POST B/webhook/:id/secret': onOne,
  'POST B/webhook/:id/delivery/:deliveryId/resend': {
    allowed: ADMINS,
    async attempt(world) {
      const { params } = await aWebhook(world);
      const delivery = await world.api.post(`${world.base}/webhook/${params.id}/test`);
      return { params: { ...params, deliveryId: delivery.id } };
    },
  },
};
