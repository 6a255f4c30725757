import {
  ADMINS,
  LOGGERS,
  MANAGERS,
  MEMBERS,
  READERS,
  type Expectations,
  type World,
} from '@tests/api/route-walk/world';
import type { Person } from '@tests/support/company';

const body = { text: 'Was the tank empty?' };

/** A question by the caller where that is the supervisor, who may withdraw only their own. */
async function question({ base, log, owner, supervisor }: World, caller?: Person) {
  const { api } = caller === supervisor ? supervisor : owner;
  return { params: { id: (await api.post(`${base}/vehicle/fuel-log/${log.id}/comment`, body)).id } };
}

async function askedCharge({ api, base, vehicle }: World): Promise<string> {
  const charge = { occurredAt: '2019-03-04T10:00:00Z', vehicleId: vehicle.id, total: 17 };
  const { id } = await api.post(`${base}/charge`, charge);
  await api.post(`${base}/charge/${id}/comment`, body);
  return id;
}

export const expectations: Expectations = {
  'GET B/comment': { allowed: MEMBERS },
  'GET B/comment/:id': { allowed: MEMBERS, attempt: question },
  'PUT B/comment/:id': { allowed: ADMINS, attempt: async (world) => ({ ...(await question(world)), body }) },
  'DELETE B/comment/:id': { allowed: MANAGERS, attempt: question },
  'POST B/comment/:id/restore': { allowed: MANAGERS, attempt: question },
  'GET B/comment/:id/history': { allowed: READERS, attempt: question },
  'GET B/vehicle/fuel-log/:id/comment': {
    allowed: MEMBERS,
    attempt: ({ log }) => ({ params: { id: log.id } }),
  },
  'POST B/vehicle/fuel-log/:logId/comment': {
    allowed: LOGGERS,
    attempt: ({ log }) => ({ params: { logId: log.id }, body }),
  },
  'GET B/charge/:id/comment': {
    allowed: MEMBERS,
    attempt: async (world) => ({ params: { id: await askedCharge(world) } }),
  },
  'POST B/charge/:chargeId/comment': {
    allowed: LOGGERS,
    attempt: async (world) => ({ params: { chargeId: await askedCharge(world) }, body }),
  },
  'GET B/thread': { allowed: MEMBERS },
  'GET B/question': { allowed: LOGGERS },
};
