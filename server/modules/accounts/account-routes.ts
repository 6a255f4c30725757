import type * as z from 'zod';
import type { Session } from '@server/platform/accounts/sessions';
import { accountRoute, memberRoute, type Call } from '@server/platform/http/route';
import { accountValidator, presentAccount } from './account-fields';
import { profileChanges, updateProfile } from './profile';

type OwnCall = Pick<Call<z.ZodObject, typeof profileChanges>, 'services' | 'body'> & { session: Session };

const update = {
  method: 'PUT',
  summary: "Change the caller's own account",
  body: profileChanges,
  response: accountValidator,
  handle: async ({ services, session, body }: OwnCall) => ({
    data: presentAccount(await updateProfile(services, session, body)),
  }),
} as const;

export const accountRoutes = [
  accountRoute({
    method: 'GET',
    path: '/account',
    summary: "Read the caller's own account",
    response: accountValidator,
    handle: async ({ session }) => ({ data: presentAccount(session.account) }),
  }),
  accountRoute({ ...update, path: '/account' }),
  memberRoute({ ...update, path: '/user', permits: () => true }),
];
