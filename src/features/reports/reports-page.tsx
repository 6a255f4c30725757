import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import PictureAsPdfOutlined from '@mui/icons-material/PictureAsPdfOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import MenuItem from '@mui/material/MenuItem';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Tooltip from '@mui/material/Tooltip';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { serverNow } from '@/client/server-clock';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { DownloadDialog } from '@/crud/download/download-dialog';
import { systemDecimalMark, useDownload, type Download } from '@/crud/download/use-download';
import { RowPicker } from '@/crud/inputs/row-picker';
import { CopyLinkButton } from '@/crud/list/copy-link-button';
import { LoadFailure } from '@/crud/list/list-states';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { PeriodFilter } from '@/crud/list/period-filter';
import { UnreadParameters } from '@/crud/list/unapplied-notice';
import { ReportsLock } from '@/crud/reports-lock';
import { localDate, presetPeriod } from '@/domain/calendar';
import { FUEL_TYPES, measureOf } from '@/domain/fuel/fuel-types';
import { periodName } from '@/domain/period-name';
import { planHas } from '@/domain/plans';
import { useBusiness } from '@/hooks/business-context';
import { fleets } from '@/resources/fleets';
import { vehicles } from '@/resources/vehicles';
import { ReportView } from './report-view';
import { useReport, type ReportFilter, type ReportState } from './use-report';

const FILE_FORMATS = ['pdf', 'xlsx', 'csv'] as const;
type FileFormat = (typeof FILE_FORMATS)[number];

interface ReportFiles {
  download: Download;
  save: (format: FileFormat, filter: ReportFilter) => void;
}

function useReportFiles(): ReportFiles {
  const download = useDownload();
  const { start } = download;

  function save(format: FileFormat, query: ReportFilter): void {
    const { vehicleId } = query;
    if (format === 'pdf')
      start('GET ./report/fuel/pdf', { query: { ...query, generationDate: new Date().toISOString() } });
    else if (format === 'csv')
      start('GET ./report/fuel/csv', { query: { ...query, decimal: systemDecimalMark() } });
    else if (vehicleId) start('GET ./report/fuel-excel-report/:vehicleId', { params: { vehicleId }, query });
    else start('GET ./report/fuel-excel-report', { query });
  }

  return { download, save };
}

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap: 1.25 };
const FILTERS = {
  ...ROW,
  flex: '1000 1 640px',
  minWidth: 0,
  '&&&& > *': { flex: '1 1 140px', minWidth: 0, maxWidth: { md: 220 } },
};
const PICKERS = [
  ['fleetId', fleets.name],
  ['vehicleId', vehicles.name],
] as const;

/** What the report is about, and its files. */
function ReportBar({ state, files }: { state: ReportState; files: ReportFiles }): ReactElement {
  const { t } = useTranslation();
  const { hasFleets } = useBusiness();
  const { selection, filter, change, data } = state;
  // Electricity, gas and AdBlue are offered only to those who buy them.
  const bought = [selection, ...(data?.byFuelType ?? [])].map(({ fuelType }) => fuelType);
  const offered = FUEL_TYPES.filter((type) => measureOf(type) === 'volume' || bought.includes(type));
  return (
    <Paper variant="outlined" sx={{ ...ROW, p: { xs: 1.5, sm: 2 } }}>
      <Box role="search" sx={FILTERS}>
        <PeriodFilter range={selection} onChange={change} />
        {PICKERS.filter(([name]) => hasFleets || name !== 'fleetId').map(([name, target]) => (
          <RowPicker
            key={name}
            dense
            withArchived
            target={target}
            ids={[selection[name] ?? []].flat()}
            onChange={([id]) => change({ [name]: id })}
            presentation={{ label: t(`fields.${name}`) }}
          />
        ))}
        <TextField
          select
          size="small"
          label={t('reports.fuelType')}
          value={selection.fuelType ?? ''}
          onChange={({ target }) => change({ fuelType: FUEL_TYPES.find((type) => type === target.value) })}
        >
          <MenuItem value="">{t('reports.allFuels')}</MenuItem>
          {offered.map((type) => (
            <MenuItem key={type} value={type}>
              {t(`options.fuelType.${type}`)}
            </MenuItem>
          ))}
        </TextField>
      </Box>
      <Box role="group" aria-label={t('reports.download')} sx={{ display: 'flex', gap: 1, flex: '1 1 auto' }}>
        {FILE_FORMATS.map((format) => (
          <Button
            key={format}
            variant="outlined"
            startIcon={<FileDownloadOutlined />}
            aria-label={t('reports.downloadAs', { format: t(`reports.formats.${format}`) })}
            disabled={!filter}
            onClick={() => filter && files.save(format, filter)}
            sx={{ flex: { xs: 1, sm: 'none' }, minHeight: 40, px: { xs: 1, sm: 2 } }}
          >
            {t(`reports.formats.${format}`)}
          </Button>
        ))}
      </Box>
    </Paper>
  );
}

function MonthlyButton({ save }: ReportFiles): ReactElement {
  const { t, i18n } = useTranslation();
  const month = presetPeriod('previousMonth', localDate(serverNow(), useBusiness().timeZone));
  return (
    <Tooltip describeChild title={t('reports.monthlyHint')}>
      <Button variant="contained" startIcon={<PictureAsPdfOutlined />} onClick={() => save('pdf', month)}>
        {t('reports.monthly', { month: periodName(month, i18n.language) })}
      </Button>
    </Tooltip>
  );
}

function Reports(): ReactElement {
  const { t } = useTranslation();
  const state = useReport();
  const files = useReportFiles();
  const report = state.data;
  const actions = (
    <>
      <MonthlyButton {...files} />
      <CopyLinkButton />
    </>
  );
  return (
    <>
      <PageHeader title={t('reports.title')} actions={actions} />
      <ModuleTabs module="reports" />
      <UnreadParameters read={state.selection} />
      <Stack spacing={2}>
        <ReportBar state={state} files={files} />
        {state.error && <LoadFailure error={state.error} onRetry={state.retry} />}
        {!report && !state.error && <Spinner />}
        {report && state.filter && <ReportView report={report} state={state} />}
      </Stack>
      <DownloadDialog download={files.download} />
    </>
  );
}

export function ReportsPage(): ReactElement {
  const { t } = useTranslation();
  return planHas(useBusiness().plan, 'reports') ? <Reports /> : <ReportsLock title={t('reports.title')} />;
}
