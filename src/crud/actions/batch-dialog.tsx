import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { ConfirmDialog, type ConfirmDialogProps } from '@/components/confirm-dialog';
import { Modal } from '@/components/modal';
import { useWording } from '@/crud/use-wording';
import type { Resource } from '@/schema/resource';
import type { Batch } from './use-batch';

interface BatchDialogProps extends Omit<ConfirmDialogProps, 'open' | 'busy'> {
  resource: Resource;
  batch: Batch;
}

/** Asks, shows progress, and then lists the rows that were refused, each with its reason. */
export function BatchDialog({ resource, batch, children, ...dialog }: BatchDialogProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const { progress, failures } = batch;

  if (failures.length > 0) {
    const done = <ActionButton action="done" onClick={dialog.onClose} />;
    return (
      <Modal open compact maxWidth="xs" title={dialog.title} onClose={dialog.onClose} actions={done}>
        <Alert severity="error">
          <AlertTitle>{t('crud.bulk.failed', { count: failures.length })}</AlertTitle>
          <Box component="ul" sx={{ m: 0, pl: 2 }}>
            {failures.map(({ row, problem }) => (
              <li key={row.id}>
                <strong>{wording.title(row)}:</strong> {wording.problem(problem)}
              </li>
            ))}
          </Box>
        </Alert>
      </Modal>
    );
  }
  return (
    <ConfirmDialog open busy={progress !== undefined} {...dialog}>
      {children}
      {Boolean(progress) && (
        <LinearProgress variant="determinate" value={progress} aria-label={t('crud.bulk.progress')} />
      )}
    </ConfirmDialog>
  );
}
