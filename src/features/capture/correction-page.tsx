import LockClockOutlined from '@mui/icons-material/LockClockOutlined';
import Box from '@mui/material/Box';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { MessageView } from '@/components/message-view';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { PhotosPanel } from '@/crud/detail/photos-panel';
import { RowLoader } from '@/crud/pages/row-loader';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import type { ReceiptFigure } from '@/domain/fuel/receipt';
import { returnPathIn } from '@/client/return-path';
import { useApiQuery } from '@/hooks/use-api';
import { useMay } from '@/hooks/use-may';
import { fuelLogs } from '@/resources/fuel-logs';
import { whyClosed } from '@/schema/access';
import type { AnyRow } from '@/schema/row';
import { LogFormView } from './form/log-form-view';
import { useCorrection } from './form/use-correction';
import { NarrowPage } from './narrow-page';

function CorrectionForm({ log, workedOut }: { log: AnyRow; workedOut?: ReceiptFigure }): ReactNode {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  const back = returnPathIn(useLocation().search) ?? rowRoute(fuelLogs, log.id);
  const { form, save, sending, progress } = useCorrection(log, workedOut, back);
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
  // If the request fails, the form opens all the same: it works out no figure, and Save asks about any that disagree.
  if (isOpen && !context.state.isFetchedAfterMount) return <Spinner />;
  if (isOpen) return <CorrectionForm log={log} workedOut={context.data?.workedOut ?? undefined} />;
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
