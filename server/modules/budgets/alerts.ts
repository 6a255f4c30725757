import { sql } from 'kysely';
import { ALERT_PERCENTS, percentReached } from '@/domain/budget';
import { DAY, localDate } from '@/domain/calendar';
import { daysOfMonth, monthKey } from '@/domain/closing';
import { toThousandths } from '@/domain/units';
import { budgets } from '@/resources/budgets';
import { defineHooks } from '@server/crud/hooks';
import { businessTable, deleteFrom } from '@server/crud/rows';
import { transact, type Work } from '@server/crud/work';
import { defineNotice, notify } from '@server/modules/notices/notify';
import { findOwnerActor } from '@server/platform/actor';
import type { Job } from '@server/platform/jobs';
import type { Services } from '@server/platform/services';
import { findBudgets, isInForce, spentIn } from './budget-report';

/** The last alert of a budget in a month: the percent that it told of, and what had been spent by then. */
interface Alert {
  percent: number;
  spent: number;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    budgetAlerts: Alert & { businessId: string; budgetId: string; month: string };
  }
}

type Values = { name: string; month: { month: string }; amount: { money: number } };

const inCharge = {
  resource: budgets,
  roles: ['admin', 'supervisor'],
  link: (id: string, { month }: Values) => `/budget/${id}?month=${month.month}`,
} as const;
const nearlySpent = defineNotice<Values>({ ...inCharge, kind: 'budgetNearlySpent' });
const allSpent = defineNotice<Values>({ ...inCharge, kind: 'budgetSpent' });

/** A month's logs and statements keep arriving after its end, so it is watched for this long. */
const LATE_DAYS = 27;

/**
 * The threshold, in percent, that spending has passed with no alert yet. After the amount is raised so far that the
 * last alert's spending is under its threshold, that alert can be sent again.
 */
function untoldPercent(spent: number, amount: number, last: Alert | undefined): number | undefined {
  const told = last ? Math.min(last.percent, percentReached(last.spent, amount)) : 0;
  const reached = percentReached(spent, amount);
  return reached > told ? reached : undefined;
}

/**
 * One query for all businesses, which reads only roll-ups. A budget says nothing of a month that was over when it was
 * set.
 */
async function findUntold({ database }: Services, month: string): Promise<Map<string, Set<string>>> {
  const { rows } = await sql<
    Record<'businessId' | 'id' | 'timeZone', string> &
      Record<'amount' | 'createdAt' | 'spentNow', number> &
      (Alert | Record<keyof Alert, null>)
  >`
    select watched.*, alerts.percent, alerts.spent, businesses."timeZone"
    from (
      select "businessId", id, amount, "createdAt", ${spentIn(month)} as "spentNow" from budgets where ${isInForce(month)}
    ) as watched
    join businesses on businesses.id = watched."businessId"
    left join "budgetAlerts" as alerts
      on alerts."businessId" = watched."businessId" and alerts."budgetId" = watched.id and alerts.month = ${month}
    where "spentNow" * 100 >= amount * ${sql.lit(ALERT_PERCENTS[0])}`.execute(database.read);
  const untold = new Map<string, Set<string>>();
  for (const row of rows) {
    if (!untoldPercent(row.spentNow, row.amount, row.percent === null ? undefined : row)) continue;
    if (localDate(row.createdAt, row.timeZone) > daysOfMonth(month).endDate) continue;
    untold.set(row.businessId, (untold.get(row.businessId) ?? new Set<string>()).add(row.id));
  }
  return untold;
}

/** Looks again under the business's lock, so that two servers cannot both tell. */
async function tell(work: Work, month: string, ids: Set<string>): Promise<void> {
  const businessId = work.actor.business.id;
  const alerts = await businessTable(work, 'budgetAlerts').selectAll().where('month', '=', month).execute();
  const lastOf = new Map(alerts.map((alert) => [alert.budgetId, alert as unknown as Alert]));
  for (const { id, label, ...line } of await findBudgets(work, month)) {
    const spent = toThousandths(line.spent);
    const percent = ids.has(id) && untoldPercent(spent, toThousandths(line.amount), lastOf.get(id));
    if (!percent) continue;
    await work.db
      .insertInto('budgetAlerts')
      .values({ businessId, budgetId: id, month, percent, spent })
      .onConflict((key) => key.columns(['businessId', 'budgetId', 'month']).doUpdateSet({ percent, spent }))
      .execute();
    const values = { name: label, month: { month }, amount: { money: line.amount } };
    await notify(work, percent === 100 ? allSpent : nearlySpent, businessId, { rowId: id, values });
  }
}

/** It goes by the clock, so a save pays nothing for it, and it makes no difference how the spending came about. */
export const watchBudgets: Job = {
  name: 'watch-budgets',
  every: 9000,
  async run(services, signal) {
    // Some zone is already in tomorrow. A log counts in the month of its own business's date.
    const days = [-LATE_DAYS, 0, 1].map((offset) => localDate(services.now() + offset * DAY, 'UTC'));
    for (const month of new Set(days.map(monthKey))) {
      for (const [businessId, ids] of await findUntold(services, month)) {
        if (signal?.aborted) return;
        const actor = await findOwnerActor(services.database.read, businessId);
        if (actor) await transact({ services, actor }, (work) => tell(work, month, ids));
      }
    }
  },
};

/** A budget that is moved to another fleet or vehicle forgets its alerts, which were about other spending. */
export const alertHooks = defineHooks(budgets, {
  async afterWrite(work, { id, before, values }) {
    if (before && (values.fleetId !== undefined || values.vehicleId !== undefined))
      await deleteFrom(work, 'budgetAlerts').where('budgetId', '=', id).execute();
  },
});
