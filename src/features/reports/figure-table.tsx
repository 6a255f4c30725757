import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import TableSortLabel from '@mui/material/TableSortLabel';
import type { ReactElement, ReactNode } from 'react';

const STYLE = {
  '& :is(td, th)': { px: { xs: 0.5, sm: 1 }, py: 1 },
  '& tr > :first-of-type:is(th)': { pl: 0 },
  '& tr > :last-child': { pr: 0 },
  '& td': { whiteSpace: 'nowrap' },
  '& .MuiTableSortLabel-root:not(.Mui-active) svg': { display: 'none' },
};

export interface FigureColumn<Row> {
  name: string;
  label: string;
  value: (row: Row) => number | null;
  cell: (row: Row) => ReactNode;
}

export interface Order {
  name: string;
  direction: 'asc' | 'desc';
}

interface FigureTableProps<Row> {
  name: string;
  /** The column that names the rows. */
  lead: { label: string; key: (row: Row) => string; cell: (row: Row) => ReactNode };
  columns: FigureColumn<Row>[];
  rows: Row[];
  sorting?: { order: Order; sortBy: (name: string) => void };
}

export function FigureTable<Row>({
  name,
  lead,
  columns,
  rows,
  sorting,
}: FigureTableProps<Row>): ReactElement {
  return (
    <TableContainer tabIndex={0} sx={{ mt: -1 }}>
      <Table size="small" aria-label={name} sx={STYLE}>
        <TableHead>
          <TableRow>
            <TableCell>{lead.label}</TableCell>
            {columns.map((column) => {
              const direction = sorting?.order.name === column.name ? sorting.order.direction : undefined;
              return (
                <TableCell key={column.name} align="right" sortDirection={direction}>
                  {sorting ? (
                    <TableSortLabel
                      active={!!direction}
                      direction={direction}
                      onClick={() => sorting.sortBy(column.name)}
                    >
                      {column.label}
                    </TableSortLabel>
                  ) : (
                    column.label
                  )}
                </TableCell>
              );
            })}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => (
            <TableRow key={lead.key(row)}>
              <TableCell component="th" scope="row">
                {lead.cell(row)}
              </TableCell>
              {columns.map((column) => (
                <TableCell key={column.name} align="right">
                  {column.cell(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
