import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, sortRows, type Order, type TableColumn } from '@/components/data-table';
import { OptionalLink } from '@/components/optional-link';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import { isTimeKey, type KeyValue, type Pivot, type PivotRow } from '@/domain/fuel/pivot';
import { appliesTo } from '@/domain/fuel/shown-measures';
import type { Analysis, Figures, Measure } from './use-analysis';
import type { Key } from './use-keys';

const ROWS_AT_A_TIME = 50;
const MOST_COLUMNS = 31;

/** What stands beside the chosen measure when there is one key. */
const COMPANIONS = [
  'cost',
  'fuelBought',
  'energyBought',
  'massBought',
  'costPerVolume',
  'overpaid',
  'logs',
] as const;

/** A column of figures. With no row, it gives that of the line of totals. */
interface FigureColumn {
  name: string;
  label: string;
  measure: Measure;
  figures: (row?: PivotRow) => Figures | undefined;
  /** With two keys, the value of the second. */
  values: KeyValue[];
}

/** Time keeps its order, and anything else has the largest first. */
export function inShownOrder(rows: PivotRow[], key: Key, measure: Measure): PivotRow[] {
  return isTimeKey(key.name) ? rows : sortRows(rows, { name: '', direction: 'desc' }, measure.value);
}

export function cellFinder({ rows }: Pivot): (down: PivotRow, across: PivotRow) => PivotRow | undefined {
  const cells = new Map(rows.map((row) => [JSON.stringify(row.keys), row]));
  return (down, across) => cells.get(JSON.stringify([...down.keys, ...across.keys]));
}

function figureColumns(
  { keys, measure, measureOf }: Analysis,
  pivot: Pivot,
  total: string,
  isPhone: boolean,
): FigureColumn[] {
  const own = (one: Measure, label = one.label): FigureColumn => ({
    ...{ name: one.name, label, measure: one, values: [] },
    figures: (row) => row ?? pivot.totals,
  });
  const [, second] = keys;
  if (!second) {
    const others = COMPANIONS.filter(
      (name) => name !== measure.name && (name === 'overpaid' || appliesTo(pivot.totals, name)),
    );
    return [own(measure), ...(isPhone ? [] : others).map((name) => own(measureOf(name)))];
  }
  const cellAt = cellFinder(pivot);
  const across = inShownOrder(pivot.subtotals[1] ?? [], second, measure);
  const shown = isTimeKey(second.name) ? across.slice(-MOST_COLUMNS) : across.slice(0, MOST_COLUMNS);
  return [
    own(measure, total),
    ...shown.map((column): FigureColumn => ({
      ...{ name: JSON.stringify(column.keys), label: second.word(column, 0), measure, values: column.keys },
      figures: (row) => (row ? cellAt(row, column) : column),
    })),
  ];
}

const STYLE = {
  maxHeight: 640,
  '& tr > :first-child': {
    position: 'sticky',
    left: 0,
    bgcolor: 'background.paper',
    zIndex: 1,
    minWidth: 110,
  },
  '& thead tr > :first-child': { zIndex: 3 },
  '& tbody tr:last-child > *': {
    position: 'sticky',
    bottom: 0,
    bgcolor: 'background.paper',
    fontWeight: 650,
    boxShadow: '0 -1px rgb(128 128 128 / 40%)',
  },
  '& tbody tr:last-child > :first-child': { zIndex: 2 },
  '& td a': { textDecoration: 'none', '&:hover': { textDecoration: 'underline' } },
};

export function PivotTable({
  analysis,
  pivot,
  down,
}: {
  analysis: Analysis;
  pivot: Pivot;
  down: Key;
}): ReactElement {
  const { t } = useTranslation();
  const { keys, measure, logsOf } = analysis;
  const [chosen, setOrder] = useState<Order>();
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  const figures = figureColumns(analysis, pivot, t('analysis.total'), useIsPhone());
  const order =
    chosen ??
    (isTimeKey(down.name) ? { name: 'key', direction: 'asc' } : { name: measure.name, direction: 'desc' });

  const all = pivot.subtotals[0] ?? pivot.rows;
  const by = figures.find(({ name }) => name === order.name);
  const valueOf = (row: PivotRow): number | null => {
    const cell = by?.figures(row);
    return by && cell ? by.measure.value(cell) : null;
  };
  const sorted = by ? sortRows(all, order, valueOf) : order.direction === 'asc' ? all : all.toReversed();

  function cell({ measure: own, figures: figuresOf, values }: FigureColumn, row?: PivotRow): ReactNode {
    const found = figuresOf(row);
    const to = row
      ? logsOf(keys.slice(0, 1 + values.length), [...row.keys, ...values])
      : logsOf(keys.slice(1, 1 + values.length), values);
    return found && <OptionalLink to={to}>{own.text(found)}</OptionalLink>;
  }

  const columns: TableColumn<PivotRow | undefined>[] = [
    {
      name: 'key',
      label: down.label,
      isRowHeader: true,
      wraps: true,
      render: (row) => (row ? down.word(row, 0) : t('analysis.total')),
    },
    ...figures.map((column) => ({
      name: column.name,
      label: column.label,
      isFigure: true,
      render: (row?: PivotRow) => cell(column, row),
    })),
  ];
  const across = pivot.subtotals[1]?.length ?? 0;

  return (
    <Panel title={t('analysis.table')}>
      {across > MOST_COLUMNS && (
        <Typography variant="body2" color="text.secondary" sx={{ mt: -1.5, mb: 1.5 }}>
          {t('analysis.columnsShown', { shown: MOST_COLUMNS, total: across })}
        </Typography>
      )}
      <DataTable
        label={t('analysis.title')}
        columns={columns}
        rows={[...sorted.slice(0, count), undefined]}
        sorting={{ order, setOrder }}
        sx={STYLE}
      />
      {sorted.length > count && (
        <Button size="small" onClick={() => setCount(count * 2)} sx={{ mt: 1 }}>
          {t('analysis.more', { total: sorted.length })}
        </Button>
      )}
    </Panel>
  );
}
