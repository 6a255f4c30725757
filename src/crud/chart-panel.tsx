import TableRowsOutlined from '@mui/icons-material/TableRowsOutlined';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChartPoint } from '@/components/charts/chart';
import { ChartArea } from '@/components/charts/chart-area';
import { DataTable } from '@/components/data-table';
import { OptionalLink } from '@/components/optional-link';
import { Panel } from './panel';

const HEIGHT = 240;

interface ChartPanelProps {
  title: string;
  /** A line under the title. */
  note?: string;
  points: ChartPoint[];
  /** The headings of the table: what the points are, and what their values are. */
  columns: [string, string];
  /** What to say when no point has a value. */
  empty: string;
  /** On a wide screen, where it must match its neighbour's. */
  height?: number;
  /** The chart of the points. */
  children: ReactNode;
}

/** A chart that can also be read as a table. */
export function ChartPanel({
  title,
  note,
  points,
  columns,
  empty,
  height = HEIGHT,
  children,
}: ChartPanelProps): ReactElement {
  const { t } = useTranslation();
  const [isTable, setTable] = useState(false);
  const known = points.filter(({ value }) => value !== null);
  const toggle = (
    <IconButton
      size="small"
      color={isTable ? 'primary' : 'default'}
      aria-label={t('dashboard.charts.asTable', { name: title })}
      aria-pressed={isTable}
      onClick={() => setTable(!isTable)}
      sx={{ my: -0.75 }}
    >
      <TableRowsOutlined fontSize="small" />
    </IconButton>
  );

  return (
    <Panel title={title} actions={known.length > 0 && toggle}>
      {note && (
        <Typography variant="body2" color="text.secondary" sx={{ mt: -1.5, mb: 1.5 }}>
          {note}
        </Typography>
      )}
      {known.length === 0 ? (
        <Typography color="text.secondary">{empty}</Typography>
      ) : isTable ? (
        <DataTable
          label={title}
          rows={known}
          columns={[
            {
              label: columns[0],
              isRowHeader: true,
              wraps: true,
              render: ({ label, to }) => <OptionalLink to={to}>{label}</OptionalLink>,
            },
            { label: columns[1], isFigure: true, render: ({ text }) => text },
          ]}
          sx={{ height: HEIGHT }}
        />
      ) : (
        <ChartArea name={title} points={known} height={{ xs: HEIGHT, lg: height }}>
          {children}
        </ChartArea>
      )}
    </Panel>
  );
}
