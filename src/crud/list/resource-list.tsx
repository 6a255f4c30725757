import LinearProgress from '@mui/material/LinearProgress';
import Paper from '@mui/material/Paper';
import { Suspense, useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BulkBar } from '@/crud/actions/bulk-bar';
import { DialogHost } from '@/crud/actions/dialog-host';
import { RowMenu } from '@/crud/actions/row-menu';
import { useBulkActions } from '@/crud/actions/use-bulk-actions';
import { lazyPart } from '@/crud/extensions/lazy-part';
import { Slot } from '@/crud/extensions/slot';
import { useAdditions } from '@/crud/extensions/use-additions';
import { useIsPhone } from '@/crud/use-is-phone';
import { FilterBar } from './filter-bar';
import { ListPagination } from './list-pagination';
import { LoadFailure, LoadingRows, NoRows } from './list-states';
import { RowCards } from './row-cards';
import type { RowGridProps } from './row-grid';
import { SortSelect } from './sort-select';
import { useListView } from './use-list-view';
import type { ResourceListState } from './use-resource-list';
import { useSelection } from './use-selection';
import { ViewMenu } from './view-menu';

// The grid is the heaviest thing that the app loads, and a phone never needs it.
const RowGrid = lazyPart(async () => (await import('./row-grid')).RowGrid);

function Rows({ list, view, selection }: RowGridProps): ReactElement | null {
  const { resource, rows } = list;
  const isPhone = useIsPhone();
  useEffect(() => {
    // Fetched beside the rows, not after them. If it fails, showing the grid reports it.
    if (!isPhone) import('./row-grid').catch(() => undefined);
  }, [isPhone]);

  if (rows.length === 0) {
    if (list.error) return null;
    return list.isLoading ? <LoadingRows /> : <NoRows list={list} />;
  }
  return (
    <Suspense fallback={<LoadingRows />}>
      {isPhone ? (
        <RowCards
          {...{ resource, rows, selection }}
          columns={view.shown}
          action={(row) => <RowMenu resource={resource} row={row} />}
        />
      ) : (
        <RowGrid list={list} view={view} selection={selection} />
      )}
      <ListPagination list={list} />
    </Suspense>
  );
}

/** Filter bar, summaries, rows and bulk actions, for a list from `useResourceList`. */
export function ResourceList({ list }: { list: ResourceListState }): ReactElement {
  const { resource, query, filters } = list;
  const { t } = useTranslation();
  const view = useListView(resource);
  const selection = useSelection(list);
  const bulkActions = useBulkActions(resource, query.archived);

  return (
    <DialogHost>
      <FilterBar list={list}>
        {useIsPhone() ? <SortSelect list={list} columns={view.columns} /> : <ViewMenu view={view} />}
      </FilterBar>
      <Slot parts={useAdditions(resource).summaries} props={{ resource, query, filters }} />
      <Paper variant="outlined" aria-busy={list.isLoading} sx={{ position: 'relative', overflow: 'hidden' }}>
        {list.isLoading && list.rows.length > 0 && (
          <LinearProgress
            aria-label={t('common.loading')}
            sx={{ position: 'absolute', inset: '0 0 auto', height: 2, zIndex: 50 }}
          />
        )}
        {list.error && <LoadFailure error={list.error} onRetry={list.retry} />}
        <Rows list={list} view={view} selection={bulkActions.length > 0 ? selection : undefined} />
      </Paper>
      <BulkBar actions={bulkActions} selection={selection} />
    </DialogHost>
  );
}
