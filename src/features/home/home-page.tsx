import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import { useContext, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '@/components/page-header';
import { HomePanelsContext } from '@/crud/extensions/home-panels';
import { Slot } from '@/crud/extensions/slot';
import { RowPicker } from '@/crud/inputs/row-picker';
import { CopyLinkButton } from '@/crud/list/copy-link-button';
import { LoadFailure } from '@/crud/list/list-states';
import { PeriodFilter } from '@/crud/list/period-filter';
import { useIsPhone } from '@/crud/use-is-phone';
import { isPreviousPartial, type Dashboard } from '@/domain/fuel/dashboard';
import { useFormat } from '@/hooks/use-format';
import { fleets } from '@/resources/fleets';
import { EmptyPeriod } from './empty-period';
import { DailyExpense, MonthlyExpense } from './expense-charts';
import { KeyFigures, MoreFigures } from './figures';
import { FirstSteps } from './first-steps';
import { FuelTypes } from './fuel-types';
import { Rankings } from './rankings';
import { useCalendarNames } from './use-calendar-names';
import { useDashboard, type DashboardState } from './use-dashboard';
import { useFirstSteps, type FirstStepsState } from './use-first-steps';
import { useLinks } from './use-links';
import { VehicleTable } from './vehicle-table';

const COLUMN = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };
const ATTENTION = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  '& > *': { flex: '1 1 420px', minWidth: 0 },
  '&:empty': { display: 'none' },
};
const FILTERS = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1.25,
  width: { xs: 1, sm: 'auto' },
  mt: { xs: 0.5, sm: 0 },
  '&& > div': { flex: { xs: '1 1 140px', sm: 'none' }, width: { xs: 'auto', sm: 184 }, minWidth: 0 },
};

function pair(columns: string): object {
  return { ...COLUMN, gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: columns } };
}

function Filters({ selection, change }: DashboardState): ReactElement {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  return (
    <Box role="search" sx={FILTERS}>
      <PeriodFilter range={selection} onChange={change} />
      <RowPicker
        dense
        withArchived
        target={fleets.name}
        ids={selection.fleetId ? [selection.fleetId] : []}
        onChange={([fleetId]) => change({ fleetId })}
        presentation={{ label: t('fields.fleetId') }}
      />
      {!isPhone && <CopyLinkButton />}
    </Box>
  );
}

function Compared({ dashboard }: { dashboard: Dashboard }): string {
  const { t } = useTranslation();
  const format = useFormat();
  const names = useCalendarNames();
  return t(isPreviousPartial(dashboard) ? 'dashboard.comparedInPart' : 'dashboard.compared', {
    period: names.period(dashboard.period),
    previous: names.period(dashboard.previousPeriod),
    date: format.date(dashboard.firstLogDate),
  });
}

function Placeholder(): ReactElement {
  const { t } = useTranslation();
  return (
    <Box role="progressbar" aria-label={t('common.loading')} sx={COLUMN}>
      <Skeleton variant="rounded" height={128} />
      <Skeleton variant="rounded" height={356} />
    </Box>
  );
}

interface SectionsProps {
  dashboard: Dashboard;
  state: DashboardState;
  start: FirstStepsState;
}

function Sections({ dashboard, state, start }: SectionsProps): ReactElement {
  const { fleetId } = state.selection;
  const props = { dashboard, links: useLinks(dashboard.period, fleetId) };
  const hasLogs = dashboard.totals.logs > 0;
  const isNew = dashboard.lastLogDate === null && !fleetId;
  const isGuided = start.steps.length > 0 && !fleetId;
  return (
    <Box
      aria-busy={state.isStale}
      sx={{ ...COLUMN, opacity: state.isStale ? 0.6 : 1, transition: 'opacity 0.2s' }}
    >
      {isGuided && <FirstSteps steps={start.steps} onHide={isNew ? undefined : start.hide} />}
      {hasLogs && <KeyFigures {...props} />}
      <Box sx={ATTENTION}>
        <Slot parts={useContext(HomePanelsContext)} props={{ fleetId }} />
      </Box>
      {!hasLogs && !(isNew && isGuided) && <EmptyPeriod dashboard={dashboard} onChange={state.change} />}
      {hasLogs && (
        <>
          <Box sx={pair('minmax(0, 2fr) minmax(0, 1fr)')}>
            <DailyExpense {...props} />
            <FuelTypes {...props} />
          </Box>
          <VehicleTable {...props} />
          <Box sx={pair('repeat(2, minmax(0, 1fr))')}>
            <MoreFigures {...props} />
            <MonthlyExpense {...props} />
          </Box>
          <Rankings {...props} />
        </>
      )}
    </Box>
  );
}

export function HomePage(): ReactElement {
  const { t } = useTranslation();
  const state = useDashboard();
  const dashboard = state.data;
  const isNew = dashboard?.lastLogDate === null && !state.selection.fleetId && !state.isStale;
  const start = useFirstSteps(
    dashboard && (dashboard.lastLogDate !== null || state.selection.fleetId !== undefined),
  );

  return (
    <>
      <PageHeader
        title={t('dashboard.title')}
        subtitle={
          !isNew && (
            <Box sx={{ minHeight: 20, '&::first-letter': { textTransform: 'uppercase' } }}>
              {dashboard && <Compared dashboard={dashboard} />}
            </Box>
          )
        }
        actions={!isNew && <Filters {...state} />}
      />
      {state.error && <LoadFailure error={state.error} onRetry={state.retry} />}
      {dashboard && !start.isLoading ? (
        <Sections dashboard={dashboard} state={state} start={start} />
      ) : (
        !state.error && <Placeholder />
      )}
    </>
  );
}
