import { issueResetPath } from '@server/modules/accounts/password-reset';
import { hashToken } from '@server/platform/accounts/secrets';
import { PASSWORD, signUp, unique } from '@tests/support/company';
import { ANYONE, MEMBERS, SIGNED_IN, type Expectations, type World } from '@tests/api/route-walk/world';

async function resetToken({ server }: World) {
  const { id } = await signUp(server.origin);
  return (await issueResetPath(server.services.database.write, id, Date.now() + 600_000)).split('?')[1];
}

async function emailToken({ server, owner }: World) {
  const token = unique();
  const link = {
    accountId: owner.id,
    purpose: 'verify',
    email: owner.email,
    expiresAt: Date.now() + 600_000,
  };
  await server.services.database.write
    .insertInto('emailTokens')
    .values({ ...link, tokenHash: hashToken(token) })
    .execute();
  return token;
}

const confirmed = () => ({ body: { currentPassword: PASSWORD } });
const themed = () => ({ body: { preferences: { theme: 'dark' } } });

export const expectations: Expectations = {
  'GET /health': { allowed: ANYONE },
  'GET /auth/fuel-type': { allowed: ANYONE },
  'POST /auth/register': {
    allowed: ANYONE,
    attempt: () => ({
      body: { name: 'Eva', username: unique('new'), email: `${unique()}@example.com`, password: PASSWORD },
    }),
  },
  'POST /auth/login': {
    allowed: ANYONE,
    attempt: ({ owner }) => ({ body: { username: owner.username, password: PASSWORD } }),
  },
  'POST /auth/logout': { allowed: ANYONE, spoils: true },
  'GET /auth/token-validation': { allowed: SIGNED_IN },
  'POST /auth/forgot-password': {
    allowed: ANYONE,
    attempt: () => ({ body: { email: `${unique()}@example.com` } }),
  },
  'POST /auth/verify-token': {
    allowed: ANYONE,
    attempt: async (world) => ({ body: { token: await resetToken(world) } }),
  },
  'POST /auth/reset-password': {
    allowed: ANYONE,
    attempt: async (world) => ({ body: { token: await resetToken(world), newPassword: PASSWORD } }),
  },
  'POST /auth/confirm-email': {
    allowed: ANYONE,
    attempt: async (world) => ({ body: { token: await emailToken(world) } }),
  },
  'POST /account/send-verification': { allowed: SIGNED_IN },
  'GET /account': { allowed: SIGNED_IN },
  'PUT /account': { allowed: SIGNED_IN, attempt: themed },
  'PUT B/user': { allowed: MEMBERS, attempt: themed },
  'DELETE /account': { allowed: SIGNED_IN, attempt: confirmed, spoils: true },
  'DELETE B/user/2/:id': {
    allowed: MEMBERS,
    attempt: ({ owner }, caller) => ({ ...confirmed(), params: { id: (caller ?? owner).id } }),
    spoils: true,
  },
};
