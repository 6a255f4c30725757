import * as z from 'zod';
import { nextReminder } from '@/domain/due/next-reminder';
import { onPresentMeter } from '@/domain/maintenance/odometer';
import { checkPastDate } from '@/domain/maintenance/past-date';
import { fromThousandths, toThousandths } from '@/domain/units';
import { reminders, type Reminder } from '@/resources/reminders';
import { fieldValidator } from '@/schema/field-kinds';
import { dateValidator } from '@/schema/field-validator';
import type { AnyRow } from '@/schema/row';
import type { FieldChange } from '@server/crud/audit';
import { rowValidator } from '@server/crud/contracts';
import { deleteRows } from '@server/crud/delete';
import { raise } from '@server/crud/hooks';
import { authoriseRow } from '@server/crud/read';
import { actionOn } from '@server/crud/routes';
import { businessTable, where } from '@server/crud/rows';
import { writtenRow } from '@server/crud/service';
import { storeRows, writeOf } from '@server/crud/store';
import { transact, type Work } from '@server/crud/work';
import { createRows } from '@server/crud/write';
import { markActedOn } from '@server/modules/notices/notify';
import { loadOdometers, readingOn } from '@server/modules/vehicles/odometers';
import type { Tables } from '@server/platform/database/tables';
import { memberRoute, param } from '@server/platform/http/route';
import { newId } from '@server/platform/ids';
import { Refusal } from '@server/platform/refusal';

const doneValidator = z.object({
  doneOn: dateValidator(),
  mileage: (fieldValidator(reminders.fields.mileage) as z.ZodNumber)
    .nullish()
    .describe('Left out, the next is counted from the vehicle’s reading on that day.'),
  cost: (fieldValidator(reminders.fields.cost) as z.ZodNumber).nullish(),
});

type Done = z.infer<typeof doneValidator>;
type Stored = Tables['reminders'];

function loadReminder({ db, actor }: Work, id: string): Promise<Stored> {
  const own = db.selectFrom('reminders').where('businessId', '=', actor.business.id);
  return own.selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

async function authorise(work: Work, id: string): Promise<Reminder & AnyRow> {
  const row = await authoriseRow(work, reminders, 'update', id);
  if (row.archived) throw new Refusal('archived');
  return row;
}

async function makeNext(work: Work, row: Reminder, { doneOn, mileage }: Done): Promise<void> {
  const stored = await loadReminder(work, row.id);
  const { vehicleId, userId, kind, title, repeatMonths } = row;
  const odometer = (await loadOdometers(work, vehicleId ? [{ vehicleId }] : []))(vehicleId ?? '');
  const repeatDistance = odometer.meter === 'none' ? null : row.repeatDistance;
  const present = (date: string | null, reading: number | null): number | null =>
    date === null || reading === null ? null : onPresentMeter({ date, mileage: reading }, odometer);
  const reached =
    typeof mileage === 'number'
      ? present(doneOn, toThousandths(mileage))
      : await readingOn(work, vehicleId, doneOn, odometer);
  const dueMileage = present(stored.mileageSetOn, stored.dueMileage);
  const current = { ...stored, dueMileage, repeatDistance: repeatDistance && stored.repeatDistance };
  const next = nextReminder(current, { doneOn, mileage: reached });
  // With no reading to count from, the next reminder would silently stop repeating by distance.
  if (repeatDistance && (next?.dueMileage ?? null) === null)
    throw new Refusal({ code: 'required', field: 'mileage' });
  if (!next) return;
  const limits = { dueOn: next.dueOn, dueMileage: next.dueMileage && fromThousandths(next.dueMileage) };
  const values = { vehicleId, userId, kind, title, repeatMonths, repeatDistance, ...limits };
  await createRows(work, reminders, [
    { id: newId(), values, columns: { previousId: row.id, dueDay: next.dueDay } },
  ]);
}

export async function markDone(work: Work, id: string, done: Done): Promise<void> {
  const row = await authorise(work, id);
  const values = { doneOn: done.doneOn, mileage: done.mileage ?? null, cost: done.cost ?? row.cost };
  // The same request again changes nothing. Other figures must not be answered as if they had been saved.
  if (Object.entries(values).every(([name, value]) => row[name] === value)) return;
  if (row.doneOn) throw new Refusal('alreadyDone');
  const problem = checkPastDate('doneOn', done.doneOn, work);
  if (problem) throw new Refusal(problem);
  if (values.mileage !== null && !row.vehicleId) throw new Refusal({ code: 'needsMeter', field: 'mileage' });
  await storeRows(work, reminders, [writeOf({ id, values }, row)], { action: 'done' });
  await makeNext(work, row, done);
  await markActedOn(work, work.actor.business.id, [id]);
}

/** What the reminder cost while it was still open: the first change of the cost since it was last marked as done tells. */
async function costBeforeDone(work: Work, row: Reminder): Promise<unknown> {
  const entries = await businessTable(work, 'auditEntries')
    .select(['action', 'changes'])
    .where(where.and({ resource: reminders.name, rowId: row.id }))
    .orderBy('at')
    .orderBy('id')
    .$castTo<Tables['auditEntries']>()
    .execute();
  const change = entries
    .slice(entries.findLastIndex(({ action }) => action === 'done'))
    .flatMap(({ changes }) => JSON.parse(changes) as FieldChange[])
    .find(({ field }) => field === 'cost');
  return change ? change.from : row.cost;
}

async function undo(work: Work, id: string): Promise<void> {
  const row = await authorise(work, id);
  if (!row.doneOn) return;
  if (row.nextId) {
    // Whatever someone has put on the next one since, such as the new policy, would be lost with it.
    if ((await loadReminder(work, row.nextId)).version > 1) throw new Refusal('nextChanged');
    await deleteRows(work, reminders, [row.nextId], { forget: true });
    // It leaves no history to raise the event, but webhooks were told that it was made.
    raise(work, reminders, { type: 'deleted', ids: [row.nextId] });
  }
  const values = { doneOn: null, mileage: null, cost: await costBeforeDone(work, row) };
  await storeRows(work, reminders, [writeOf({ id, values }, row)], { action: 'undone' });
}

const route = {
  path: '/reminder/:id/done',
  ...actionOn(reminders, 'update'),
  response: rowValidator(reminders),
} as const;

export const doneRoute = memberRoute({
  ...route,
  method: 'POST',
  summary: 'Mark a reminder as done, which makes the next if it repeats',
  body: doneValidator,
  handle: (call) =>
    transact(call, async (work) => {
      await markDone(work, param(call, 'id'), call.body);
      return { data: await writtenRow(work, reminders, param(call, 'id')) };
    }),
});

export const undoRoute = memberRoute({
  ...route,
  method: 'DELETE',
  summary: 'Open a reminder that was marked as done, and delete the next',
  handle: (call) =>
    transact(call, async (work) => {
      await undo(work, param(call, 'id'));
      return { data: await writtenRow(work, reminders, param(call, 'id')) };
    }),
});
