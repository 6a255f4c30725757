import Alert from '@mui/material/Alert';
import LinearProgress from '@mui/material/LinearProgress';
import Paper from '@mui/material/Paper';
import TablePagination from '@mui/material/TablePagination';
import { Suspense, useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BulkBar } from '@/crud/actions/bulk-bar';
import { DialogHost } from '@/crud/actions/dialog-host';
import { RowMenu } from '@/crud/actions/row-menu';
import { useBulkActions } from '@/crud/actions/use-bulk-actions';
import { RowPanel } from '@/crud/editing/row-panel';
import { lazyPart } from '@/crud/extensions/extension';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { ShownTogether } from '@/crud/shown-together';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import { CardTotals } from './column-totals';
import { ColumnsMenu } from './columns-menu';
import { FilterBar } from './filter-bar';
import { PAGE_SIZES } from './list-query';
import { LoadFailure, LoadingRows, NoRows } from './list-states';
import { RowCards } from './row-cards';
import type { RowGridProps } from './row-grid';
import { SortSelect } from './sort-select';
import { useFocusReturn } from './use-focus-return';
import { useListView } from './use-list-view';
import type { ResourceListState } from './use-resource-list';
import { useSelection } from './use-selection';
import { useSums } from './use-sums';
import { useViews } from './use-views';
import { ViewsMenu } from './views-menu';

function ListPagination({ list }: { list: ResourceListState }): ReactElement {
  const { query, total, change } = list;
  const { t } = useTranslation();
  const isPhone = useIsPhone();

  function turnTo(page: number): void {
    change({ page });
    if (isPhone) window.scrollTo({ top: 0 });
  }

  return (
    <TablePagination
      component="div"
      count={total}
      page={Math.max(0, Math.min(query.page, Math.ceil(total / query.size)) - 1)}
      onPageChange={(_event, index) => turnTo(index + 1)}
      rowsPerPage={query.size}
      rowsPerPageOptions={isPhone ? [] : PAGE_SIZES}
      onRowsPerPageChange={({ target }) => change({ size: Number(target.value) })}
      showFirstButton={!isPhone}
      showLastButton={!isPhone}
      labelRowsPerPage={t('crud.list.pageSize')}
      labelDisplayedRows={({ from, to }) => t('crud.list.range', { from, to, total })}
      getItemAriaLabel={(type) => t(`crud.list.pages.${type}`)}
      sx={{ borderTop: 1, borderColor: 'divider' }}
    />
  );
}

// The grid is the heaviest thing that the app loads, and a phone never needs it.
const RowGrid = lazyPart(async () => (await import('./row-grid')).RowGrid);

function Rows({ list, view, selection }: Omit<RowGridProps, 'totals'>): ReactElement | null {
  const { resource, rows } = list;
  const totals = useSums(list, view.shown);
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
        <RowGrid list={list} view={view} selection={selection} totals={totals} />
      )}
      {isPhone && <CardTotals {...totals} />}
      <ListPagination list={list} />
    </Suspense>
  );
}

/** Filter bar, summaries, rows and bulk actions, for a list from `useResourceList`. */
export function ResourceList({ list }: { list: ResourceListState }): ReactElement {
  const { resource, query, filters } = list;
  const { t } = useTranslation();
  const wording = useWording(resource);
  const { summaries } = useAdditions(resource);
  const { opened } = useViews(list);
  const view = useListView(resource, list.rows, opened && { ...opened, version: opened.row?.version });
  const selection = useSelection(list);
  const frame = useFocusReturn(selection);
  const bulkActions = useBulkActions(list, view);

  return (
    <DialogHost>
      <FilterBar list={list} lead={<ViewsMenu list={list} layout={view} />}>
        {useIsPhone() && <SortSelect list={list} />}
        <ColumnsMenu list={list} view={view} />
      </FilterBar>
      {view.missing.length > 0 && (
        <Alert severity="warning" sx={{ mb: 2, overflowWrap: 'anywhere' }}>
          {t('lists.columns.missing', { names: view.missing.map(wording.field).join(', ') })}
        </Alert>
      )}
      <ShownTogether>
        {!list.isOpening && <Slot awaited parts={summaries} props={{ resource, query, filters }} />}
        <Paper
          ref={frame}
          tabIndex={-1}
          variant="outlined"
          aria-busy={list.isLoading}
          sx={{ position: 'relative', overflow: 'hidden', outline: 0 }}
        >
          {list.isLoading && list.rows.length > 0 && (
            <LinearProgress
              aria-label={t('common.loading')}
              sx={{ position: 'absolute', inset: '0 0 auto', height: 2, zIndex: 50 }}
            />
          )}
          {list.error && <LoadFailure error={list.error} onRetry={list.retry} />}
          <Rows list={list} view={view} selection={bulkActions.length > 0 ? selection : undefined} />
        </Paper>
      </ShownTogether>
      <BulkBar actions={bulkActions} selection={selection} />
      <RowPanel list={list} />
    </DialogHost>
  );
}
