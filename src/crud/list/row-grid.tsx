import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import {
  DataGrid,
  GRID_CHECKBOX_SELECTION_COL_DEF,
  type GridColDef,
  type GridSortModel,
} from '@mui/x-data-grid';
import { enUS, esES, itIT, zhCN } from '@mui/x-data-grid/locales';
import { useCallback, useMemo, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowMenu } from '@/crud/actions/row-menu';
import { useGridEditing } from '@/crud/editing/use-grid-editing';
import { useWording } from '@/crud/use-wording';
import { DEFAULT_LANGUAGE, languageOf } from '@/domain/preferences';
import { useFormat } from '@/hooks/use-format';
import type { AnyRow } from '@/schema/row';
import { GridTotals } from './grid-totals';
import { CELL_PADDING, FITTED, MEASURING_STYLE, useFittedWidths } from './use-fitted-widths';
import type { ListView } from './use-list-view';
import type { ResourceListState } from './use-resource-list';
import type { Selection } from './use-selection';
import type { ColumnSums } from './use-sums';

const GRID_TEXTS = { es: esES, en: enUS, zh: zhCN, it: itIT };
const SLOTS = { footer: GridTotals };
const UNSORTED: GridSortModel = [];
const SORTING_ORDER = ['asc', 'desc'] as const;

const CHECKBOX_WIDTH = 42;
const MENU_WIDTH = 46;

/** Minimum heights: a row grows when its text wraps. */
const ROW_HEIGHTS = { compact: 33, standard: 48, comfortable: 62 };

const GRID_STYLE = {
  border: 0,
  bgcolor: 'background.paper',
  // Chinese would otherwise wrap after any character.
  wordBreak: 'keep-all',
  overflowWrap: 'break-word',
  '& :is(.MuiDataGrid-cell, .MuiDataGrid-columnHeader):not([data-field^="_"], .MuiDataGrid-cellEmpty)': {
    px: `${CELL_PADDING}px`,
  },
  '& .MuiDataGrid-columnHeaders [role="row"]': { height: 'auto !important' },
  '& .MuiDataGrid-columnHeader': { bgcolor: 'background.paper', height: 'auto !important', minHeight: 46 },
  '& .MuiDataGrid-columnHeaderTitle': {
    color: 'text.secondary',
    fontWeight: 600,
    fontSize: 13,
    lineHeight: 1.25,
    whiteSpace: 'normal',
    py: 0.5,
  },
  '& .MuiDataGrid-columnHeader--alignRight .MuiDataGrid-columnHeaderTitle': { textAlign: 'right' },
  // Only the sorted column shows its arrow. Showing one on hover would need room in every header.
  '& .MuiDataGrid-columnHeader:not(.MuiDataGrid-columnHeader--sorted) .MuiDataGrid-iconButtonContainer': {
    display: 'none',
  },
  '& .MuiDataGrid-columnHeader--sortable:hover .MuiDataGrid-columnHeaderTitle': { color: 'text.primary' },
  '& .MuiDataGrid-columnHeader--last .MuiDataGrid-columnSeparator': { display: 'none' },
  // Keeps words off the right-aligned figures before them.
  [`& .after-figure :is(.${FITTED}, .MuiDataGrid-columnHeaderTitle)`]: { pl: 1 },
  '& .MuiDataGrid-sortButton': { p: 0 },
  '& .MuiDataGrid-row': { cursor: 'pointer', bgcolor: 'background.paper' },
  // Where the chosen columns are wider than the page, they scroll under each row's menu.
  '& .MuiDataGrid-cell[data-field="_actions"]': {
    position: 'sticky',
    right: 0,
    p: 0,
    bgcolor: 'background.paper',
  },
  '& .MuiDataGrid-row:is(:hover, .Mui-selected) [data-field="_actions"]': {
    bgcolor: 'inherit',
    backdropFilter: 'blur(24px)',
  },
  '& .MuiChip-root': { maxWidth: 'none' },
  '& :is(.MuiDataGrid-cell, .MuiDataGrid-columnHeader):focus-within:not(:focus-visible)': { outline: 'none' },
};

const Cell = styled('div')({ width: '100%', paddingBlock: 4, lineHeight: 1.35, whiteSpace: 'normal' });

/** Notes may run to pages, which the row's own page shows. */
const LongText = styled('div')({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  overflow: 'hidden',
});

const fitRow = (): 'auto' => 'auto';

export interface RowGridProps {
  list: ResourceListState;
  view: ListView;
  selection?: Selection;
  totals: ColumnSums;
}

export function RowGrid({ list, view, selection, totals }: RowGridProps): ReactElement {
  const { resource } = list;
  // Filters are left out: the free grid holds only one, so the filter bar has them all.
  const { rows, sortModel, sortingMode, paginationModel, paginationMode } = list.dataGridProps;
  const { t, i18n } = useTranslation();
  const title = useWording(resource).phrase('many');
  const texts = GRID_TEXTS[languageOf(i18n.language) ?? DEFAULT_LANGUAGE];
  const format = useFormat();
  const { fields } = list.resource;
  // The arrow follows the numbers on screen, which in l/100 km fall as the stored ones rise.
  const turned = useCallback(
    (sorter: GridSortModel[number]): GridSortModel[number] => {
      const field = fields[sorter.field];
      const isInverse = field?.kind === 'quantity' && format.isInverse(field.dimension);
      return isInverse ? { ...sorter, sort: sorter.sort === 'desc' ? 'asc' : 'desc' } : sorter;
    },
    [fields, format],
  );
  const shownSort = useMemo(() => sortModel.map(turned), [sortModel, turned]);
  const isSortShown = view.shown.some(({ name }) => name === sortModel[0]?.field);
  const selectedIds = selection?.rows.map(({ id }) => id).join() ?? '';
  const selectionModel = useMemo(
    () => ({ type: 'include' as const, ids: new Set(selectedIds.split(',').filter(Boolean)) }),
    [selectedIds],
  );

  const frame = useRef<HTMLDivElement>(null);
  const isSelectable = selection !== undefined;
  const widths = useFittedWidths(
    frame,
    view.shown.map(({ name }) => name),
    MENU_WIDTH + (isSelectable ? CHECKBOX_WIDTH : 0),
  );
  const columns = useMemo(
    (): GridColDef<AnyRow>[] => [
      ...(isSelectable
        ? [{ ...GRID_CHECKBOX_SELECTION_COL_DEF, width: CHECKBOX_WIDTH, minWidth: CHECKBOX_WIDTH }]
        : []),
      ...view.shown.map(
        ({ name, label, width, isFigure, isWide, isSortable, render }, index): GridColDef<AnyRow> => ({
          field: name,
          headerName: label,
          minWidth: Math.max(width, widths[name]?.least ?? 0),
          ...(view.widths[name] ? { width: view.widths[name], flex: 0 } : { flex: widths[name]?.share ?? 1 }),
          sortable: isSortable,
          ...(isFigure && { align: 'right', headerAlign: 'right' }),
          ...(!isFigure &&
            view.shown[index - 1]?.isFigure && {
              cellClassName: 'after-figure',
              headerClassName: 'after-figure',
            }),
          display: 'flex',
          renderCell: ({ row }) => (
            <Cell className={FITTED} style={isFigure ? { whiteSpace: 'nowrap' } : undefined}>
              {isWide ? <LongText>{render(row)}</LongText> : render(row)}
            </Cell>
          ),
        }),
      ),
      {
        field: '_actions',
        headerName: t('crud.list.actions'),
        renderHeader: () => <span role="img" aria-label={t('crud.list.actions')} />,
        width: MENU_WIDTH,
        minWidth: MENU_WIDTH,
        align: 'center',
        sortable: false,
        resizable: false,
        display: 'flex',
        renderCell: ({ row }) => <RowMenu resource={resource} row={row} />,
      },
    ],
    [view.shown, view.widths, widths, isSelectable, resource, t],
  );
  const editing = useGridEditing(list, view, selection, columns);

  return (
    <Box
      ref={frame}
      sx={{ ...MEASURING_STYLE, '& .MuiDataGrid-cell': { minHeight: ROW_HEIGHTS[view.density] } }}
    >
      <DataGrid
        aria-label={title}
        localeText={texts.components.MuiDataGrid.defaultProps.localeText}
        sx={GRID_STYLE}
        autoHeight
        slots={SLOTS}
        slotProps={{ footer: { totals } }}
        onColumnWidthChange={({ colDef, width }) => view.setWidth(colDef.field, width)}
        disableColumnMenu
        disableVirtualization
        getRowHeight={fitRow}
        columnHeaderHeight={46}
        {...{ rows, sortingMode, paginationModel, paginationMode }}
        rowCount={list.total}
        sortingOrder={SORTING_ORDER}
        sortModel={isSortShown ? shownSort : UNSORTED}
        onSortModelChange={([sorter]) =>
          sorter && list.change({ sort: (turned(sorter).sort === 'desc' ? '-' : '') + sorter.field })
        }
        checkboxSelection={isSelectable}
        disableRowSelectionOnClick
        disableRowSelectionExcludeModel
        rowSelectionModel={selectionModel}
        onRowSelectionModelChange={({ ids }) => selection?.select([...ids].map(String))}
        {...editing}
      />
    </Box>
  );
}
