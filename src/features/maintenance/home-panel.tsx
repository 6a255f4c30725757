import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { DialogHost } from '@/crud/actions/dialog-host';
import type { HomePanelProps } from '@/crud/extensions/use-additions';
import { LoadFailure } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { DueList } from './due/due-list';
import { useDue } from './due/use-due';
import { DUE_ROUTE } from './pages';

const SHOWN = 4;

/** The most urgent of what is due. With nothing, it takes no room. */
export function HomePanel({ fleetId }: HomePanelProps): ReactElement {
  const { t } = useTranslation();
  const { answer, error, retry } = useDue({ fleetId, pageSize: SHOWN });
  const total = answer?.total ?? 0;
  const all = total > 0 && (
    <ActionButton
      action="next"
      size="small"
      to={DUE_ROUTE + (fleetId ? `?fleetId=${fleetId}` : '')}
      sx={{ mr: 0.5 }}
    >
      {t('crud.related.seeAll', { count: total })}
    </ActionButton>
  );
  return (
    <DialogHost>
      {(total > 0 || error) && (
        <Panel title={t('menu.pages.due')} actions={all}>
          {error ? <LoadFailure error={error} onRetry={retry} /> : <DueList items={answer?.data ?? []} />}
        </Panel>
      )}
    </DialogHost>
  );
}
