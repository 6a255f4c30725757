import * as z from 'zod';
import { PASSWORD_LENGTH } from '@/domain/credentials';
import { DIGEST_FREQUENCIES } from '@/domain/digest';
import { LANGUAGES, THEMES } from '@/domain/preferences';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { users } from '@/resources/users';
import { textValidator } from '@/schema/text-validator';
import { preferencesOf, recoveryEmailOf, type Account } from '@server/platform/accounts/account';
import { photoUrl } from '@server/platform/photos/photos';

/** An account's fields follow the same rules wherever they are entered. */
export const accountFields = {
  name: textValidator(),
  username: textValidator(users.fields.username),
  email: textValidator(users.fields.email),
  newPassword: textValidator(users.fields.password),
  /** An existing password that is typed to be checked. The rules about strength do not apply to it. */
  password: z.string().min(1).max(PASSWORD_LENGTH.max),
  preferences: z.strictObject({
    language: z.enum(LANGUAGES).optional(),
    theme: z.enum(THEMES).optional(),
    digest: z.enum(DIGEST_FREQUENCIES).optional(),
  }),
};

export const accountValidator = z.object({
  id: z.string(),
  name: z.string(),
  username: z.string(),
  email: z.string().nullable(),
  needsVerification: z
    .boolean()
    .describe('Until it opens the link that was mailed to it, it may send few invitations.'),
  recoveryEmail: z
    .string()
    .nullable()
    .describe(
      'Where reset links go. After a change of email without the password, that is still the old address.',
    ),
  type: z.literal(Object.values(ACCOUNT_TYPES)),
  profile_picture_url: z.string().nullable().describe('With null, the picture is the initials of the name.'),
  preferences: accountFields.preferences,
});

export function presentAccount(account: Account): z.infer<typeof accountValidator> {
  const { id, name, username, email, type, profilePicture } = account;
  const picture = profilePicture && photoUrl(profilePicture);
  return {
    id,
    name,
    username,
    email,
    needsVerification: account.invitationsLeft !== null,
    recoveryEmail: recoveryEmailOf(account),
    type,
    profile_picture_url: picture,
    preferences: preferencesOf(account),
  };
}
