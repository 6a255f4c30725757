import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { hasArchive } from '@/crud/rights';
import { useWording } from '@/crud/use-wording';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { BatchDialog } from './batch-dialog';
import { useBatch } from './use-batch';
import { useRowWrites, type Outcome } from './use-row-writes';

interface RemovalDialogProps {
  resource: Resource;
  /** Archived rows are restored; others are deleted, or archived when they have history. */
  rows: AnyRow[];
  onClose: () => void;
  onDone?: (outcomes: Outcome[]) => void;
}

export function RemovalDialog({ resource, rows, onClose, onDone }: RemovalDialogProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const writes = useRowWrites(resource);
  const batch = useBatch(resource, (outcomes) => {
    onClose();
    onDone?.(outcomes);
  });
  const [first] = rows;
  const isRestoring = first?.archived === true;
  const title = isRestoring ? 'restoreTitle' : 'title';
  const explanation = resource.alwaysArchives ? 'kept' : hasArchive(resource) ? 'explanation' : 'final';

  return (
    <BatchDialog
      resource={resource}
      batch={batch}
      title={
        first && rows.length === 1
          ? t(`crud.removal.${title}`, { name: wording.title(first) })
          : t(`crud.removal.${title}Many`, { count: rows.length })
      }
      message={t(`crud.removal.${isRestoring ? 'restoreExplanation' : explanation}`)}
      confirmLabel={t(isRestoring ? 'crud.restore' : 'common.actions.delete')}
      danger={!isRestoring}
      onConfirm={() => void batch.run(rows, isRestoring ? writes.restore : writes.remove)}
      onClose={onClose}
    />
  );
}
