import type { Preferences } from '@/domain/preferences';
import type { AccountType } from '@/domain/roles';

/** Who signs in. Each of their memberships (`users`) keeps a copy of the name, email, username and picture. */
export interface Account {
  id: string;
  type: AccountType;
  name: string;
  username: string;
  usernameKey: string;
  email: string | null;
  emailKey: string | null;
  /** How many more invitations it may send before it verifies its email. `null` when it has nothing to verify. */
  invitationsLeft: number | null;
  /** Set when the email was changed without the password. Until that is confirmed, resets go to `formerEmail`, if any. */
  unconfirmedSince: number | null;
  formerEmail: string | null;
  formerEmailKey: string | null;
  /** `null` until an imported user sets one. */
  passwordHash: string | null;
  profilePicture: string | null;
  /** JSON. */
  preferences: string;
  createdAt: number;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    accounts: Account;
  }
}

/** The address that may reset the account's password. */
export function recoveryEmailOf(account: Account): string | null {
  return account.unconfirmedSince === null ? account.email : account.formerEmail;
}

export function preferencesOf(account: Pick<Account, 'preferences'>): Preferences {
  return JSON.parse(account.preferences) as Preferences;
}
