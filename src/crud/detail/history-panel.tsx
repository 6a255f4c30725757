import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { HistoryChange } from './history-change';
import { useHistory, type HistoryEntry } from './use-history';

const ENTRY_STYLE = {
  position: 'relative',
  ml: 0.5,
  pl: 2.5,
  pb: 2,
  borderLeft: 2,
  borderColor: 'divider',
  typography: 'body2',
  '&:last-child': { pb: 0, borderColor: 'transparent' },
  '&::before': {
    content: '""',
    position: 'absolute',
    left: -6,
    top: 5,
    width: 10,
    height: 10,
    borderRadius: '50%',
    bgcolor: 'primary.main',
  },
};

function Entry({ resource, row, entry }: RowProps & { entry: HistoryEntry }): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate();
  const format = useFormat();
  const changes = (
    <Box component="ul" sx={{ m: 0, mt: 0.5, p: 0 }}>
      {entry.changes.map((change) => (
        <HistoryChange key={change.field} {...{ resource, row, entry, change }} />
      ))}
    </Box>
  );

  return (
    <Box component="li" sx={ENTRY_STYLE}>
      <strong>{translate([`crud.history.actions.${entry.action}`])}</strong>
      {` · ${entry.actorName ?? t('crud.history.system')} · `}
      <Box component="time" dateTime={entry.at} sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
        {format.dateTime(entry.at)}
      </Box>
      {entry.reason && (
        <Box sx={{ mt: 0.5, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          {t('fields.reason')}: <em>{entry.reason}</em>
        </Box>
      )}
      {entry.action === 'created' && entry.changes.length > 0 ? (
        <details>
          <Box component="summary" sx={{ mt: 0.5, color: 'text.secondary', cursor: 'pointer' }}>
            {t('crud.history.values')}
          </Box>
          {changes}
        </details>
      ) : (
        changes
      )}
    </Box>
  );
}

/** Who changed what, when and why, newest first. */
export function HistoryPanel({ resource, row }: RowProps): ReactElement {
  const { t } = useTranslation();
  const { entries, error, retry, showMore } = useHistory({ resource, row });
  return (
    <Panel title={t('crud.history.title')}>
      {error ? <LoadFailure error={error} onRetry={retry} /> : !entries && <LoadingRows count={2} />}
      {entries?.length === 0 && <Typography color="text.secondary">{t('crud.history.none')}</Typography>}
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {entries?.map((entry) => (
          <Entry key={entry.id} {...{ resource, row, entry }} />
        ))}
      </Box>
      {showMore && (
        <Button size="small" onClick={showMore} sx={{ mt: 1.5 }}>
          {t('crud.history.more')}
        </Button>
      )}
    </Panel>
  );
}
