import { nextBillingDate, REMINDER_DAYS, standingOn } from '@/domain/billing/standing';
import { addDays, localDate, MINUTE } from '@/domain/calendar';
import { todayOf } from '@server/crud/reader';
import type { Work } from '@server/crud/work';
import type { Job } from '@server/platform/jobs';
import type { Letter } from '@server/platform/mailer';
import type { Services } from '@server/platform/services';
import { asOwner, formatDay, letterToOwner } from './owner';
import { describeStanding, isCharging, readStanding, storedStanding, storeStanding } from './subscription';

/** What the history names as the author of a change that the calendar made. */
const AUTOMATIC_AUTHOR = 'Tanqueo';

async function endTerms(work: Work): Promise<void> {
  const stored = await storedStanding(work);
  const standing = standingOn(stored, todayOf(work));
  if (standing === stored) return;
  await storeStanding({ ...work, actor: { ...work.actor, name: AUTOMATIC_AUTHOR } }, standing);
  if (standing.state === 'active') return;
  const business = work.actor.business.name;
  const letter = await letterToOwner(work, '/pricing', (t) => ({
    subject: t('payment.mail.expired.subject', { business }),
    body: t('payment.mail.expired.body', { business }),
  }));
  work.afterCommit(() => work.services.mailer.sendLater(async () => letter));
}

/** Marks the reminder as sent, so that no other process sends it, and composes it. */
async function claimReminder(work: Work): Promise<Letter | undefined> {
  const standing = await readStanding(work);
  const [dueOn, { renewal }] = [nextBillingDate(standing), describeStanding(standing)];
  if (!dueOn || !renewal || dueOn > addDays(todayOf(work), REMINDER_DAYS)) return undefined;
  const claimed = await work.db
    .updateTable('subscriptions')
    .set({ remindedFor: dueOn })
    .where('businessId', '=', work.actor.business.id)
    .where((where) => where.or([where('remindedFor', 'is', null), where('remindedFor', '!=', dueOn)]))
    .returning('businessId')
    .executeTakeFirst();
  if (!claimed) return undefined;
  return letterToOwner(work, '/pricing', (t, language) => {
    const values = {
      business: work.actor.business.name,
      plan: t(`options.plan.${renewal.plan}`),
      date: formatDay(dueOn, language),
    };
    return {
      subject: t('payment.mail.reminder.subject', values),
      body: t('payment.mail.reminder.body', values),
    };
  });
}

async function remind(services: Services, businessId: string): Promise<void> {
  const letter = await asOwner(services, businessId, claimReminder);
  if (!letter) return;
  try {
    await services.mailer.send(letter);
  } catch (error) {
    // The next turn tries again.
    await services.database.write
      .updateTable('subscriptions')
      .set({ remindedFor: null })
      .where('businessId', '=', businessId)
      .execute();
    throw error;
  }
}

export const periodJob: Job = {
  name: 'subscription-periods',
  every: MINUTE,
  async run(services) {
    if (!isCharging(services)) return;
    const now = services.now();
    // No zone is more than a day ahead of UTC.
    const nearing = await services.database.read
      .selectFrom('subscriptions')
      .innerJoin('businesses', 'businesses.id', 'subscriptions.businessId')
      .select(['businesses.id', 'timeZone', 'termEndsOn', 'nextBillingDate', 'remindedFor'])
      .where('termEndsOn', '<=', addDays(localDate(now, 'UTC'), REMINDER_DAYS + 1))
      .execute();
    for (const { id, timeZone, termEndsOn, nextBillingDate: dueOn, remindedFor } of nearing) {
      try {
        if (termEndsOn && termEndsOn <= localDate(now, timeZone)) await asOwner(services, id, endTerms);
        if (remindedFor !== dueOn) await remind(services, id);
      } catch (error) {
        services.log.error({ err: error, businessId: id }, 'A subscription could not be brought up to date');
      }
    }
  },
};
