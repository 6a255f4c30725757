import * as z from 'zod';
import type { Session } from '@server/platform/accounts/sessions';
import { accountRoute, memberRoute, param, type Call } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { accountValidator, presentAccount } from './account-fields';
import { confirmPassword, passwordConfirmation } from './confirm-password';
import { deleteAccount } from './delete-account';
import { profileChanges, updateProfile } from './profile';

type OwnCall<Body> = Pick<Call<z.ZodObject, Body>, 'services' | 'body'> & { session: Session };

const update = {
  method: 'PUT',
  summary: "Change the caller's own account",
  body: profileChanges,
  response: accountValidator,
  handle: async ({ services, session, body }: OwnCall<typeof profileChanges>) => ({
    data: presentAccount(await updateProfile(services, session, body)),
  }),
} as const;

const remove = {
  method: 'DELETE',
  summary: "Delete the caller's own account, and the businesses that it owns",
  body: passwordConfirmation,
  response: z.object({ archived: z.literal(false) }),
  async handle({ services, session, body }: OwnCall<typeof passwordConfirmation>) {
    await confirmPassword(services, session.account, body.currentPassword);
    await deleteAccount(services, session.account.id);
    return { data: { archived: false as const } };
  },
} as const;

const anyMember = (): boolean => true;

export const accountRoutes = [
  accountRoute({
    method: 'GET',
    path: '/account',
    summary: "Read the caller's own account",
    response: accountValidator,
    handle: async ({ session }) => ({ data: presentAccount(session.account) }),
  }),
  accountRoute({ ...update, path: '/account' }),
  memberRoute({ ...update, path: '/user', permits: anyMember }),
  accountRoute({ ...remove, path: '/account' }),
  memberRoute({
    ...remove,
    path: '/user/2/:id',
    permits: anyMember,
    handle(call) {
      if (param(call, 'id') !== call.actor.userId) throw new Refusal('forbidden');
      return remove.handle(call);
    },
  }),
];
