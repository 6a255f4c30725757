import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactElement } from 'react';
import { useWording } from '@/crud/use-wording';
import type { RowsProps } from './row-cards';
import { useOpenRow } from './use-open-row';

const TABLE_STYLE = {
  '& :is(td, th)': {
    px: 1,
    height: 42,
    maxWidth: 220,
    whiteSpace: 'nowrap',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
  },
  '& .MuiTableCell-alignRight + .MuiTableCell-alignLeft': { pl: 3 },
  '& :is(td, th):first-of-type': { pl: 2.5 },
  '& :is(td, th):last-of-type': { pr: 2.5 },
  '& tr:last-of-type td': { border: 0 },
};

/** A few rows, without the weight of the grid. */
export function RowTable({ resource, rows, columns, action }: RowsProps): ReactElement {
  const wording = useWording(resource);
  const openRow = useOpenRow(resource);
  const filled = columns.filter((column) => column.isTitle || rows.some(column.hasValue));
  return (
    <TableContainer>
      <Table size="small" aria-label={wording.phrase('many')} sx={TABLE_STYLE}>
        <TableHead>
          <TableRow>
            {filled.map(({ name, label, isFigure }) => (
              <TableCell key={name} align={isFigure ? 'right' : 'left'}>
                {label}
              </TableCell>
            ))}
            {action && <TableCell component="td" />}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => (
            <TableRow
              key={row.id}
              hover
              onClick={(event) => openRow(row.id, event)}
              sx={{ cursor: 'pointer' }}
            >
              {filled.map(({ name, isFigure, render }) => (
                <TableCell key={name} align={isFigure ? 'right' : 'left'}>
                  {render(row)}
                </TableCell>
              ))}
              {action && <TableCell align="right">{action(row)}</TableCell>}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
