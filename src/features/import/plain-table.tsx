import Box from '@mui/material/Box';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useIsPhone } from '@/crud/use-is-phone';

export interface PlainColumn<Row> {
  header: string;
  render: (row: Row) => ReactNode;
  isFigure?: boolean;
  /** Its text may take several lines. */
  wraps?: boolean;
  /** A control, which says what it is by itself. */
  isControl?: boolean;
}

interface PlainTableProps<Row> {
  label: string;
  columns: PlainColumn<Row>[];
  rows: readonly Row[];
}

const FRAME = { border: 1, borderColor: 'divider', borderRadius: 1 };

function Cards<Row>({ label, columns, rows }: PlainTableProps<Row>): ReactElement {
  return (
    <Box
      component="ul"
      aria-label={label}
      sx={{ ...FRAME, m: 0, p: 0, listStyle: 'none', typography: 'body2' }}
    >
      {rows.map((row, index) => (
        <Box
          component="li"
          key={index}
          sx={{
            display: 'grid',
            gridTemplateColumns: '2fr 3fr',
            gap: 0.75,
            p: 1.5,
            borderTop: index > 0 ? 1 : 0,
            borderColor: 'divider',
            overflowWrap: 'anywhere',
          }}
        >
          {columns.map(({ header, render, isControl }, position) => {
            const value = render(row);
            if (value === null) return null;
            return (
              <Fragment key={position}>
                {!isControl && <Box sx={{ color: 'text.secondary' }}>{header}</Box>}
                <Box sx={{ gridColumn: isControl ? '1 / -1' : undefined, minWidth: 0 }}>{value}</Box>
              </Fragment>
            );
          })}
        </Box>
      ))}
    </Box>
  );
}

/** Rows that belong to no resource: a table, or cards on a phone. */
export function PlainTable<Row>(props: PlainTableProps<Row>): ReactElement {
  const { label, columns, rows } = props;
  if (useIsPhone()) return <Cards {...props} />;
  return (
    <TableContainer tabIndex={0} sx={FRAME}>
      <Table
        size="small"
        aria-label={label}
        sx={{ '& :is(td, th)': { px: 1.5, height: 40 }, '& tr:last-of-type td': { border: 0 } }}
      >
        <TableHead>
          <TableRow>
            {columns.map(({ header, isFigure }, position) => (
              <TableCell key={position} align={isFigure ? 'right' : 'left'} sx={{ whiteSpace: 'nowrap' }}>
                {header}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={index}>
              {columns.map(({ render, isFigure, wraps }, position) => (
                <TableCell
                  key={position}
                  align={isFigure ? 'right' : 'left'}
                  sx={
                    wraps
                      ? { overflowWrap: 'anywhere' }
                      : { maxWidth: 280, whiteSpace: 'nowrap', overflow: 'hidden', textOverflow: 'ellipsis' }
                  }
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
