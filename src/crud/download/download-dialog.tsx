import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { Modal } from '@/components/modal';
import { ProgressLine } from '@/components/progress-line';
import { useDebounced } from '@/crud/use-debounced';
import type { Download } from './use-download';

/** A download's progress, and the way to stop it. One that is over at once shows nothing. */
export function DownloadDialog({ download }: { download: Download }): ReactElement | null {
  const { t } = useTranslation();
  const isLasting = useDebounced(download.isBusy);
  if (!download.isBusy || !isLasting) return null;
  return (
    <Modal
      open
      compact
      busy
      maxWidth="xs"
      title={t('exporting.progress.title')}
      onClose={download.cancel}
      actions={<ActionButton action="cancel" onClick={download.cancel} />}
    >
      <ProgressLine label={t('exporting.progress.label')} fraction={download.fraction} />
    </Modal>
  );
}
