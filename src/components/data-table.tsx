import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer, { type TableContainerProps } from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import TableSortLabel from '@mui/material/TableSortLabel';
import type { MouseEvent, ReactElement, ReactNode } from 'react';

export interface TableColumn<Row> {
  /** Without one, the column has no heading. */
  label?: string;
  render: (row: Row) => ReactNode;
  /** Aligned to the right. */
  isFigure?: boolean;
  /** Its cells name their rows, for a screen reader. */
  isRowHeader?: boolean;
  /** Its text may take several lines. */
  wraps?: boolean;
  width?: string;
  /** What `sorting` knows it by. Without a name it cannot be sorted by. */
  name?: string;
}

export interface Order {
  name: string;
  direction: 'asc' | 'desc';
}

interface DataTableProps<Row> {
  label: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  /** By default a row is known by its position. */
  rowKey?: (row: Row) => string;
  sorting?: { order: Order; setOrder: (order: Order) => void };
  onRowClick?: (row: Row, event: MouseEvent) => void;
  /** The space between the table's sides and its outer columns, in the theme's units. */
  inset?: number;
  /** The style of its box. Given a height, the rows scroll under the headings. */
  sx?: TableContainerProps['sx'];
}

const ROW_HEADER = { component: 'th', scope: 'row' } as const;
const ONE_LINE = { maxWidth: 280, whiteSpace: 'nowrap', overflow: 'hidden', textOverflow: 'ellipsis' };

/** Rows without a value come last in either direction. With `group`, each group is sorted apart, the lowest first. */
export function sortRows<Row>(
  rows: readonly Row[],
  { direction }: Order,
  value: (row: Row) => number | null,
  group: (row: Row) => number = () => 0,
): Row[] {
  const sign = direction === 'asc' ? 1 : -1;
  const part = (row: Row): number => (value(row) === null ? Number.MAX_SAFE_INTEGER : group(row));
  const place = (row: Row): number => sign * (value(row) ?? 0);
  return rows.toSorted((one, other) => part(one) - part(other) || place(one) - place(other));
}

/** A table of rows that are already at hand. A resource's list, which the server pages, uses the grid. */
export function DataTable<Row>(props: DataTableProps<Row>): ReactElement {
  const { label, columns, rows, rowKey, sorting, onRowClick, inset = 0, sx } = props;
  const style = {
    '& :is(td, th)': { px: { xs: 0.5, sm: 1 }, height: 42 },
    '& thead > tr > *': { lineHeight: 1.25, fontSize: { xs: 13, sm: 14 }, bgcolor: 'background.paper' },
    '& .MuiTableCell-alignRight + .MuiTableCell-alignLeft': { pl: 3 },
    '&& tr > :not(* + *)': { pl: inset },
    '&& tr > :last-child': { pr: inset },
    '& tbody tr:last-of-type > *': { border: 0 },
    '& .MuiTableSortLabel-root:not(.Mui-active) svg': { display: 'none' },
  };

  function heading({ label: text, name, isFigure, width }: TableColumn<Row>, position: number): ReactElement {
    const direction = sorting && sorting.order.name === name ? sorting.order.direction : undefined;
    return (
      <TableCell
        key={position}
        component={text ? 'th' : 'td'}
        align={isFigure ? 'right' : 'left'}
        sortDirection={direction}
        sx={{ width }}
      >
        {sorting && name ? (
          <TableSortLabel
            active={direction !== undefined}
            direction={direction}
            onClick={() => sorting.setOrder({ name, direction: direction === 'desc' ? 'asc' : 'desc' })}
          >
            {text}
          </TableSortLabel>
        ) : (
          text
        )}
      </TableCell>
    );
  }

  return (
    <TableContainer tabIndex={0} sx={sx}>
      <Table size="small" stickyHeader aria-label={label} sx={style}>
        <TableHead>
          <TableRow>{columns.map(heading)}</TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow
              key={rowKey?.(row) ?? index}
              {...(onRowClick && {
                hover: true,
                sx: { cursor: 'pointer' },
                onClick: (event: MouseEvent) => onRowClick(row, event),
              })}
            >
              {columns.map(({ render, isFigure, isRowHeader, wraps }, position) => (
                <TableCell
                  key={position}
                  {...(isRowHeader && ROW_HEADER)}
                  align={isFigure ? 'right' : 'left'}
                  sx={wraps ? { overflowWrap: isRowHeader ? 'normal' : 'anywhere' } : ONE_LINE}
                >
                  {render(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
