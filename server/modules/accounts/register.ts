import * as z from 'zod';
import { LANGUAGES } from '@/domain/preferences';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { users } from '@/resources/users';
import { imageValidator } from '@/schema/field-validator';
import { textValidator } from '@/schema/text-validator';
import { inTransaction } from '@server/crud/work';
import { hashPassword } from '@server/platform/accounts/secrets';
import type { Db } from '@server/platform/database/database';
import { rememberNothing } from '@server/platform/http/idempotency';
import { publicRoute } from '@server/platform/http/route';
import { newId } from '@server/platform/ids';
import { recordPhoto, storePhoto, withPhotos } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { spendQuota, whyExhausted, type Quota } from '@server/platform/throttle';
import { accountFields } from './account-fields';
import { insertAccount } from './account-store';
import { mailLink, UNVERIFIED_INVITATIONS } from './email-checks';

const registration = z.object({
  name: textValidator({ format: 'personName' }),
  username: accountFields.username,
  email: accountFields.email,
  password: accountFields.newPassword,
  repeat_password: z.string().optional().describe('If sent, it must equal the password.'),
  language: z.enum(LANGUAGES).nullish(),
  profilePicture: imageValidator().nullish(),
});

function signupQuota({ settings }: Services, address: string): Quota {
  return { code: 'tooManySignups', holder: address, limit: settings.MAX_SIGNUPS_A_DAY };
}

async function requireOpenSignup(services: Services, db: Db): Promise<void> {
  if (services.settings.SIGNUP === 'open') return;
  if (db.isTransaction) await services.database.lock(db, 'signup');
  if (await db.selectFrom('accounts').select('id').limit(1).executeTakeFirst())
    throw new Refusal('signupClosed');
}

/** Creates an independent account, and answers with its id. */
export function register(
  services: Services,
  form: z.infer<typeof registration>,
  remember = rememberNothing,
): Promise<string> {
  const { name, username, email, password, repeat_password = password, language, profilePicture } = form;
  if (repeat_password !== password) throw new Refusal({ code: 'invalid', field: 'repeat_password' });
  return withPhotos(services, async (stored) => {
    const id = newId();
    const canMail = services.settings.SMTP_URL !== undefined;
    const passwordHash = await hashPassword(password);
    const picture =
      profilePicture && (await storePhoto(services, profilePicture, 'profilePicture', 'picture'));
    if (picture) stored.push(picture);
    await inTransaction(services, async (transaction) => {
      await requireOpenSignup(services, transaction.db);
      await insertAccount(transaction, {
        id,
        type: ACCOUNT_TYPES.independent,
        name,
        username,
        email,
        passwordHash,
        invitationsLeft: canMail ? UNVERIFIED_INVITATIONS : null,
        profilePicture: picture?.id ?? null,
        preferences: JSON.stringify(language ? { language } : {}),
      });
      if (canMail) await mailLink(transaction, id, 'verify');
      const owner = { businessId: null, resource: users.name, rowId: id };
      if (picture) await recordPhoto(transaction.db, picture, owner, services.now());
      await remember(transaction.db, { data: { userId: id } });
    });
    return id;
  });
}

export const registerRoute = publicRoute({
  method: 'POST',
  path: '/auth/register',
  summary: 'Sign up',
  body: registration,
  idempotent: true,
  response: z.object({ userId: z.string() }),
  async beforeBody({ services, request }) {
    await requireOpenSignup(services, services.database.read);
    const refusal = await whyExhausted(services, signupQuota(services, request.ip));
    if (refusal) throw refusal;
  },
  async handle({ services, body, request, remember }) {
    const userId = await register(services, body, async (db, answer) => {
      const refusal = await spendQuota(db, services.now(), signupQuota(services, request.ip));
      if (refusal) throw refusal;
      return remember(db, answer);
    });
    return { data: { userId } };
  },
});
