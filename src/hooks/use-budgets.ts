import { useTranslation } from 'react-i18next';
import type { BudgetLine } from '@/domain/budget';
import { daysOfMonth } from '@/domain/closing';
import { periodName } from '@/domain/period-name';
import { budgets } from '@/resources/budgets';
import { fuelLogs } from '@/resources/fuel-logs';
import { routeOf } from '@/schema/resource';
import { useApiQuery, type ApiQuery } from './use-api';
import { useFormat } from './use-format';
import { useMay } from './use-may';

interface Budgets extends ApiQuery<'GET ./report/budget'> {
  title: string;
  /** What `BudgetProgress` takes. */
  propsOf: (line: BudgetLine) => { line: BudgetLine; money: (amount: number) => string; to?: string };
}

/** The viewer's budgets of a month, kept current. Without the right to them there is no `data`. */
export function useBudgets(month: string): Budgets {
  const { t, i18n } = useTranslation();
  const format = useFormat();
  const mayOpenLogs = useMay(fuelLogs, 'list');
  const query = useApiQuery(
    'GET ./report/budget',
    { query: { month } },
    { live: [budgets.name, fuelLogs.name], cachedWith: budgets.name, enabled: useMay(budgets, 'list') },
  );
  const days = daysOfMonth(month);

  function logsOf({ fleetId, vehicleId }: BudgetLine): string {
    const filter = {
      from: days.startDate,
      to: days.endDate,
      ...(fleetId && { fleetId }),
      ...(vehicleId && { vehicleId }),
    };
    return `${routeOf(fuelLogs)}?${new URLSearchParams(filter)}`;
  }

  return {
    ...query,
    title: t('budgets.title', { month: periodName(days, i18n.language) }),
    propsOf: (line) => ({
      line,
      money: (amount) => format.measure('cost', amount),
      to: mayOpenLogs ? logsOf(line) : undefined,
    }),
  };
}
