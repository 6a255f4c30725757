import EditOutlined from '@mui/icons-material/EditOutlined';
import { styled } from '@mui/material/styles';
import { useGridApiRef, type DataGridProps, type GridColDef } from '@mui/x-data-grid';
import { useEffect, useMemo, useRef, type MouseEvent } from 'react';
import { useOpenDialog } from '@/crud/actions/dialog-host';
import { lazyPart } from '@/crud/extensions/extension';
import { useAdditions } from '@/crud/extensions/use-additions';
import type { ListView } from '@/crud/list/use-list-view';
import type { ResourceListState } from '@/crud/list/use-resource-list';
import type { Selection } from '@/crud/list/use-selection';
import { isClickOnRow } from '@/crud/routes';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useViewer } from '@/hooks/business-context';
import type { AnyRow } from '@/schema/row';
import { editableCells } from './editable-fields';
import { isCharacter, startTypeAhead } from './type-ahead';
import { useCopyRows } from './use-copy-rows';
import { usePanelRow } from './use-panel-row';

const CellEditor = lazyPart(async () => (await import('./cell-editor')).CellEditor);

/** How long a click on an editable cell waits to see whether it is half of a double click. */
const DOUBLE_CLICK = 250;

/** For the mouse. It is no button, since the keyboard has Enter. */
const Pencil = styled('span')(({ theme }) => ({
  position: 'absolute',
  top: 1,
  right: 1,
  display: 'none',
  padding: 3,
  borderRadius: 4,
  fontSize: 14,
  color: theme.palette.text.secondary,
  '&:hover': { color: theme.palette.primary.main, backgroundColor: theme.palette.background.paper },
  '.MuiDataGrid-cell:is(:hover, :focus-visible) > &': { display: 'flex' },
  '.MuiDataGrid-cell:has(> &)': { position: 'relative' },
}));

type GridEditing = Pick<
  DataGridProps<AnyRow>,
  'apiRef' | 'columns' | 'getRowClassName' | 'onCellKeyDown' | 'onCellClick' | 'onCellDoubleClick'
>;

/** What the grid does at a click or a key: it edits a cell, opens a row beside the list, or copies rows. */
export function useGridEditing(
  { resource: declared, rows }: ResourceListState,
  view: ListView,
  selection: Selection | undefined,
  plainColumns: GridColDef<AnyRow>[],
): GridEditing {
  const apiRef = useGridApiRef();
  const resource = useCustomFields(declared);
  const viewer = useViewer();
  const openDialog = useOpenDialog();
  const { hides, cellEditor: Editor = CellEditor } = useAdditions(resource);
  const [panelId, openPanel] = usePanelRow();
  const copyRows = useCopyRows(resource, view);
  const pendingClick = useRef<number>(undefined);
  useEffect(() => () => window.clearTimeout(pendingClick.current), []);

  const isEditable = useMemo(() => {
    const known = new WeakMap<AnyRow, string[]>();
    return (row: AnyRow, name: string): boolean => {
      if (!known.has(row)) known.set(row, editableCells(resource, viewer, row, hides));
      return known.get(row)?.includes(name) === true;
    };
  }, [resource, viewer, hides]);

  const columns = useMemo(
    () =>
      plainColumns.map((column): GridColDef<AnyRow> => {
        if (column.field.startsWith('_')) return column;
        return {
          ...column,
          renderCell: (cell) => (
            <>
              {column.renderCell?.(cell)}
              {isEditable(cell.row, column.field) && (
                <Pencil data-edit>
                  <EditOutlined fontSize="inherit" />
                </Pencil>
              )}
            </>
          ),
        };
      }),
    [plainColumns, isEditable],
  );

  function edit(row: AnyRow, name: string, element: Element, typed = ''): void {
    window.clearTimeout(pendingClick.current);
    const below = rows[rows.findIndex(({ id }) => id === row.id) + 1] ?? row;
    const cell = {
      resource: declared,
      row,
      name,
      place: element.getBoundingClientRect(),
      typeAhead: startTypeAhead(typed),
    };
    openDialog((close) => (
      <Editor
        {...cell}
        onClose={(movesDown) => {
          cell.typeAhead.take();
          close();
          const id = [movesDown ? below.id : row.id, row.id].find((one) => apiRef.current?.getRow(one));
          if (!id) return;
          apiRef.current?.setCellFocus(id, name);
          // The grid moves the focus only if it believes it to be elsewhere, and the editor holds it until it is gone.
          requestAnimationFrame(() => apiRef.current?.getCellElement(id, name)?.focus());
        }}
      />
    ));
  }

  function click(row: AnyRow, name: string, event: MouseEvent): void {
    const { target, currentTarget } = event;
    window.clearTimeout(pendingClick.current);
    if (target instanceof Element && target.closest('[data-edit]')) return edit(row, name, currentTarget);
    if (!isClickOnRow(event)) return;
    if (isEditable(row, name))
      pendingClick.current = window.setTimeout(() => openPanel(row.id), DOUBLE_CLICK);
    else openPanel(row.id);
  }

  return {
    apiRef,
    columns,
    getRowClassName: ({ id }) => (id === panelId ? 'Mui-selected' : ''),
    onCellClick: ({ row, field }, event) => click(row as AnyRow, field, event),
    onCellDoubleClick: ({ row, field }, { currentTarget }) => {
      if (isEditable(row as AnyRow, field)) edit(row as AnyRow, field, currentTarget);
    },
    onCellKeyDown: ({ field: name, ...cell }, event) => {
      const row = cell.row as AnyRow;
      const { key, target, currentTarget } = event;
      const take = (action: () => void): void => {
        // Otherwise the same key press would also act on whatever it opens.
        event.preventDefault();
        event.stopPropagation();
        event.defaultMuiPrevented = true;
        action();
      };
      // Keys bubble here from a row's menu, too.
      if (!(target instanceof Element) || !currentTarget.contains(target)) return;
      if (key === 'c' && (event.ctrlKey || event.metaKey) && !String(window.getSelection())) {
        const chosen = selection?.rows ?? [];
        return take(() => (chosen.length > 0 ? copyRows(chosen) : copyRows([row], name)));
      }
      const isTyped = isCharacter(event) && key !== ' ';
      const isEnter = key === 'Enter' && target === currentTarget;
      if (isEditable(row, name) && (isEnter || isTyped || key === 'F2'))
        return take(() => edit(row, name, currentTarget, isTyped ? key : ''));
      const button = currentTarget.querySelector('button');
      if (isEnter && button) return take(() => button.click());
      if (isEnter || (key === ' ' && !event.shiftKey && !name.startsWith('_') && !target.matches('button')))
        take(() => openPanel(row.id));
    },
  };
}
