import { daysOfMonth } from '@/domain/closing';
import { hasModule, ROLES } from '@/domain/roles';
import { charges } from '@/resources/charges';
import { todayOf } from '@server/crud/reader';
import { deleteFrom } from '@server/crud/rows';
import { findLease } from '@server/crud/steps';
import type { Work } from '@server/crud/work';
import { zoneSteps } from '@server/modules/fuel-logs/follow-changes';
import type { Actor } from '@server/platform/actor';
import { newId } from '@server/platform/ids';
import { Refusal } from '@server/platform/refusal';
import { workOutMonth } from './month-figures';
import { closedMonths } from './period-table';

/** A month's figures are the whole business's, so they are not for those who see only some fleets. */
export function mayReadMonths(actor: Actor): boolean {
  return (
    (actor.role === ROLES.admin || actor.role === ROLES.accountant) && hasModule(actor, charges.page.module)
  );
}

export function mayCloseMonths(actor: Actor): boolean {
  return actor.role === ROLES.admin && mayReadMonths(actor);
}

/** The work holds the business's lock, so each log is either in the figures or marked as late. */
export async function closeMonth(work: Work, month: string): Promise<void> {
  const { db, actor, now } = work;
  if (!mayCloseMonths(actor)) throw new Refusal('forbidden');
  if (daysOfMonth(month).endDate >= todayOf(work))
    throw new Refusal({ code: 'monthNotOver', field: 'month' });
  if ((await closedMonths(work)).has(month))
    throw new Refusal({ code: 'periodClosed', field: 'month', params: { month } });
  // Either goes on over many transactions, and would bring rows into the month or take them out after this one.
  if (actor.stagedImport || (await findLease(work, zoneSteps, '')) !== undefined)
    throw new Refusal('closingMustWait', { status: 409 });
  const figures = JSON.stringify(await workOutMonth(work, month));
  await db
    .insertInto('periods')
    .values({
      businessId: actor.business.id,
      id: newId(),
      month,
      closedAt: now,
      closedBy: actor.name,
      figures,
    })
    .execute();
}

export async function reopenMonth(work: Work, month: string, reason: string): Promise<void> {
  const { db, actor, now } = work;
  if (!mayCloseMonths(actor)) throw new Refusal('forbidden');
  const id = (await closedMonths(work)).get(month);
  if (!id) throw new Refusal('periodNotClosed', { status: 404 });
  await db
    .updateTable('periods')
    .set({ reopenedAt: now, reopenedBy: actor.name, reason })
    .where('businessId', '=', actor.business.id)
    .where('id', '=', id)
    .execute();
  await deleteFrom(work, 'lateArrivals').where('periodId', '=', id).execute();
}
