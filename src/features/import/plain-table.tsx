import Box from '@mui/material/Box';
import { Fragment, type ReactElement } from 'react';
import { DataTable, type TableColumn } from '@/components/data-table';
import { useIsPhone } from '@/crud/use-is-phone';

export interface PlainColumn<Row> extends TableColumn<Row> {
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
          {columns.map(({ label: heading, render, isControl }, position) => {
            const value = render(row);
            if (value === null) return null;
            return (
              <Fragment key={position}>
                {!isControl && <Box sx={{ color: 'text.secondary' }}>{heading}</Box>}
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
  if (useIsPhone()) return <Cards {...props} />;
  return <DataTable {...props} inset={1.5} sx={FRAME} />;
}
