import { styled } from '@mui/material/styles';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { enUS, esES, itIT, zhCN } from '@mui/x-data-grid/locales';
import { useMemo, type KeyboardEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowMenu } from '@/crud/actions/row-menu';
import { useAdditions } from '@/crud/extensions/use-additions';
import { useWording } from '@/crud/use-wording';
import { DEFAULT_LANGUAGE, languageOf } from '@/domain/preferences';
import type { AnyRow } from '@/schema/row';
import { toCrudSort } from './list-query';
import type { ListView } from './use-list-view';
import { useOpenRow } from './use-open-row';
import type { ResourceListState } from './use-resource-list';
import type { Selection } from './use-selection';

const GRID_TEXTS = { es: esES, en: enUS, zh: zhCN, it: itIT };
const SORTING_ORDER = ['asc', 'desc'] as const;

/** Keeps words off the right-aligned figures before them. */
const FIGURE_GAP = 10;
const BADGE_WIDTH = 85;

const GRID_STYLE = {
  border: 0,
  bgcolor: 'background.paper',
  '& .MuiDataGrid-columnHeader': { bgcolor: 'background.paper' },
  '& .MuiDataGrid-columnHeaderTitle': { color: 'text.secondary', fontWeight: 600, fontSize: 13 },
  '& .after-figure': { pl: `${10 + FIGURE_GAP}px` },
  '& .MuiDataGrid-row': { cursor: 'pointer' },
  '& :is(.MuiDataGrid-cell, .MuiDataGrid-columnHeader):focus-within:not(:focus-visible)': { outline: 'none' },
};

const Cell = styled('div')({ width: '100%', overflow: 'hidden', textOverflow: 'ellipsis', lineHeight: 1.6 });

/** Enter on a cell does what a click does: it works the cell's button, or else opens the row. */
function pressCell(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
  // Otherwise the same stroke would also choose the first item of the menu that it opens.
  event.preventDefault();
  (event.currentTarget.querySelector('button') ?? event.currentTarget).click();
}

export interface RowGridProps {
  list: ResourceListState;
  view: ListView;
  selection?: Selection;
}

export function RowGrid({ list, view, selection }: RowGridProps): ReactElement {
  const { resource, query, rows } = list;
  const { t, i18n } = useTranslation();
  const wording = useWording(resource);
  const openRow = useOpenRow(resource);
  const texts = GRID_TEXTS[languageOf(i18n.language) ?? DEFAULT_LANGUAGE];
  const { field, order } = toCrudSort(query.sort);
  const isSortShown = view.shown.some(({ name }) => name === field);
  const sortModel = useMemo(() => (isSortShown ? [{ field, sort: order }] : []), [isSortShown, field, order]);
  const selectedIds = selection?.rows.map(({ id }) => id).join() ?? '';
  const selectionModel = useMemo(
    () => ({ type: 'include' as const, ids: new Set(selectedIds.split(',').filter(Boolean)) }),
    [selectedIds],
  );

  const hasBadges = useAdditions(resource).badges.some(({ field }) => rows.some((row) => row[field]));
  const columns = useMemo(
    (): GridColDef<AnyRow>[] => [
      ...view.shown.map(
        ({ name, label, width, isTitle, isFigure, isSortable, render }, index): GridColDef<AnyRow> => ({
          field: name,
          headerName: label,
          minWidth: isTitle && hasBadges ? width + BADGE_WIDTH : width,
          flex: width,
          sortable: isSortable,
          ...(isFigure && { align: 'right', headerAlign: 'right' }),
          ...(!isFigure &&
            view.shown[index - 1]?.isFigure && {
              cellClassName: 'after-figure',
              headerClassName: 'after-figure',
              minWidth: width + FIGURE_GAP,
            }),
          display: 'flex',
          renderCell: ({ row }) => <Cell>{render(row)}</Cell>,
        }),
      ),
      {
        field: '_actions',
        headerName: t('crud.list.actions'),
        renderHeader: () => <span role="img" aria-label={t('crud.list.actions')} />,
        width: 54,
        sortable: false,
        resizable: false,
        display: 'flex',
        renderCell: ({ row }) => <RowMenu resource={resource} row={row} />,
      },
    ],
    [view.shown, hasBadges, resource, t],
  );

  return (
    <DataGrid
      aria-label={wording.phrase('many')}
      localeText={texts.components.MuiDataGrid.defaultProps.localeText}
      sx={GRID_STYLE}
      autoHeight
      hideFooter
      disableColumnMenu
      disableVirtualization
      density={view.density}
      rowHeight={48}
      columnHeaderHeight={46}
      columns={columns}
      rows={rows}
      sortingMode="server"
      sortingOrder={SORTING_ORDER}
      sortModel={sortModel}
      onSortModelChange={([sorter]) =>
        sorter && list.change({ sort: (sorter.sort === 'desc' ? '-' : '') + sorter.field })
      }
      checkboxSelection={selection !== undefined}
      disableRowSelectionOnClick
      disableRowSelectionExcludeModel
      rowSelectionModel={selectionModel}
      onRowSelectionModelChange={({ ids }) => selection?.select([...ids].map(String))}
      onCellKeyDown={(_cell, event) => pressCell(event)}
      onRowClick={({ row }: { row: AnyRow }, event) => openRow(row.id, event)}
    />
  );
}
