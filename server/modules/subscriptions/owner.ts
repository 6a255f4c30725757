import type { TFunction } from 'i18next';
import { DEFAULT_LANGUAGE, type Language } from '@/domain/preferences';
import { inTransaction, type Work } from '@server/crud/work';
import { preferencesOf, type Account } from '@server/platform/accounts/account';
import { findOwnerActor } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import type { Letter } from '@server/platform/letter';
import type { Services } from '@server/platform/services';
import { translatorFor } from '@server/platform/translator';

function findOwner(db: Db, businessId: string): Promise<Account | undefined> {
  return db
    .selectFrom('users')
    .innerJoin('accounts', 'accounts.id', 'users.id')
    .selectAll('accounts')
    .where('users.businessId', '=', businessId)
    .where('users.owner', '=', 1)
    .executeTakeFirst();
}

/** A transaction on the owner's behalf, for what happens with no session: a return from paying, a period's end. */
export function asOwner<Result>(
  services: Services,
  businessId: string,
  run: (work: Work) => Promise<Result>,
): Promise<Result> {
  return inTransaction(
    services,
    ({ db, workIn }) => workIn(businessId, () => findOwnerActor(db, businessId), run),
    { owner: businessId },
  );
}

/** A page's address that opens it in this business, whichever was open last. */
export function pageOf(path: string, businessId: string, query: Record<string, string> = {}): string {
  return `${path}?${new URLSearchParams({ business: businessId, ...query })}`;
}

export function formatDay(date: string, language: Language): string {
  return new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(date));
}

type Compose = (t: TFunction, language: Language) => { subject: string; body: string };

/** A letter about billing, in the owner's language. An owner with no email gets none. */
export async function letterToOwner(
  { db, actor }: Work,
  path: '/pricing' | '/payment',
  compose: Compose,
): Promise<Letter | undefined> {
  const owner = await findOwner(db, actor.business.id);
  if (!owner?.email) return undefined;
  const language = preferencesOf(owner).language ?? DEFAULT_LANGUAGE;
  const t = translatorFor(language);
  const { subject, body } = compose(t, language);
  return {
    to: owner.email,
    subject,
    paragraphs: [t('mail.greeting', { name: owner.name }), body],
    link: { text: t('payment.mail.action'), path: pageOf(path, actor.business.id) },
    footer: t('payment.mail.footer', { business: actor.business.name }),
  };
}
