import * as z from 'zod';
import { HOUR } from '@/domain/calendar';
import { loginKey } from '@/domain/credentials';
import { inTransaction } from '@server/crud/work';
import { preferencesOf, recoveryEmailOf, type Account } from '@server/platform/accounts/account';
import { hashPassword, hashToken, newToken } from '@server/platform/accounts/secrets';
import type { Db } from '@server/platform/database/database';
import { publicRoute } from '@server/platform/http/route';
import type { Letter } from '@server/platform/letter';
import { enqueue, type QueuedJob } from '@server/platform/queue/queued-jobs';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { countAttempt } from '@server/platform/throttle';
import { translatorFor } from '@server/platform/translator';
import { accountFields } from './account-fields';
import { isActive, updateAccount } from './account-store';

declare module '@server/platform/database/tables' {
  interface Tables {
    passwordResets: { tokenHash: string; accountId: string; expiresAt: number };
  }
}

export const RESET_LIFETIME = HOUR;
/** The most accounts that one request mails a link for, however many have had that address. */
const MOST_LETTERS = 3;
const token = z.string().min(1);

/** The in-app path of a link with which an account's password can be set once. */
export async function issueResetPath(db: Db, accountId: string, expiresAt: number): Promise<string> {
  const secret = newToken();
  await db
    .insertInto('passwordResets')
    .values({ tokenHash: hashToken(secret), accountId, expiresAt })
    .execute();
  return `/reset-password?${secret}`;
}

async function resetLetter({ database, now }: Services, account: Account, to: string): Promise<Letter> {
  const t = translatorFor(preferencesOf(account).language);
  // Whoever changed the email may have changed the username too, and the reader needs one of them to log in.
  const changed =
    account.unconfirmedSince === null ? [] : [t('mail.reset.changed', { username: account.username })];
  return {
    to,
    subject: t('mail.reset.subject'),
    paragraphs: [t('mail.greeting', { name: account.name }), ...changed, t('mail.reset.body')],
    link: {
      text: t('mail.reset.action'),
      path: await issueResetPath(database.write, account.id, now() + RESET_LIFETIME),
    },
    footer: t('mail.reset.footer'),
  };
}

/** Mails a link for the account that has this email, and for one that had it before a change that is not confirmed. */
export const resetMail: QueuedJob<string> = {
  name: 'reset-mail',
  // About half an hour. Whoever has waited longer has asked again.
  attempts: 8,
  async run(email, { services }) {
    const { read } = services.database;
    const key = loginKey(email);
    const accounts = await read
      .selectFrom('accounts')
      .selectAll()
      .where((where) => where.or([where('emailKey', '=', key), where('formerEmailKey', '=', key)]))
      .orderBy('createdAt')
      .limit(MOST_LETTERS)
      .execute();
    for (const account of accounts) {
      const to = recoveryEmailOf(account);
      if (to && (await isActive(read, account)))
        await services.mailer.send(await resetLetter(services, account, to));
    }
  },
};

function invalidToken(): Refusal {
  return new Refusal({ code: 'invalidResetToken', field: 'token' });
}

async function requireValidToken({ database, now }: Services, secret: string): Promise<void> {
  await database.read
    .selectFrom('passwordResets')
    .select('accountId')
    .where('tokenHash', '=', hashToken(secret))
    .where('expiresAt', '>', now())
    .executeTakeFirstOrThrow(invalidToken);
}

const forgot = publicRoute({
  method: 'POST',
  path: '/auth/forgot-password',
  summary: 'Mail a reset link. The answer is the same whether or not the email has an account',
  body: z.object({ email: accountFields.email }),
  response: z.literal(true),
  async handle({ services, body, request }) {
    await countAttempt(services, { key: `reset-address:${request.ip}`, attempts: 30, window: HOUR });
    await countAttempt(services, { key: `reset:${loginKey(body.email)}`, attempts: 5, window: HOUR });
    // The job looks for the account, so this request does the same work whether or not there is one.
    await inTransaction(services, (transaction) =>
      enqueue(transaction, resetMail, { businessId: null, payload: body.email }),
    );
    return { data: true as const };
  },
});

const verify = publicRoute({
  method: 'POST',
  path: '/auth/verify-token',
  summary: 'Check a reset token without spending it',
  body: z.object({ token }),
  response: z.literal(true),
  async handle({ services, body }) {
    await requireValidToken(services, body.token);
    return { data: true as const };
  },
});

const reset = publicRoute({
  method: 'POST',
  path: '/auth/reset-password',
  summary: 'Set a password with a reset token, and end every session of the account',
  body: z.object({ token, newPassword: accountFields.newPassword }),
  response: z.literal(true),
  async handle({ services, body }) {
    await requireValidToken(services, body.token);
    const passwordHash = await hashPassword(body.newPassword);
    await inTransaction(services, async (transaction) => {
      const { accountId } = await transaction.db
        .deleteFrom('passwordResets')
        .where('tokenHash', '=', hashToken(body.token))
        .returning('accountId')
        .executeTakeFirstOrThrow(invalidToken);
      await updateAccount(transaction, accountId, { passwordHash });
    });
    return { data: true as const };
  },
});

export const passwordResetRoutes = [forgot, verify, reset];
