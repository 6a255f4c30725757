import * as z from 'zod';
import { MINUTE } from '@/domain/calendar';
import { loginKey } from '@/domain/credentials';
import { textValidator } from '@/schema/text-validator';
import type { Account } from '@server/platform/accounts/account';
import { setSessionCookie } from '@server/platform/accounts/credential';
import { passwordMatches } from '@server/platform/accounts/secrets';
import { endSession, startSession } from '@server/platform/accounts/sessions';
import { authenticate, requireOwnOrigin } from '@server/platform/http/authenticate';
import { accountRoute, publicRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { limitFailures, type Throttle } from '@server/platform/throttle';
import { accountFields, accountValidator, presentAccount } from './account-fields';
import { findByLogin, isActive } from './account-store';

/** Counted by what was typed, so an account that does not exist is throttled like one that does. */
function loginThrottles(login: string, address: string): Throttle[] {
  const window = 15 * MINUTE;
  return [
    { key: `login:${address}:${loginKey(login)}`, attempts: 10, window },
    // Higher limits, so that a stranger cannot lock an account out, nor one person's typos a whole office.
    { key: `login-name:${loginKey(login)}`, attempts: 50, window },
    { key: `login-address:${address}`, attempts: 200, window },
  ];
}

function checkLogin(services: Services, login: string, password: string, address: string): Promise<Account> {
  return limitFailures(services, loginThrottles(login, address), async () => {
    const account = await findByLogin(services.database.read, login);
    const matches = await passwordMatches(account?.passwordHash, password);
    if (!account || !matches || !(await isActive(services.database.read, account)))
      throw new Refusal('wrongCredentials');
    return account;
  });
}

const login = publicRoute({
  method: 'POST',
  path: '/auth/login',
  summary:
    'Log in. With the header X-Auth-Mode: cookie it sets a cookie; without, it answers with a bearer token',
  body: z.object({
    username: textValidator().describe('A username or an email.'),
    password: accountFields.password,
    remember: z.boolean().optional(),
  }),
  response: z.object({
    sessionId: z.string(),
    userId: z.string(),
    userType: accountValidator.shape.type,
    token: z.string().optional(),
  }),
  async handle({ services, body, request, reply }) {
    const wantsCookie = request.headers['x-auth-mode'] === 'cookie';
    if (wantsCookie) requireOwnOrigin(services, request);
    const account = await checkLogin(services, body.username, body.password, request.ip);
    const { id, token, lifetime } = await startSession(services, account.id, body.remember ?? false);
    if (wantsCookie) setSessionCookie(reply, services.settings, token, lifetime);
    return {
      data: { sessionId: id, userId: account.id, userType: account.type, ...(!wantsCookie && { token }) },
    };
  },
});

const logout = publicRoute({
  method: 'POST',
  path: '/auth/logout',
  summary: "End the caller's session. It succeeds also when that has already ended",
  body: z.object({ sessionId: z.string().nullish() }),
  response: z.literal(true),
  async handle({ services, request, reply }) {
    const session = await authenticate(services, request, reply);
    if (session) await endSession(services, session.id);
    if (request.headers.cookie) setSessionCookie(reply, services.settings, '', 0);
    return { data: true as const };
  },
});

const validation = accountRoute({
  method: 'GET',
  path: '/auth/token-validation',
  summary: 'Check the session',
  response: z.object({ success: z.literal(true), sessionId: z.string(), user: accountValidator }),
  handle: async ({ session }) => ({
    data: { success: true as const, sessionId: session.id, user: presentAccount(session.account) },
  }),
});

export const sessionRoutes = [login, logout, validation];
