import type { AuthProvider } from '@refinedev/core';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { type Account, saveSession, sessionStore, type Credentials } from '@/client/session';
import { ApiError } from '@/client/api-error';
import { callApi } from '@/client/call-api';
import { takePickedLanguage } from '@/client/preferences';
import { toFormData } from '@/client/request';
import {
  fetchBusiness,
  fetchSession,
  inBackground,
  logOut,
  refreshAccount,
  refreshBusiness,
} from '@/client/session-sync';

const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.statusCode === status;

/** Someone with no saved language keeps the one that they picked on the login page. */
async function withPickedLanguage(user: Account): Promise<Account> {
  const language = takePickedLanguage();
  if (!language || user.preferences.language) return user;
  const data = { preferences: { language } };
  return callApi<Account>({ method: 'put', url: '/account', data }).catch(() => user);
}

/** Its actions fail by throwing an `ApiError`. It never redirects: the route guard does, when the session changes. */
export const authProvider: AuthProvider = {
  login: async (credentials: Credentials) => {
    await callApi({
      method: 'post',
      url: '/auth/login',
      data: credentials,
      headers: { 'X-Auth-Mode': 'cookie' },
    });
    const session = await fetchSession();
    const business = session.user.type === ACCOUNT_TYPES.managed ? await fetchBusiness() : undefined;
    saveSession({ ...session, user: await withPickedLanguage(session.user), business });
    return { success: true };
  },

  logout: async () => {
    await logOut();
    return { success: true };
  },

  register: async ({ headers, ...values }: { headers: Record<string, string> }) => {
    await callApi({ method: 'post', url: '/auth/register', headers, data: toFormData(values) });
    return { success: true };
  },

  forgotPassword: async (values: { email: string }) => {
    await callApi({ method: 'post', url: '/auth/forgot-password', data: values });
    return { success: true };
  },

  updatePassword: async ({ token, newPassword }: { token: string; newPassword: string }) => {
    await callApi({ method: 'post', url: '/auth/reset-password', data: { token, newPassword } });
    return { success: true };
  },

  /** A refusal clears the session. If the server does not answer, the route guard decides what happens. */
  check: async () => {
    if (!sessionStore.get()) return { authenticated: false };
    try {
      await Promise.all([refreshAccount(), refreshBusiness()]);
      return { authenticated: true };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { authenticated: false, error };
    }
  },

  onError: async (error: unknown) => {
    // Either may mean that the session or the rights changed under this page.
    if (hasStatus(error, 401) && sessionStore.get()) inBackground(refreshAccount);
    if (hasStatus(error, 403)) inBackground(refreshBusiness);
    return {};
  },

  getIdentity: async () => {
    const session = sessionStore.get();
    return session
      ? { ...session.user, role: session.business?.role, ...session.business?.permissions }
      : null;
  },

  getPermissions: async () => sessionStore.get()?.business?.modules ?? {},
};
