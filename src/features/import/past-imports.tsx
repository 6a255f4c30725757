import Undo from '@mui/icons-material/Undo';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '@/components/status-chip';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { UndoImportDialog } from '@/crud/actions/undo-import-dialog';
import type { PastImport } from '@/domain/import/contract';
import { useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { charges } from '@/resources/charges';
import { PlainTable } from './plain-table';

const PAGE_SIZE = 10;

export function PastImports({ onUndone }: { onUndone: (id: string) => void }): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate();
  const format = useFormat();
  const [pageSize, setPageSize] = useState(PAGE_SIZE);
  const {
    data: imports,
    answer,
    error,
    retry,
  } = useApiQuery('GET ./import', { query: { pageSize } }, { refetchOnMount: 'always' });
  const [undoing, setUndoing] = useState<PastImport>();

  function standing(past: PastImport): ReactNode {
    if (past.undoneAt) return <StatusChip label={t('importing.past.undone')} />;
    if (!past.canUndo) return null;
    return (
      <Button
        size="small"
        startIcon={<Undo />}
        aria-label={`${t('importing.past.undo')}: ${past.fileName}`}
        onClick={() => setUndoing(past)}
      >
        {t('importing.past.undo')}
      </Button>
    );
  }

  return (
    <Panel title={t('importing.past.title')}>
      {error ? <LoadFailure error={error} onRetry={retry} /> : !imports && <LoadingRows count={2} />}
      {imports?.length === 0 && <Typography color="text.secondary">{t('importing.past.empty')}</Typography>}
      {imports && imports.length > 0 && (
        <PlainTable
          label={t('importing.past.title')}
          rows={imports}
          columns={[
            { label: t('fields.file'), render: ({ fileName }) => <strong>{fileName}</strong> },
            {
              label: t('importing.past.content'),
              render: ({ resource }) => translate([`resources.${resource}.many`]),
            },
            { label: t('importing.past.when'), render: ({ createdAt }) => format.dateTime(createdAt) },
            { label: t('importing.past.who'), render: ({ createdByName }) => createdByName },
            {
              label: t('importing.counts.imported'),
              isFigure: true,
              render: ({ imported }) => format.number(imported),
            },
            ...(imports.some(({ updated }) => updated > 0)
              ? [
                  {
                    label: t('editing.update.updated'),
                    isFigure: true,
                    render: ({ updated }: PastImport) => format.number(updated),
                  },
                ]
              : []),
            { label: t('importing.past.actions'), isControl: true, isFigure: true, render: standing },
          ]}
        />
      )}
      {answer && answer.total > pageSize && (
        <Button onClick={() => setPageSize(pageSize * 2)} sx={{ mt: 1.5 }}>
          {t('importing.past.more')}
        </Button>
      )}
      {undoing && (
        <UndoImportDialog
          past={undoing}
          message={
            undoing.resource === charges.name
              ? t('statements.past.undoMessage')
              : t('importing.past.undoMessage', { count: undoing.imported })
          }
          onClose={() => setUndoing(undefined)}
          onUndone={() => {
            setUndoing(undefined);
            onUndone(undoing.id);
          }}
        />
      )}
    </Panel>
  );
}
