import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PageHeader } from '@/components/page-header';
import { RowPicker } from '@/crud/inputs/row-picker';
import { CopyLinkButton } from '@/crud/list/copy-link-button';
import { LoadFailure } from '@/crud/list/list-states';
import { PeriodFilter } from '@/crud/list/period-filter';
import { UnreadParameters } from '@/crud/list/unapplied-notice';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import { hasPrevious, isPreviousPartial, type Dashboard } from '@/domain/fuel/dashboard';
import { PLANS } from '@/domain/plans';
import { hasModule } from '@/domain/roles';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { fleets } from '@/resources/fleets';
import { BudgetOffer, MoneyAnswers, NeedsYou } from './answers';
import { EmptyPeriod } from './empty-period';
import { DailyExpense, MonthlyExpense } from './expense-charts';
import { KeyFigures, MoreFigures, OtherAssets } from './figures';
import { FuelTypes } from './fuel-types';
import { Rankings } from './rankings';
import { isAtLimit, StepRow } from './step-row';
import { useAnswers, type Answers } from './use-answers';
import { useCalendarNames } from './use-calendar-names';
import { useDashboard, type DashboardState } from './use-dashboard';
import { useFirstSteps, type FirstStepsState, type Step } from './use-first-steps';
import { useLinks } from './use-links';
import { VehicleTable } from './vehicle-table';

interface FirstStepsProps {
  steps: Step[];
  /** Absent when the page has nothing else to show, so the steps cannot be hidden. */
  onHide?: () => void;
}

/** What is left to do in setting a business up. */
function FirstSteps({ steps, onHide }: FirstStepsProps): ReactElement {
  const { t } = useTranslation();
  const { plan } = useBusiness();
  const viewer = useViewer();
  const left = steps.filter(({ isDone }) => !isDone);
  // Fleets are of no use on a plan that allows only one user.
  const isAlone = left.some((step) => step.name === 'team' && isAtLimit(step, plan));
  const next = left.find(({ name }) => !isAlone || (name !== 'team' && name !== 'fleets'));
  const canChangePlan = viewer.owner && hasModule(viewer, 'pricing') && PLANS[plan].limits.vehicles !== null;
  const actions = (
    <>
      {canChangePlan && !onHide && (
        <Button size="small" component={Link} to="/pricing">
          {t('business.plan.change')}
        </Button>
      )}
      {onHide && (
        <Button size="small" onClick={onHide}>
          {t('dashboard.start.hide')}
        </Button>
      )}
    </>
  );
  return (
    <Panel title={t('dashboard.start.title')} actions={actions}>
      {!onHide && (
        <Typography color="text.secondary" sx={{ mt: -1, mb: 2 }}>
          {t('dashboard.start.message')}
        </Typography>
      )}
      <Box component="ol" sx={{ m: 0, mb: -2, p: 0 }}>
        {(onHide ? left : steps).map((step) => (
          <StepRow key={step.name} step={step} number={steps.indexOf(step) + 1} isNext={step === next} />
        ))}
      </Box>
    </Panel>
  );
}

const COLUMN = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };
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
  const { hasFleets } = useBusiness();
  return (
    <Box role="search" sx={FILTERS}>
      <PeriodFilter range={selection} onChange={change} />
      {hasFleets && (
        <RowPicker
          dense
          withArchived
          target={fleets.name}
          ids={selection.fleetId ? [selection.fleetId] : []}
          onChange={([fleetId]) => change({ fleetId })}
          presentation={{ label: t('fields.fleetId') }}
        />
      )}
      {!isPhone && <CopyLinkButton />}
    </Box>
  );
}

function Compared({ dashboard }: { dashboard: Dashboard }): string {
  const { t } = useTranslation();
  const format = useFormat();
  const names = useCalendarNames();
  if (!hasPrevious(dashboard)) return names.period(dashboard.period);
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
  answers: Answers;
}

function Sections({ dashboard, state, start, answers }: SectionsProps): ReactElement {
  const { fleetId } = state.selection;
  const props = { dashboard, links: useLinks(dashboard.period, fleetId) };
  const hasLogs = dashboard.totals.logs > 0;
  const isNew = dashboard.lastLogDate === null && !fleetId;
  const hasSeveralFuels = dashboard.byFuelType.filter(({ cost }) => cost > 0).length > 1;
  const isGuided = start.steps.length > 0 && !fleetId;
  return (
    <Box
      aria-busy={state.isStale}
      sx={{ ...COLUMN, opacity: state.isStale ? 0.6 : 1, transition: 'opacity 0.2s' }}
    >
      {isGuided && <FirstSteps steps={start.steps} onHide={isNew ? undefined : start.hide} />}
      <MoneyAnswers {...answers} />
      {hasLogs && <KeyFigures {...props} />}
      {hasLogs && <BudgetOffer {...answers} />}
      <NeedsYou fleetId={fleetId} />
      {!hasLogs && !(isNew && isGuided) && <EmptyPeriod dashboard={dashboard} onChange={state.change} />}
      {hasLogs && (
        <>
          <Box sx={hasSeveralFuels ? pair('minmax(0, 2fr) minmax(0, 1fr)') : COLUMN}>
            <DailyExpense {...props} />
            {hasSeveralFuels && <FuelTypes {...props} />}
          </Box>
          <VehicleTable {...props} />
          <Box sx={pair('repeat(2, minmax(0, 1fr))')}>
            <MoreFigures {...props} />
            <MonthlyExpense {...props} />
          </Box>
          <OtherAssets {...props} />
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
  const answers = useAnswers(state.selection);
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
      <UnreadParameters read={state.selection} />
      {state.error && <LoadFailure error={state.error} onRetry={state.retry} />}
      {dashboard && !start.isLoading && !answers.isLoading ? (
        <Sections dashboard={dashboard} state={state} start={start} answers={answers} />
      ) : (
        !state.error && <Placeholder />
      )}
    </>
  );
}
