import { businessFields, PASSWORD, signUp, type Person } from '@tests/support/company';
import {
  ADMINS,
  MEMBERS,
  OWNER,
  SIGNED_IN,
  type Expectations,
  type World,
} from '@tests/api/route-walk/world';

async function invite({ api, base, server }: World, invitee?: Person) {
  const { username } = invitee ?? (await signUp(server.origin));
  return { params: { id: (await api.post(`${base}/invitation`, { login: username, role: 3 })).id } };
}

/** An invitation is its invitee's alone: to everyone else, the inviter included, it does not exist. */
const answering = {
  allowed: ['stranger' as const],
  refused: { accountant: 404, operator: 404, supervisor: 404, admin: 404, owner: 404 },
  attempt: (world: World) => invite(world, world.stranger),
  spoils: true as const,
};

export const expectations: Expectations = {
  'GET /business': { allowed: SIGNED_IN },
  // The others are managed accounts.
  'POST /business': {
    allowed: ['stranger', 'removed', 'owner'],
    attempt: () => ({ body: businessFields() }),
  },
  'GET B': { allowed: MEMBERS },
  'PUT B': { allowed: ADMINS, attempt: () => ({ body: { address: 'Calle Nueva 1' } }) },
  'GET B/history': { allowed: ADMINS },
  'POST B/restore': { allowed: OWNER },
  'GET B/deletion': { allowed: OWNER },
  'DELETE B': { allowed: OWNER, attempt: () => ({ body: { currentPassword: PASSWORD } }), spoils: true },
  'POST B/handover': {
    allowed: OWNER,
    attempt: ({ admin }) => ({ body: { userId: admin.id, currentPassword: PASSWORD } }),
    spoils: true,
  },
  // The owner cannot, and the other members are managed accounts.
  'POST B/leave': { allowed: [] },
  'GET B/pricing': { allowed: OWNER },
  'PUT B/subscription': {
    allowed: OWNER,
    attempt: () => ({ body: { plan: 'enterprise', period: 'annual' } }),
  },

  'GET B/invitation': { allowed: ADMINS },
  'POST B/invitation': {
    allowed: ADMINS,
    attempt: ({ stranger }) => ({ body: { login: stranger.email, role: 2 } }),
  },
  'DELETE B/invitation/:id': { allowed: ADMINS, attempt: (world) => invite(world) },
  'GET /invitation': { allowed: SIGNED_IN },
  'POST /invitation/:id/accept': answering,
  'DELETE /invitation/:id': answering,
};
