import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { BudgetProgress } from '@/components/budget-progress';
import type { ListProps, RowProps } from '@/crud/extensions/extension';
import { countFilters } from '@/crud/list/list-query';
import { LoadFailure } from '@/crud/list/list-states';
import { useToday } from '@/crud/list/periods';
import { Panel } from '@/crud/panel';
import { addMonths, isCalendarDate } from '@/domain/calendar';
import { monthKey } from '@/domain/closing';
import { useBudgets } from '@/hooks/use-budgets';
import type { Budget } from '@/resources/budgets';

const LINES = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(280px, 100%), 1fr))',
  gap: '24px 40px',
};
const STEPS = [
  [-1, 'budgets.previous', ChevronLeft],
  [1, 'budgets.next', ChevronRight],
] as const;

/** A month's budgets, or the one with this `id`, and the way to the months beside it. */
function MonthPanel({ first, id }: { first: string; id?: string }): ReactElement {
  const { t } = useTranslation();
  const [month, setMonth] = useState(first);
  const { data, title, propsOf, error, retry, isStale } = useBudgets(month);
  const lines = data?.filter((line) => line.id === (id ?? line.id));
  const steps = STEPS.map(([step, label, Icon]) => (
    <IconButton
      key={step}
      size="small"
      aria-label={t(label)}
      onClick={() => setMonth(monthKey(addMonths(`${month}-01`, step)))}
    >
      <Icon />
    </IconButton>
  ));
  return (
    <Panel title={title} actions={steps}>
      {error && <LoadFailure error={error} onRetry={retry} />}
      {!lines && !error && <Skeleton variant="rounded" height={96} />}
      {lines?.length === 0 && <Typography color="text.secondary">{t('budgets.noneInMonth')}</Typography>}
      <Box aria-busy={isStale} sx={{ ...(!id && LINES), opacity: isStale ? 0.6 : 1 }}>
        {lines?.map((line) => (
          <BudgetProgress key={line.id} {...propsOf(line)} large={id !== undefined} />
        ))}
      </Box>
    </Panel>
  );
}

/** Above the list, unless that is empty or narrowed. */
export function AllOfMonth({ query }: ListProps): ReactNode {
  const month = monthKey(useToday());
  const hasSome = useBudgets(month).data?.length;
  if (!hasSome || query.q || countFilters(query) > 0) return null;
  return (
    <Box sx={{ mb: 2 }}>
      <MonthPanel first={month} />
    </Box>
  );
}

/** It opens at the month that a notice's link names, or else at the budget's nearest to today. */
export function OneOfMonth({ row }: RowProps<Budget>): ReactElement {
  const linked = useSearchParams()[0].get('month') ?? '';
  const now = monthKey(useToday());
  const [, nearest = now] = [row.startMonth, now, row.endMonth ?? '9999'].sort();
  const first = isCalendarDate(`${linked}-01`) ? linked : nearest;
  return <MonthPanel key={`${row.id} ${first}`} first={first} id={row.id} />;
}
