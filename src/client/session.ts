import type { Preferences } from '@/domain/preferences';
import type { AccountType } from '@/domain/roles';
import type { Business } from '@/resources/businesses';
import { onStoredElsewhere, readStored, writeStored } from './local-storage';
import { createStore } from './store';

export interface Credentials {
  username: string;
  password: string;
  remember: boolean;
}

/** The signed-in person, apart from any business. */
export interface Account {
  id: string;
  name: string;
  username: string;
  email: string | null;
  /** A session that an earlier release stored lacks these two until it is checked. */
  needsVerification?: boolean;
  recoveryEmail?: string | null;
  type: AccountType;
  /** `null` shows generated initials. */
  profile_picture_url: string | null;
  preferences: Preferences;
}

/*
 * All tabs share the account, in local storage. Each has a business of its own, in session storage, which no other
 * tab changes. The shared session names a business too: the one last worked in, where a new tab starts.
 */

/** What a page needs to render with no network. The credential is not here: it is an HttpOnly cookie. */
export interface Session {
  sessionId: string;
  user: Account;
  business?: Business;
}

/** The key under which a logout waits until the server has heard of it. It holds the session's id. */
export const PENDING_LOGOUT = 'pendingLogout';

interface TabChoice {
  userId: string;
  business?: Business;
}

export function readSharedSession(): Session | undefined {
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

function share(session: Session | undefined): void {
  writeStored('session', session && serialise(session));
  writeStored('sessionId', session?.sessionId);
}

function keepForTab(session: Session | undefined): void {
  const choice: TabChoice | undefined = session && { userId: session.user.id, business: session.business };
  writeStored('tab', choice && JSON.stringify(choice), 'sessionStorage');
}

function restore(): Session | undefined {
  // The app was closed while its logout waited for an answer.
  if (readSharedSession()?.sessionId === readStored(PENDING_LOGOUT)) share(undefined);
  const shared = readSharedSession();
  const choice = readStored('tab', 'sessionStorage') as TabChoice | null;
  const session =
    shared && shared.user.id === choice?.userId ? { ...shared, business: choice.business } : shared;
  keepForTab(session);
  return session;
}

/** This tab's session. */
export const sessionStore = createStore(restore());

/** What has happened in this tab, which decides whether a redirect should remember the page that it leaves. */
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
  keepForTab(session);
  if ((session && serialise(session)) !== (previous && serialise(previous))) sessionStore.set(session);
}

onStoredElsewhere('session', () => {
  const [shared, own] = [readSharedSession(), sessionStore.get()];
  adopt(shared && shared.user.id === own?.user.id ? { ...shared, business: own.business } : shared);
});

// So that a link opened in a new tab opens in the business of the tab that it came from.
window.addEventListener('focus', () => {
  const [shared, own] = [readSharedSession(), sessionStore.get()];
  if (own?.business && shared?.sessionId === own.sessionId) share({ ...shared, business: own.business });
});

export function saveSession(session: Session): void {
  share(session);
  adopt(session);
}

/** Changes the session, if there still is one. */
export function updateSession(changes: Partial<Session>): void {
  const [shared, own] = [readSharedSession(), sessionStore.get()];
  if (!own) return;
  const session = { ...own, ...changes };
  const businessId = session.business?.id;
  // A tab that is only refreshing its data, perhaps in the background, must not change which business new tabs open in.
  const isAside = shared && businessId === own.business?.id && businessId !== shared.business?.id;
  share(isAside ? { ...session, business: shared.business } : session);
  adopt(session);
}

export function clearSession(): void {
  share(undefined);
  writeStored('token', undefined);
  adopt(undefined);
}

/** Clears the session at the user's own wish, so the next login does not return to this page. */
export function closeSession(): void {
  tabHistory.loggedOut = true;
  clearSession();
}
