import type { Business } from '@/resources/businesses';
import type { Account } from './account';
import { onStoredElsewhere, readStored, writeStored } from './local-storage';
import { createStore } from './store';

/** What a page needs to render with no network. The credential is not here: it is an HttpOnly cookie. */
export interface Session {
  sessionId: string;
  user: Account;
  business?: Business;
}

function read(): Session | undefined {
  const { sessionId, user, business } = (readStored('session') ?? {}) as Partial<Session>;
  if (typeof sessionId !== 'string' || typeof user?.id !== 'string') return undefined;
  return {
    sessionId,
    user: { ...user, preferences: user.preferences ?? {} },
    business: business?.id && business.modules && business.permissions ? business : undefined,
  };
}

function serialise(session: Session): string {
  const { role, owner, permissions, modules } = session.business ?? {};
  return JSON.stringify({ ...session, user: { ...session.user, role }, role, owner, permissions, modules });
}

export const sessionStore = createStore(read());

/** What this tab has been through, which decides whether a redirect should remember the page that it leaves. */
export const tabHistory = {
  businessId: sessionStore.get()?.business?.id,
  loggedOut: false,
  /** The session was found in storage when the page loaded. */
  restored: sessionStore.get() !== undefined,
};

function adopt(session: Session | undefined): void {
  const previous = sessionStore.get();
  if (session && !previous)
    Object.assign(tabHistory, { businessId: undefined, loggedOut: false, restored: false });
  if (session?.business) tabHistory.businessId = session.business.id;
  if ((session && serialise(session)) !== (previous && serialise(previous))) sessionStore.set(session);
}

onStoredElsewhere('session', () => adopt(read()));

export function saveSession(session: Session): void {
  writeStored('session', serialise(session));
  writeStored('sessionId', session.sessionId);
  adopt(session);
}

/** Changes the session, if there still is one. */
export function updateSession(changes: Partial<Session>): void {
  const session = sessionStore.get();
  if (session) saveSession({ ...session, ...changes });
}

export function clearSession(): void {
  for (const key of ['session', 'sessionId', 'token']) writeStored(key, undefined);
  adopt(undefined);
}

/** Clears the session at the user's own wish, so the next login does not return to this page. */
export function closeSession(): void {
  tabHistory.loggedOut = true;
  clearSession();
}
