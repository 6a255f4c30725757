import { nextBillingDate, REMINDER_DAYS, standingOn } from '@/domain/billing/standing';
import { addDays, localDate, MINUTE } from '@/domain/calendar';
import { todayOf } from '@server/crud/reader';
import type { Work } from '@server/crud/work';
import type { Job } from '@server/platform/jobs';
import { sendMail } from '@server/platform/mailer';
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
  await sendMail(work, work.actor.business.id, letter);
}

/** Marks the reminder as sent, so that no other process sends it, and sends it. */
async function remind(work: Work): Promise<void> {
  const standing = await readStanding(work);
  const [dueOn, { renewal }] = [nextBillingDate(standing), describeStanding(standing)];
  if (!dueOn || !renewal || dueOn > addDays(todayOf(work), REMINDER_DAYS)) return;
  const claimed = await work.db
    .updateTable('subscriptions')
    .set({ remindedFor: dueOn })
    .where('businessId', '=', work.actor.business.id)
    .where((where) => where.or([where('remindedFor', 'is', null), where('remindedFor', '!=', dueOn)]))
    .returning('businessId')
    .executeTakeFirst();
  if (!claimed) return;
  const letter = await letterToOwner(work, '/pricing', (t, language) => {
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
  await sendMail(work, work.actor.business.id, letter);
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
        if (remindedFor !== dueOn) await asOwner(services, id, remind);
      } catch (error) {
        services.log.error({ err: error, businessId: id }, 'A subscription could not be brought up to date');
      }
    }
  },
};
