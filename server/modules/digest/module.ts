import { MINUTE } from '@/domain/calendar';
import { DEFAULT_DIGEST, digestDay, dueAt } from '@/domain/digest';
import { DEFAULT_LANGUAGE, linkInLanguage } from '@/domain/preferences';
import { ROLES } from '@/domain/roles';
import type { ServerModule } from '@server/crud/module';
import { readerFor } from '@server/crud/reader';
import { inTransaction } from '@server/crud/work';
import { findAccount } from '@server/modules/accounts/account-store';
import { preferencesOf, recoveryEmailOf } from '@server/platform/accounts/account';
import { findActor } from '@server/platform/actor';
import { chunksOf } from '@server/platform/database/chunks';
import type { Job } from '@server/platform/jobs';
import type { Letter } from '@server/platform/letter';
import { mailJob } from '@server/platform/mailer';
import { enqueue, type JobOrder } from '@server/platform/queue/queued-jobs';
import type { Services } from '@server/platform/services';
import { translatorFor } from '@server/platform/translator';
import { sectionsFor } from './sections';
import { digestKeyOf, switchRoute } from './switch-digest';

interface Digest {
  businessId: string;
  userId: string;
  day: string;
}

/** Composed when it is sent, so that it holds what its reader may see then. */
async function compose(services: Services, { businessId, userId, day }: Digest): Promise<Letter | undefined> {
  const { read } = services.database;
  const [actor, account] = await Promise.all([
    findActor(read, userId, businessId),
    findAccount(read, userId),
  ]);
  const to = account && recoveryEmailOf(account);
  if (!actor || actor.role === ROLES.operator || !to) return undefined;
  const { language = DEFAULT_LANGUAGE, digest = DEFAULT_DIGEST } = preferencesOf(account);
  // After an outage, several may be waiting. The latest says it all.
  if (digest === 'never' || day < digestDay(digest, services.now(), actor.business.timeZone))
    return undefined;
  const t = translatorFor(language);
  const sections = await sectionsFor(readerFor({ services, actor }), language, t);
  if (sections.length === 0) return undefined;

  const key = await digestKeyOf(services, userId);
  const names = { name: account.name, business: actor.business.name };
  return {
    to,
    language,
    businessId,
    id: `digest.${businessId}.${userId}.${day}`,
    subject: t(`digest.subject.${digest}`, names),
    paragraphs: [t('mail.greeting', names), t('digest.intro', names)],
    sections,
    link: { text: t('digest.open'), path: '/' },
    footer: t(`digest.footer.${digest}`),
    stop: {
      text: t('digest.stop'),
      path: linkInLanguage(`/stop-digest?${key}`, language),
      postPath: `/api/digest?token=${key}`,
    },
  };
}

const digestMail = mailJob('digest', compose);

/** Orders each member's latest digest. Its key makes that happen once, however often and wherever this runs. */
const orderDigests: Job = {
  name: 'order-digests',
  every: 30 * MINUTE,
  async run(services) {
    const members = await services.database.read
      .selectFrom('users')
      .innerJoin('accounts', 'accounts.id', 'users.id')
      .innerJoin('businesses', 'businesses.id', 'users.businessId')
      .select(['users.businessId', 'users.id as userId', 'users.createdAt', 'preferences', 'timeZone'])
      .where('users.archived', '=', 0)
      .where('role', '!=', ROLES.operator)
      .execute();
    for (const chunk of chunksOf(members, 500)) {
      const orders = chunk.flatMap(({ businessId, userId, createdAt, timeZone, ...account }) => {
        const { digest = DEFAULT_DIGEST } = preferencesOf(account);
        if (digest === 'never') return [];
        const day = digestDay(digest, services.now(), timeZone);
        const order: JobOrder<Digest> = {
          businessId,
          payload: { businessId, userId, day },
          once: `${userId} ${day}`,
        };
        // A member who joined after this digest fell due waits for the next.
        return createdAt < dueAt(day, timeZone) ? order : [];
      });
      if (orders.length > 0)
        await inTransaction(services, (transaction) => enqueue(transaction, digestMail, orders));
    }
  },
};

export const serverModule = {
  routes: [switchRoute],
  jobs: [orderDigests],
  queuedJobs: [digestMail],
} satisfies ServerModule;
