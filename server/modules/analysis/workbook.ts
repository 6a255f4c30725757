import { PIVOT_MEASURES, type Pivot, type PivotMeasure, type PivotRow } from '@/domain/fuel/pivot';
import { appliesTo } from '@/domain/fuel/shown-measures';
import { fuelLogs } from '@/resources/fuel-logs';
import type { SheetCell } from '@/schema/sheet-columns';
import { fieldLabel, type Translate } from '@/schema/wording';
import { measureColumn, type FigureColumn } from '@server/modules/fuel-reports/columns';
import type { Wording } from '@server/modules/fuel-reports/wording';
import { figureSheet, howWorkedOut, itemSheet, textColumn } from '@server/modules/fuel-reports/workbook';
import type { Column, Sheet } from '@server/platform/sheets/sheet';
import type { GroupKey } from './group-keys';

type Figures = Pick<PivotRow, PivotMeasure>;

/** A sheet with more columns than this would be of no use, and the rows hold the same figures. */
const MOST_COLUMNS = 400;

function figureOf(wording: Wording, name: PivotMeasure): FigureColumn<Figures> {
  if (name !== 'overpaid') return measureColumn(wording, name);
  return { ...wording.figures.cost, label: wording.t('analysis.overpaid.label'), of: (row) => row.overpaid };
}

function keyName({ t }: Wording, { name, path }: GroupKey): string {
  const translate = t as unknown as Translate;
  if (!path) return translate([`analysis.keys.${name}`]);
  const own = path.field.custom?.label ?? fieldLabel(translate, path.holder.name, path.name);
  return path.through ? `${fieldLabel(translate, fuelLogs.name, path.through[0])} › ${own}` : own;
}

function isDate({ name, path }: GroupKey): boolean {
  return name === 'day' || name === 'week' || path?.field.kind === 'date';
}

function keyColumn(wording: Wording, key: GroupKey): Column {
  const header = keyName(wording, key);
  return isDate(key) ? { header, format: { type: 'date' } } : textColumn(header, 26);
}

function keyCell({ t }: Wording, key: GroupKey, { keys, labels }: PivotRow, at: number): SheetCell {
  const value = keys[at] ?? null;
  if (value === null) return t('analysis.none');
  return isDate(key) ? { date: new Date(String(value)), hasTime: false } : (labels[at] ?? null);
}

/** One measure, with the first key down and the second across. */
function crossSheet(
  pivot: Pivot,
  [down]: readonly GroupKey[],
  figure: FigureColumn<Figures>,
  wording: Wording,
): Sheet[] {
  const [lines = [], across = []] = pivot.subtotals;
  if (!down || across.length === 0 || across.length > MOST_COLUMNS) return [];
  const cells = new Map(pivot.rows.map((row) => [JSON.stringify(row.keys), row]));
  const columns = across.map(({ keys, labels }) => ({
    ...figure,
    label: labels[0] ?? wording.t('analysis.none'),
    of(line: PivotRow) {
      const cell = cells.get(JSON.stringify([...line.keys, ...keys]));
      return cell ? figure.of(cell) : null;
    },
  }));
  const lead = {
    columns: [keyColumn(wording, down)],
    of: (row: PivotRow) => [keyCell(wording, down, row, 0)],
  };
  return [
    figureSheet(figure.label, lines, lead, [...columns, { ...figure, label: wording.t('analysis.total') }]),
  ];
}

/** The groups with every measure, and the totals on a sheet of their own, where sorting and summing leave them alone. */
export function pivotSheets(
  pivot: Pivot,
  keys: readonly GroupKey[],
  measure: PivotMeasure,
  wording: Wording,
): Sheet[] {
  const { t } = wording;
  const { period, rows, totals } = pivot;
  const names = PIVOT_MEASURES.filter((name) => name === 'overpaid' || appliesTo(totals, name));
  const shown = [...new Set([measure, ...names])];
  const figures = shown.map((name) => figureOf(wording, name));
  const lead = {
    columns: keys.map((key) => keyColumn(wording, key)),
    of: (row: PivotRow) => keys.map((key, at) => keyCell(wording, key, row, at)),
  };
  return [
    ...crossSheet(pivot, keys, figureOf(wording, measure), wording),
    figureSheet(t('analysis.title'), rows, lead, figures),
    itemSheet(wording, [
      ...(['startDate', 'endDate'] as const).map((end) => ({
        cells: [t(`fields.${end}`), { date: new Date(period[end]), hasTime: false }],
        format: { type: 'date' as const },
      })),
      ...shown.map((name) => {
        const figure = figureOf(wording, name);
        const how = name === 'overpaid' ? t('analysis.overpaid.how') : howWorkedOut(wording, name);
        return { cells: [figure.label, figure.of(totals), figure.unit, how], figure };
      }),
    ]),
  ];
}
