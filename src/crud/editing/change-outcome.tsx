import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '@/crud/use-wording';
import type { ChangeCount, RefusedRow } from '@/domain/row-change';
import type { Resource } from '@/schema/resource';
import { fullTitle } from './full-title';
import { RowChanges } from './row-changes';

const NAMED_ROWS = 8;

/** The rows that cannot change, under each reason. */
export function RefusedRows({
  resource,
  rows,
}: {
  resource: Resource;
  rows: RefusedRow[];
}): ReactElement | null {
  const { t } = useTranslation();
  const wording = useWording(resource);
  if (rows.length === 0) return null;
  const byReason = new Map<string, RefusedRow[]>();
  for (const row of rows) {
    const reason = wording.problem(row.problem);
    if (!byReason.get(reason)?.push(row)) byReason.set(reason, [row]);
  }
  return (
    <Alert severity="warning">
      <AlertTitle>{t('editing.change.refused', { count: rows.length })}</AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2, overflowWrap: 'anywhere' }}>
        {[...byReason].map(([reason, some]) => (
          <li key={reason}>
            {reason}{' '}
            <strong>
              {some
                .slice(0, NAMED_ROWS)
                .map((row) => fullTitle(wording, row))
                .filter(Boolean)
                .join('; ')}
            </strong>{' '}
            {some.length > NAMED_ROWS && t('editing.change.more', { total: some.length - NAMED_ROWS })}
          </li>
        ))}
      </Box>
    </Alert>
  );
}

/** What a change would do, before it is agreed to. */
export function CountedRows({ resource, count }: { resource: Resource; count: ChangeCount }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const { changed, unchanged, samples, refused } = count;
  return (
    <>
      <Typography role="status">
        <strong>
          {changed > 0 ? t('editing.change.willChange', { count: changed }) : t('editing.change.nothing')}
        </strong>{' '}
        {unchanged > 0 && t('editing.change.unchanged', { count: unchanged })}
      </Typography>
      {changed > 0 && (
        <Box sx={{ display: 'grid', gap: 1, p: 1.5, borderRadius: 1, border: 1, borderColor: 'divider' }}>
          {samples.map((change) => (
            <div key={change.id}>
              <Typography variant="subtitle2" component="p">
                {fullTitle(wording, change)}
              </Typography>
              <RowChanges resource={resource} change={change} />
            </div>
          ))}
          {changed > samples.length && (
            <Typography variant="body2" color="text.secondary">
              {t('editing.change.more', { total: changed - samples.length })}
            </Typography>
          )}
        </Box>
      )}
      <RefusedRows resource={resource} rows={refused} />
    </>
  );
}
