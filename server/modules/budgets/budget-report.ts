import { sql, type RawBuilder } from 'kysely';
import { forecastOf, type BudgetLine } from '@/domain/budget';
import { fromThousandths } from '@/domain/units';
import { budgets } from '@/resources/budgets';
import { fuelLogs } from '@/resources/fuel-logs';
import { can, scopeFor } from '@/schema/access';
import { hydrate } from '@server/crud/hydrate';
import { todayOf, type Reader } from '@server/crud/reader';
import { scopeCondition, scopedRows, type Condition } from '@server/crud/rows';

/** Whether a row of `budgets` applies to a month. */
export function isInForce(month: string): Condition {
  return sql`budgets.archived = 0 and "startMonth" <= ${month} and coalesce("endMonth", ${month}) >= ${month}`;
}

/** What has been spent against a row of `budgets` in a month, from those roll-ups that pass `seen`. */
export function spentIn(month: string, seen: Condition = sql`1 = 1`): RawBuilder<number> {
  const cost = (split: Condition): RawBuilder<number> => sql`(
    select coalesce(sum(cost), 0) from "rollUps"
    where "businessId" = budgets."businessId" and span = 'month' and period = ${month} and ${split} and ${seen})`;
  return sql`case when budgets."vehicleId" is null
    then ${cost(sql`grain = 'state' and "fleetId" = coalesce(budgets."fleetId", "fleetId")`)}
    else ${cost(sql`grain = 'vehicleId' and key = budgets."vehicleId"`)} end`;
}

/** The reader's budgets of a month, against the logs that they may read: the business's, then fleets', then vehicles'. */
export async function findBudgets(reader: Reader, month: string): Promise<BudgetLine[]> {
  const { actor } = reader;
  if (!can(budgets, actor, 'read')) return [];
  const seen = scopeCondition(reader, fuelLogs, scopeFor(fuelLogs, actor.role, 'read'));
  const stored = await scopedRows(reader, budgets)
    .selectAll()
    .select(spentIn(month, seen).as('spent'))
    .where(isInForce(month))
    .orderBy('id')
    .execute();
  const lines = (await hydrate(reader, budgets, stored)).map((row, index): BudgetLine => {
    const { id, fleetId, vehicleId, amount } = row as unknown as BudgetLine;
    const spent = Number(stored[index]?.spent);
    return {
      ...{ id, fleetId, vehicleId, amount },
      label: row.labels[fleetId ?? vehicleId ?? ''] ?? actor.business.name,
      spent: fromThousandths(spent),
      forecast: fromThousandths(Math.round(forecastOf(spent, month, todayOf(reader)))),
    };
  });
  const depth = ({ fleetId, vehicleId }: BudgetLine): number => (vehicleId ? 2 : fleetId ? 1 : 0);
  return lines.sort((one, other) => depth(one) - depth(other) || one.label.localeCompare(other.label, 'en'));
}
