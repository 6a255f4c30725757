import * as z from 'zod';
import { DAY, HOUR } from '@/domain/calendar';
import { loginKey } from '@/domain/credentials';
import { linkInLanguage } from '@/domain/preferences';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { inTransaction, type Work } from '@server/crud/work';
import { preferencesOf, recoveryEmailOf, type Account } from '@server/platform/accounts/account';
import { hashToken, newToken } from '@server/platform/accounts/secrets';
import { accountRoute, publicRoute } from '@server/platform/http/route';
import type { Letter } from '@server/platform/letter';
import { mailJob } from '@server/platform/mailer';
import { enqueue } from '@server/platform/queue/queued-jobs';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { countAttempt } from '@server/platform/throttle';
import { translatorFor } from '@server/platform/translator';
import { findAccount, updateAccount, type AccountChanges, type AccountWriter } from './account-store';

/**
 * The two links that are mailed about an account's email. `verify` goes to the address of a new account, to show that
 * it is theirs. `confirm` goes to the old address when the email was changed without the password, as someone at an
 * unattended session would change it in order to take the account with a reset.
 */
type Purpose = 'verify' | 'confirm';

declare module '@server/platform/database/tables' {
  interface Tables {
    /** A link works only while the account's email is the one that it was made for. */
    emailTokens: { tokenHash: string; accountId: string; purpose: Purpose; email: string; expiresAt: number };
  }
}

export const UNVERIFIED_INVITATIONS = 3;
const LINK_LIFETIME = 7 * DAY;

/** Where the link goes, while the account still waits for it. */
function recipientOf(account: Account, purpose: Purpose): string | null {
  if (purpose === 'confirm') return account.formerEmail;
  return account.invitationsLeft === null ? null : account.email;
}

async function linkLetter(
  { database, now }: Services,
  { accountId, purpose }: { accountId: string; purpose: Purpose },
): Promise<Letter | undefined> {
  const account = await findAccount(database.read, accountId);
  const to = account && recipientOf(account, purpose);
  if (!to) return undefined;
  const [secret, email] = [newToken(), account.email ?? ''];
  await database.write
    .insertInto('emailTokens')
    .values({ tokenHash: hashToken(secret), accountId, purpose, email, expiresAt: now() + LINK_LIFETIME })
    .execute();
  const { language } = preferencesOf(account);
  const t = translatorFor(language);
  const names = { name: account.name, username: account.username, email: account.email ?? '—' };
  return {
    to,
    subject: t(`mail.${purpose}.subject`),
    paragraphs: [t('mail.greeting', names), t(`mail.${purpose}.body`, names)],
    link: {
      text: t(`mail.${purpose}.action`),
      path: linkInLanguage(`/${purpose}-email?${secret}`, language),
    },
    footer: t(`mail.${purpose}.footer`, names),
  };
}

export const emailLinkMail = mailJob('email-link-mail', linkLetter);

export function mailLink(writer: AccountWriter, accountId: string, purpose: Purpose): Promise<void> {
  return enqueue(writer, emailLinkMail, { businessId: null, payload: { accountId, purpose } });
}

/** Keeps an account from filling someone's mailbox with links. Call it before the transaction. */
export function countLinkMail(services: Services, { id }: Account): Promise<void> {
  return countAttempt(services, { key: `email-link:${id}`, attempts: 10, window: HOUR });
}

/** What to store when an account sets its own email, and the mail that goes with it. The caller has locked the account. */
export async function emailChanges(
  writer: AccountWriter,
  account: Account,
  email: string | null | undefined,
  gavePassword: boolean,
): Promise<AccountChanges> {
  if (email === undefined) return {};
  if (email === account.email) return gavePassword && account.unconfirmedSince !== null ? { email } : {};
  if (account.invitationsLeft !== null) await mailLink(writer, account.id, 'verify');
  const formerEmail = recoveryEmailOf(account);
  const formerEmailKey = formerEmail && loginKey(formerEmail);
  if (gavePassword || formerEmailKey === (email && loginKey(email))) return { email };
  await mailLink(writer, account.id, 'confirm');
  return { email, formerEmail, formerEmailKey, unconfirmedSince: writer.services.now() };
}

/**
 * Counts an invitation against a sender who has not verified their email. Anyone can create managed accounts, so what
 * those send counts against the business's owner.
 */
export async function countInvitation({ db, actor }: Work): Promise<void> {
  const members = db.selectFrom('users').select(['id', 'type']).where('businessId', '=', actor.business.id);
  const inviter = await members.where('id', '=', actor.userId).executeTakeFirstOrThrow();
  const sender =
    inviter.type === ACCOUNT_TYPES.managed
      ? await members.where('owner', '=', 1).executeTakeFirstOrThrow()
      : inviter;
  const counted = await db
    .updateTable('accounts')
    .set((account) => ({ invitationsLeft: account('invitationsLeft', '-', 1) }))
    .where('id', '=', sender.id)
    .where('invitationsLeft', 'is not', null)
    .returning('invitationsLeft')
    .executeTakeFirst();
  if ((counted?.invitationsLeft ?? 0) >= 0) return;
  throw new Refusal(sender === inviter ? 'emailUnverified' : 'ownerEmailUnverified', { status: 403 });
}

const sendAgain = accountRoute({
  method: 'POST',
  path: '/account/send-verification',
  summary: "Mail the link that verifies the caller's email again, if it is not verified yet",
  response: z.literal(true),
  async handle({ services, session: { account } }) {
    await countLinkMail(services, account);
    await inTransaction(services, (transaction) => mailLink(transaction, account.id, 'verify'));
    return { data: true as const };
  },
});

const followLink = publicRoute({
  method: 'POST',
  path: '/auth/confirm-email',
  summary:
    'Verify an email, or confirm its change, with the token of a mailed link. Repeating it changes nothing',
  body: z.object({ token: z.string().min(1) }),
  response: z.literal(true),
  async handle({ services, body }) {
    const invalid = (): Refusal => new Refusal({ code: 'invalidResetToken', field: 'token' });
    await inTransaction(services, async (transaction) => {
      const { db } = transaction;
      const { accountId, purpose, email } = await db
        .selectFrom('emailTokens')
        .selectAll()
        .where('tokenHash', '=', hashToken(body.token))
        .where('expiresAt', '>', services.now())
        .executeTakeFirstOrThrow(invalid);
      await services.database.lock(db, `account:${accountId}`);
      const account = await findAccount(db, accountId);
      if (!account || (account.email ?? '') !== email) throw invalid();
      if (!recipientOf(account, purpose)) return;
      const changes = purpose === 'verify' ? { invitationsLeft: null } : { email: account.email };
      await updateAccount(transaction, accountId, changes);
    });
    return { data: true as const };
  },
});

export const emailRoutes = [sendAgain, followLink];
