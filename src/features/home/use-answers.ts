import { useTranslation } from 'react-i18next';
import { STATEMENTS_ROUTE } from '@/client/statements';
import { useToday } from '@/crud/list/periods';
import type { BudgetLine } from '@/domain/budget';
import { monthKey } from '@/domain/closing';
import { useApiQuery } from '@/hooks/use-api';
import { useBudgets } from '@/hooks/use-budgets';
import { useMay } from '@/hooks/use-may';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { routeOf } from '@/schema/resource';
import type { Selection } from './use-dashboard';

/** Money that waits for a decision in one place. */
export interface Doubt {
  label: string;
  money: number;
  to: string;
}

export interface Answers {
  budgets: ReturnType<typeof useBudgets>;
  month: string;
  /** The widest budget first, and then those that are the most likely to be passed. */
  lines: BudgetLine[];
  /** Absent where they could not all be read, since a part would pass for the whole. */
  doubts: Doubt[] | undefined;
  isLoading: boolean;
}

/** What Home says first. The budget is that of the chosen month, or of this one where the period spans several. */
export function useAnswers({ from, to, fleetId }: Selection): Answers {
  const { t } = useTranslation();
  const today = useToday();
  const month = monthKey(from && to && monthKey(from) === monthKey(to) ? from : today);
  const budgets = useBudgets(month);
  const [mayReview, maySettle] = [useMay(fuelLogs, 'review'), useMay(charges, 'list')];
  const logs = useApiQuery(
    'GET ./review/count',
    { query: { fleetId } },
    { live: [fuelLogs.name], enabled: mayReview },
  );
  // A charge that differs has flagged its log, so a reviewer has it there already.
  const part = mayReview ? 'unlogged' : 'open';
  const bill = useApiQuery(
    'GET ./statement/rows',
    { query: { fleetId, part, pageSize: 1 } },
    { live: [charges.name], enabled: maySettle },
  );

  const query = (more = {}): string => {
    const parameters = new URLSearchParams({ ...more, ...(fleetId && { fleetId }) });
    return parameters.size > 0 ? `?${parameters}` : '';
  };
  const doubts: Doubt[] = [];
  if (logs.data?.count) {
    const to = `${routeOf(fuelLogs)}/review${query()}`;
    doubts.push({ label: t('budgets.doubt.logs'), money: logs.data.moneyAtStake, to });
  }
  if (bill.answer?.total) {
    const to = STATEMENTS_ROUTE + query({ part });
    doubts.push({ label: t(`budgets.doubt.${part}`), money: bill.answer.money, to });
  }

  const risk = (line: BudgetLine): number =>
    line.fleetId || line.vehicleId ? line.forecast / line.amount : Number.MAX_VALUE;
  return {
    budgets,
    month,
    lines: (budgets.data ?? [])
      .filter((line) => !fleetId || line.fleetId === fleetId)
      .sort((one, other) => risk(other) - risk(one)),
    doubts: logs.error || bill.error || !(mayReview || maySettle) ? undefined : doubts,
    isLoading: [budgets, logs, bill].some(({ state }) => state.isLoading),
  };
}
