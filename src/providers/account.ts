import type { Preferences } from '@/domain/preferences';
import type { AccountType } from '@/domain/roles';

/** The signed-in person, apart from any business. */
export interface Account {
  id: string;
  name: string;
  username: string;
  email: string | null;
  type: AccountType;
  /** `null` shows generated initials. */
  profile_picture_url: string | null;
  preferences: Preferences;
}
