import PictureAsPdfOutlined from '@mui/icons-material/PictureAsPdfOutlined';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Tooltip from '@mui/material/Tooltip';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { DownloadDialog } from '@/crud/download/download-dialog';
import { CopyLinkButton } from '@/crud/list/copy-link-button';
import { LoadFailure } from '@/crud/list/list-states';
import { localDate, presetPeriod } from '@/domain/calendar';
import { periodName } from '@/domain/period-name';
import { planHas } from '@/domain/plans';
import { useBusiness } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { NoAccess } from './no-access';
import { ReportBar } from './report-bar';
import { ReportView } from './report-view';
import { useReport } from './use-report';
import { useReportFiles, type ReportFiles } from './use-report-files';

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
  return planHas(useBusiness().plan, 'reports') ? <Reports /> : <NoAccess />;
}
