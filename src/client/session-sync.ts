import type { Business } from '@/resources/businesses';
import { ApiError } from './api-error';
import { callApi, loadHttp } from './call-api';
import { i18n } from './i18n';
import { readStored, writeStored } from './local-storage';
import { notify } from './toasts';
import {
  clearSession,
  closeSession,
  PENDING_LOGOUT,
  saveSession,
  sessionStore,
  updateSession,
  type Session,
} from './session';

export async function fetchSession(): Promise<Session> {
  const { sessionId, user } = await callApi<Session>({ url: '/auth/token-validation' });
  return { sessionId, user: { ...user, preferences: user.preferences ?? {} } };
}

/** One of the caller's businesses, or their first. This list stays open whatever modules are off. */
export async function fetchBusiness(id?: string): Promise<Business | undefined> {
  const [business] = await callApi<Business[]>({ url: '/business', params: { id, pageSize: 1 } });
  return business;
}

const LOGOUT_RETRY = 15_000;

function markLogoutPending(): void {
  writeStored(PENDING_LOGOUT, JSON.stringify(sessionStore.get()?.sessionId));
}

/** With no answer, the device signs out by itself and tells the server later. A refusal is thrown. */
export async function logOut(): Promise<void> {
  // Marked first, so that closing the app during the wait does not leave it signed in.
  markLogoutPending();
  try {
    await (await loadHttp()).sendLogout(sessionStore.get()?.sessionId);
  } catch (error) {
    if (!(error instanceof ApiError && error.unanswered)) {
      writeStored(PENDING_LOGOUT, undefined);
      throw error;
    }
  }
  closeSession();
}

/** Tells the server of a pending logout as soon as it can be reached, though nobody uses the device. */
export function retryPendingLogout(): void {
  function attempt(): void {
    if (readStored(PENDING_LOGOUT)) inBackground(async () => (await loadHttp()).sendPendingLogout());
  }
  attempt();
  window.addEventListener('online', attempt);
  window.setInterval(attempt, LOGOUT_RETRY);
}

/** Signs out a user who did not ask for it, and tells them why. */
export function endSession(reason: ApiError): void {
  if (!sessionStore.get()) return;
  console.warn('La sesión no es válida; se cierra');
  if (reason.statusCode !== 401) markLogoutPending();
  clearSession();
  notify('warning', reason.message);
}

/** Brings the stored account up to date. A refusal signs out; any failure is thrown. */
export async function refreshAccount(): Promise<void> {
  const asked = sessionStore.get();
  // The answer can arrive after a logout, or after somebody else has logged in.
  const isCurrent = (): boolean => asked !== undefined && sessionStore.get()?.sessionId === asked.sessionId;
  try {
    const fresh = await fetchSession();
    if (!isCurrent()) return;
    if (fresh.user.id === asked?.user.id) updateSession(fresh);
    else saveSession(fresh);
  } catch (error) {
    if (error instanceof ApiError && error.statusCode === 401 && isCurrent()) endSession(error);
    throw error;
  }
}

/** Brings the stored business and rights up to date, and leaves a business that is gone. */
export async function refreshBusiness(): Promise<void> {
  const asked = sessionStore.get()?.business;
  if (!asked) return;
  const business = await fetchBusiness(asked.id);
  if (sessionStore.get()?.business?.id !== asked.id) return;
  updateSession({ business });
  if (!business) notify('warning', i18n.t('shell.businessGone', { name: asked.name }));
}

/** For a refresh that nobody waits for: the stored session serves until the next one succeeds. */
export function inBackground(refresh: () => Promise<void>): void {
  refresh().catch(() => console.warn('No se pudo actualizar la sesión'));
}

/** Makes a business the current one. False if the user does not belong to it. */
export async function selectBusiness(id: string): Promise<boolean> {
  const business = await fetchBusiness(id).catch((error: unknown) => {
    if (error instanceof ApiError && error.statusCode === 400) return undefined;
    throw error;
  });
  if (business) updateSession({ business });
  return business !== undefined;
}

/** Keeps only the user and the session's id. */
export function leaveBusiness(): void {
  updateSession({ business: undefined });
}
