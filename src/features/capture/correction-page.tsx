import LockClockOutlined from '@mui/icons-material/LockClockOutlined';
import Box from '@mui/material/Box';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { ErrorView } from '@/components/error-view';
import { MessageView } from '@/components/message-view';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { PhotosPanel } from '@/crud/detail/photos-panel';
import { RowLoader } from '@/crud/pages/row-loader';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { returnPathIn } from '@/client/return-path';
import { useApiQuery } from '@/hooks/use-api';
import { useMay } from '@/hooks/use-may';
import { fuelLogs } from '@/resources/fuel-logs';
import { whyClosed } from '@/schema/access';
import type { AnyRow } from '@/schema/row';
import { LogFormView } from './form/log-form-view';
import { useCorrection, type CorrectionContext } from './form/use-correction';
import { NarrowPage } from './narrow-page';

function CorrectionForm({ log, context }: { log: AnyRow; context: CorrectionContext }): ReactNode {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs, log);
  const back = returnPathIn(useLocation().search) ?? rowRoute(fuelLogs, log.id);
  const { form, save, sending, progress } = useCorrection(log, context, back);
  const facts = [
    log.labels[String(log.vehicleId)],
    wording.option('kind', String(log.kind)),
    wording.title(log),
  ];
  return (
    <NarrowPage>
      <UnsavedChangesGuard when={form.isDirty && !sending} />
      <PageHeader title={t('capture.correction.title')} subtitle={facts.join(' · ')} back={back} />
      <Box sx={{ mb: 3, '&:empty': { display: 'none' } }}>
        <PhotosPanel resource={fuelLogs} row={log} />
      </Box>
      <LogFormView
        form={form}
        onSave={(reason) => void save(reason)}
        upload={
          sending && {
            progress,
            message: t('capture.correction.sending'),
            stopLabel: t('common.actions.cancel'),
            stop: () => sending.abort(),
          }
        }
      />
    </NarrowPage>
  );
}

function Correction({ log }: { log: AnyRow }): ReactNode {
  const { t } = useTranslation();
  const closed = whyClosed(fuelLogs, log);
  const [isOpen] = useState(useMay(fuelLogs, 'edit', log) && !closed);
  const context = useApiQuery(
    'GET ./vehicle/fuel-log/:id/context',
    { params: { id: log.id } },
    { enabled: isOpen },
  );
  if (isOpen && !context.state.isFetchedAfterMount) return <Spinner />;
  if (isOpen && context.data) return <CorrectionForm log={log} context={context.data} />;
  // Without its vehicle, the form would not know which unit the reading is typed in.
  if (isOpen) return <ErrorView message={context.error?.message} onRetry={context.retry} />;
  return (
    <MessageView
      icon={<LockClockOutlined fontSize="large" />}
      title={t('capture.correction.closed')}
      message={t(closed ? `errors.${closed}` : 'capture.correction.tooLate')}
    >
      <ActionButton action="back" to={rowRoute(fuelLogs, log.id)} />
    </MessageView>
  );
}

export function CorrectionPage(): ReactNode {
  return (
    <RowLoader resource={fuelLogs} once>
      {(log) => <Correction log={log} />}
    </RowLoader>
  );
}
