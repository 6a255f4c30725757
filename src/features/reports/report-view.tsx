import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageView } from '@/components/message-view';
import { NamedIcon } from '@/components/named-icon';
import { MOST_PDF_LOGS, type FuelReport } from '@/domain/fuel/report';
import { Expenses } from './expenses';
import { Totals } from './totals';
import { searchOf, type ReportState, type Selection } from './use-report';
import { Vehicles } from './vehicles';

const EVERYTHING: Selection = {
  from: '',
  to: '',
  fleetId: undefined,
  vehicleId: undefined,
  fuelType: undefined,
};

function NoLogs({ selection, change }: ReportState): ReactElement {
  const { t } = useTranslation();
  const isNarrowed = String(searchOf(selection)) !== String(searchOf(EVERYTHING));
  return (
    <MessageView
      level="h2"
      icon={<NamedIcon name="report" fontSize="large" />}
      title={t('reports.empty.title')}
      message={t(isNarrowed ? 'reports.empty.message' : 'dashboard.empty.never')}
    >
      {isNarrowed && (
        <Button variant="outlined" onClick={() => change(EVERYTHING)}>
          {t('reports.empty.showAll')}
        </Button>
      )}
    </MessageView>
  );
}

export function ReportView({ report, state }: { report: FuelReport; state: ReportState }): ReactElement {
  const { t } = useTranslation();
  const { selection, isStale } = state;
  const { logs, refills } = report.totals;
  if (logs === 0) return <NoLogs {...state} />;
  return (
    <Stack spacing={2} aria-busy={isStale} sx={{ opacity: isStale ? 0.6 : 1, transition: 'opacity 0.2s' }}>
      {logs > MOST_PDF_LOGS && (
        <Alert severity="info" role="note">
          {t('reports.summaryOnly', { count: logs, limit: MOST_PDF_LOGS })}
        </Alert>
      )}
      {selection.fuelType && (
        <Alert severity="info" role="note">
          {t('reports.fuelNote')}
        </Alert>
      )}
      <Totals report={report} />
      {refills > 0 && <Expenses report={report} />}
      <Vehicles vehicles={report.vehicles} selection={selection} />
    </Stack>
  );
}
