import { HOUR } from '@/domain/calendar';
import type { DueItem } from '@/domain/due/due-item';
import type { NoticeValue } from '@/domain/notices';
import { oilChanges } from '@/resources/oil-changes';
import { reminders } from '@/resources/reminders';
import { vehicles } from '@/resources/vehicles';
import { readerFor } from '@server/crud/reader';
import { inTransaction } from '@server/crud/work';
import { defineNotice, notify, type NoticeOrder } from '@server/modules/notices/notify';
import { findOwnerActor } from '@server/platform/actor';
import { chunksOf } from '@server/platform/database/chunks';
import type { Job } from '@server/platform/jobs';
import { enqueue, type QueuedJob } from '@server/platform/queue/queued-jobs';
import { listDue } from './list-due';

type Values = Record<string, NoticeValue>;

const inCharge = { roles: ['admin', 'supervisor'], listLink: '/due' } as const;
const reminderDue = defineNotice<Values>({ ...inCharge, kind: 'reminderDue', resource: reminders });
const vehicleSilent = defineNotice<Values>({ ...inCharge, kind: 'vehicleSilent', resource: vehicles });
const oilDue = defineNotice<Values>({ ...inCharge, kind: 'oilDue', resource: oilChanges });
/** An operator has no page of reminders. */
const ownReminderDue = defineNotice<Values>({
  kind: 'ownReminderDue',
  resource: reminders,
  roles: ['operator', 'accountant'],
  link: () => '/fuel',
  listLink: '/fuel',
});

/**
 * The `once` key holds the due date and mileage, so a reminder that is put off is told of again when its new date
 * nears.
 */
function orderOf(item: DueItem): NoticeOrder<Values> {
  const { kind, state, label: subject, lastLogOn } = item;
  const rowId = item.reminderId ?? item.oilChangeId ?? item.vehicleId ?? '';
  if (lastLogOn)
    return { rowId, values: { subject, date: { date: lastLogOn } }, once: `${rowId}:${lastLogOn}` };
  const values = {
    subject,
    what: item.title ?? { word: `due.kinds.${kind}` },
    state: { word: `due.states.${state}` },
  };
  return { rowId, values, once: [rowId, state, item.dueOn, item.dueMileage].join(':') };
}

/**
 * Tells those concerned of one business's due list. Each hears of a thing once when it is soon, and once when overdue.
 */
export const tellDue: QueuedJob<null> = {
  name: 'tell-due',
  // A failure needs few retries, since the next hour's job does the same work.
  attempts: 2,
  atOnce: 1,
  async run(_payload, { services, businessId }) {
    const actor = businessId && (await findOwnerActor(services.database.read, businessId));
    if (!actor) return;
    // The most urgent go first, and so are the ones that are told in full when there are many.
    for (const items of chunksOf(await listDue(readerFor({ services, actor })))) {
      const ofReminders = items.filter(({ reminderId }) => reminderId).map(orderOf);
      const ofOil = items.filter(({ kind }) => kind === 'oil').map(orderOf);
      const ofSilence = items.filter(({ kind }) => kind === 'silent').map(orderOf);
      const own = items.flatMap((item) => (item.userId ? { ...orderOf(item), to: [item.userId] } : []));
      await inTransaction(services, async (transaction) => {
        await notify(transaction, reminderDue, businessId, ofReminders);
        await notify(transaction, oilDue, businessId, ofOil);
        await notify(transaction, vehicleSilent, businessId, ofSilence);
        await notify(transaction, ownReminderDue, businessId, own);
      });
    }
  },
};

/** Hourly, since a day turns at another hour in each zone, and a mileage can be passed at any time. */
export const checkDue: Job = {
  name: 'check-due',
  every: HOUR,
  async run(services) {
    const businesses = await services.database.read
      .selectFrom('businesses')
      .select('id')
      .where(({ or, exists, selectFrom }) =>
        or(
          (['vehicles', 'reminders'] as const).map((table) =>
            exists(selectFrom(table).select('id').whereRef('businessId', '=', 'businesses.id')),
          ),
        ),
      )
      .execute();
    const orders = businesses.map(({ id }) => ({ businessId: id, payload: null }));
    await inTransaction(services, (transaction) => enqueue(transaction, tellDue, orders));
  },
};
