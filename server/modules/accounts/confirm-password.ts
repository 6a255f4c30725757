import * as z from 'zod';
import { MINUTE } from '@/domain/calendar';
import type { Account } from '@server/platform/accounts/account';
import { passwordMatches } from '@server/platform/accounts/secrets';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { limitFailures } from '@server/platform/throttle';
import { accountFields } from './account-fields';

export const passwordConfirmation = z.object({ currentPassword: accountFields.password });

/**
 * Asks for the password before an action that someone at an unattended screen must not be able to take. Guesses are
 * throttled as they are at login.
 */
export async function confirmPassword(
  services: Services,
  account: Account,
  password: string | undefined,
): Promise<void> {
  if (password === undefined) throw new Refusal({ code: 'required', field: 'currentPassword' });
  const throttle = { key: `confirm:${account.id}`, attempts: 10, window: 15 * MINUTE };
  await limitFailures(services, [throttle], async () => {
    if (!(await passwordMatches(account.passwordHash, password))) {
      throw new Refusal({ code: 'wrongPassword', field: 'currentPassword' });
    }
  });
}
