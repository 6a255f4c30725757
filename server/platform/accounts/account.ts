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

export function preferencesOf(account: Pick<Account, 'preferences'>): Preferences {
  return JSON.parse(account.preferences) as Preferences;
}
