import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import SwapHoriz from '@mui/icons-material/SwapHoriz';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import MenuItem from '@mui/material/MenuItem';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { MessageView } from '@/components/message-view';
import { NamedIcon } from '@/components/named-icon';
import { PageHeader } from '@/components/page-header';
import { DownloadDialog } from '@/crud/download/download-dialog';
import { useDownload } from '@/crud/download/use-download';
import { FilterBar } from '@/crud/list/filter-bar';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { PERIODS } from '@/crud/list/periods';
import { ViewsMenu } from '@/crud/list/views-menu';
import { ReportsLock } from '@/crud/reports-lock';
import { PIVOT_MEASURES } from '@/domain/fuel/pivot';
import { appliesTo } from '@/domain/fuel/shown-measures';
import { planHas } from '@/domain/plans';
import { useBusiness } from '@/hooks/business-context';
import { PivotChart } from './pivot-chart';
import { PivotTable } from './pivot-table';
import { useAnalysis, type Analysis } from './use-analysis';

const CHOICES = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1.25,
  p: { xs: 1.5, sm: 2 },
  '&& > .MuiTextField-root': { flex: '1 1 120px', minWidth: 0, maxWidth: { sm: 280 } },
};

function Choices({ keys, allKeys, measure, measureOf, pivot, change }: Analysis): ReactElement {
  const { t } = useTranslation();
  const groupBy = keys.map(({ name }) => name);
  const totals = pivot.data?.totals ?? {};
  const measures = PIVOT_MEASURES.filter(
    (name) => name === 'overpaid' || name === measure.name || appliesTo(totals, name),
  );

  function keyChoice(at: number): ReactElement {
    // Choosing the key that is in the other place has the two change places.
    const choose = (name: string): string[] =>
      groupBy[1 - at] === name
        ? groupBy.toReversed()
        : Object.assign([...groupBy], { [at]: name }).filter(Boolean);
    return (
      <TextField
        select
        size="small"
        label={t(at === 0 ? 'analysis.groupBy' : 'analysis.thenBy')}
        value={groupBy[at] ?? ''}
        onChange={({ target }) => change({ groupBy: choose(target.value) })}
      >
        {at > 0 && <MenuItem value="">{t('analysis.nothing')}</MenuItem>}
        {allKeys
          .filter(
            ({ name, isOffered }) =>
              (isOffered || groupBy.includes(name)) && (at === 0 || name !== groupBy[0]),
          )
          .map(({ name, label }) => (
            <MenuItem key={name} value={name}>
              {label}
            </MenuItem>
          ))}
      </TextField>
    );
  }

  return (
    <Paper variant="outlined" sx={CHOICES}>
      <TextField
        select
        size="small"
        label={t('analysis.measure')}
        value={measure.name}
        onChange={({ target }) => change({ measure: target.value })}
        sx={{ '&&&': { flexBasis: { xs: '100%', sm: 120 } } }}
      >
        {measures.map((name) => (
          <MenuItem key={name} value={name}>
            {measureOf(name).label}
          </MenuItem>
        ))}
      </TextField>
      {keyChoice(0)}
      {keyChoice(1)}
      {keys.length > 1 && (
        <IconButton
          aria-label={t('analysis.swap')}
          onClick={() => change({ groupBy: groupBy.toReversed() })}
          sx={{ mx: -0.5 }}
        >
          <SwapHoriz />
        </IconButton>
      )}
    </Paper>
  );
}

function Result({ analysis }: { analysis: Analysis }): ReactNode {
  const { t } = useTranslation();
  const { keys, measure, request } = analysis;
  const { data: pivot, error, retry, state } = analysis.pivot;
  if (error)
    return error.statusCode === 400 ? (
      <Alert severity="warning">{error.message}</Alert>
    ) : (
      <LoadFailure error={error} onRetry={retry} />
    );
  if (!pivot || !keys[0]) return state.fetchStatus !== 'idle' && <LoadingRows />;
  if (pivot.rows.length === 0) {
    const icon = <NamedIcon name="report" fontSize="large" />;
    return (
      <MessageView
        level="h2"
        icon={icon}
        title={t('analysis.empty.title')}
        message={t('analysis.empty.message')}
      />
    );
  }
  return (
    <>
      <PivotChart analysis={analysis} pivot={pivot} />
      <PivotTable
        key={[measure.name, ...request.groupBy].join()}
        analysis={analysis}
        pivot={pivot}
        down={keys[0]}
      />
    </>
  );
}

function Workbench(): ReactElement {
  const { t } = useTranslation();
  const analysis = useAnalysis();
  const { list, request, measure, pivot, unknown, change } = analysis;
  const download = useDownload();
  const excel = (
    <Button
      variant="outlined"
      startIcon={<FileDownloadOutlined />}
      aria-label={t('reports.downloadAs', { format: t('reports.formats.xlsx') })}
      disabled={!pivot.data?.rows.length}
      onClick={() =>
        download.start('GET ./report/pivot/excel', { query: { ...request, measure: measure.name } })
      }
    >
      {t('reports.formats.xlsx')}
    </Button>
  );
  return (
    <>
      <PageHeader title={t('analysis.title')} actions={excel} />
      <ModuleTabs module="reports" />
      <FilterBar list={list} lead={<ViewsMenu list={list} grouped usual={{ groupBy: request.groupBy }} />} />
      <Stack spacing={2}>
        {unknown.length > 0 && (
          <Alert severity="warning" onClose={() => change({})} closeText={t('common.actions.done')}>
            {t('analysis.unknown', { names: unknown.join(', ') })}
          </Alert>
        )}
        <Choices {...analysis} />
        <Result analysis={analysis} />
      </Stack>
      <DownloadDialog download={download} />
    </>
  );
}

export function AnalysisPage(): ReactElement {
  const { t } = useTranslation();
  const { search } = useLocation();
  if (!planHas(useBusiness().plan, 'reports')) return <ReportsLock title={t('analysis.title')} />;
  if (search) return <Workbench />;
  // The first question is in the URL like any other, so that a view or a link made from it holds it.
  const [from, to] = PERIODS.last12Months;
  return (
    <Navigate
      replace
      to={{ search: String(new URLSearchParams({ from, to, groupBy: 'vehicleId', measure: 'cost' })) }}
    />
  );
}
