import type { Measures } from '@/domain/fuel/measures';
import type { FuelReport, ReportedVehicle } from '@/domain/fuel/report';
import { measuresFor, measuresIn, type MeasureName } from '@/domain/fuel/shown-measures';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { dimensionFor } from '@/schema/dimensions';
import type { Dimension } from '@/schema/field-types';
import {
  measureColumn,
  peerColumns,
  purchaseColumns,
  type FigureColumn,
} from '@server/modules/fuel-reports/columns';
import type { Figure, Wording } from '@server/modules/fuel-reports/wording';
import { COLORS, type Block } from './document';
import { NO_VALUE, note, numberWriter } from './parts';

/** The columns of text come first, each with its width. Figures share the rest. */
export function table(
  texts: [header: string, width: number][],
  figures: Pick<Figure, 'label' | 'unit'>[],
  rows: { body: string[][]; foot: string[] },
): Block {
  return {
    kind: 'table',
    head: [
      ...texts.map(([header]) => header),
      ...figures.map(({ label, unit }) => (unit ? `${label}\n(${unit})` : label)),
    ],
    ...rows,
    textColumns: texts.length,
    options: {
      theme: 'plain',
      showHead: 'everyPage',
      showFoot: 'lastPage',
      rowPageBreak: 'avoid',
      styles: {
        fontSize: 7,
        minCellWidth: 40,
        textColor: COLORS.ink,
        cellPadding: { vertical: 3.5, horizontal: 3 },
      },
      headStyles: { fontSize: 6.5, fillColor: COLORS.accent, textColor: '#ffffff', valign: 'middle' },
      alternateRowStyles: { fillColor: COLORS.wash },
      footStyles: { lineColor: COLORS.ink, lineWidth: { top: 0.6 } },
      columnStyles: Object.fromEntries(texts.map(([, cellWidth], index) => [index, { cellWidth }])),
    },
  };
}

export function rowWriter<Row>(language: string, columns: FigureColumn<Row>[]): (row: Row) => string[] {
  const writers = columns.map(({ of, decimals }) => ({ of, write: numberWriter(language, decimals) }));
  return (row) => writers.map(({ of, write }) => write(of(row)));
}

export function fuelTable(report: FuelReport, wording: Wording): Block {
  const { t, language, fuelName } = wording;
  const columns = purchaseColumns(wording, report);
  const cellsOf = rowWriter(language, columns);
  return table([[t('reports.fuelType'), 120]], columns, {
    body: report.byFuelType.map((row) => [fuelName(row.fuelType), ...cellsOf(row)]),
    foot: [t('reports.total'), ...cellsOf(report.totals)],
  });
}

/** A number that is written in one of several units. */
interface Amount {
  value: number | null;
  unit: string;
  decimals: number;
}

/** A column whose unit goes into its heading if every cell has the same, and otherwise into each cell. Where
 * room is short, the `usual` unit stays in the heading, and only the cells that have another say so. */
function inUnits(
  language: string,
  label: string,
  cells: Amount[][],
  usual?: string,
): Pick<Figure, 'label' | 'unit'> & { texts: string[] } {
  const known = cells.map((amounts) => amounts.filter(({ value }) => value !== null));
  const units = new Set(known.flat().map(({ unit }) => unit));
  const [only = cells[0]?.[0]?.unit ?? ''] = units;
  const headed = units.size <= 1 ? only : usual !== undefined && units.has(usual) ? usual : '';
  const writers = new Map<number, (value: number | null) => string>();
  const write = ({ value, unit, decimals }: Amount): string => {
    const writer = writers.get(decimals) ?? numberWriter(language, decimals);
    writers.set(decimals, writer);
    return unit === headed ? writer(value) : `${writer(value)} ${unit}`;
  };
  return {
    label,
    unit: headed,
    texts: known.map((amounts) => amounts.map(write).join('\n') || NO_VALUE),
  };
}

function amountsOf(measures: Measures, column: MeasureName, wording: Wording): Amount[] {
  return measuresFor(measures, column).map((name) => {
    const figure = measureColumn(wording, name);
    return { ...figure, value: figure.of(measures) };
  });
}

/** The last row of `texts` and of each column is the foot. */
function tableWithFoot(
  headers: [header: string, width: number][],
  texts: string[][],
  columns: ReturnType<typeof inUnits>[],
): Block {
  const rows = texts.map((lead, at) => [...lead, ...columns.map((column) => column.texts[at] ?? '')]);
  return table(headers, columns, { body: rows.slice(0, -1), foot: rows.at(-1) ?? [] });
}

export function vehicleTable({ vehicles, totals }: FuelReport, wording: Wording): Block {
  const { t, language, figures } = wording;
  const rows: (Measures & Partial<ReportedVehicle>)[] = [...vehicles, totals];
  const own = (['distance', 'fuelBought', 'cost', 'costPerDistance', 'economy'] as const).map((name) => {
    const [held = name, ...more] = measuresIn(rows, name);
    const label =
      more.length === 0 || name === 'cost' || name === 'economy'
        ? figures[more.length > 0 ? name : held].label
        : t(`dashboard.mixed.${name}`);
    return inUnits(
      language,
      label,
      rows.map((row) => amountsOf(row, name, wording)),
    );
  });
  const peers = peerColumns(wording).map((column) =>
    inUnits(
      language,
      column.label,
      rows.map((row) => [{ ...column, value: column.of(row) }]),
    ),
  );
  return tableWithFoot(
    [
      [t('fields.vehicleId'), 58],
      [t('resources.vehicles.fields.model'), 88],
    ],
    [...vehicles.map(({ label, model }) => [label, model ?? NO_VALUE]), [t('reports.total'), '']],
    [...own, ...peers],
  );
}

type LogFigure = 'mileage' | 'fuelAmount' | 'fuelCost' | 'totalExpense' | 'economy';

/** Each of a log's figures in its own unit. A machine has its use for an hour where others have an economy. */
function logAmounts(log: FuelLog, { units, figures }: Wording): Record<LogFigure, Amount[]> {
  const amount = (value: number | null, dimension: Dimension, decimals: number): Amount[] => {
    const { unit, convert } = units[dimensionFor(dimensionFor(dimension, log.meter), log.unit)];
    return [{ value: value && convert(value), unit, decimals }];
  };
  const countsHours = log.meter === 'hours';
  return {
    mileage: amount(log.mileage, 'distance', countsHours ? 1 : 0),
    fuelAmount: amount(log.fuelAmount, 'volume', 3),
    fuelCost: amount(log.fuelCost, 'unitPrice', 3),
    totalExpense: amount(log.totalExpense, 'money', figures.cost.decimals),
    economy: countsHours ? amount(log.volumePerHour, 'volumePerHour', 2) : amount(log.economy, 'economy', 1),
  };
}

export async function logTable(
  batches: AsyncIterable<FuelLog[]>,
  { totals }: FuelReport,
  wording: Wording,
  timeZone: string,
): Promise<Block[]> {
  const { t, language, fuelName } = wording;
  const digits = '2-digit';
  const clock = { day: digits, month: digits, hour: digits, minute: digits, hourCycle: 'h23' } as const;
  const moment = new Intl.DateTimeFormat(language, { ...clock, year: 'numeric', timeZone });
  const consumption = t('resources.fuel-logs.options.kind.consumption');

  const texts: string[][] = [];
  const amounts: Record<LogFigure, Amount[]>[] = [];
  const helped: number[] = [];
  for await (const batch of batches) {
    for (const log of batch) {
      if (log.twoFuels && (log.economy ?? log.volumePerHour) !== null) helped.push(texts.length);
      amounts.push(logAmounts(log, wording));
      texts.push([
        moment.format(new Date(log.occurredAt)),
        log.labels[log.vehicleId] ?? NO_VALUE,
        log.labels[log.responsibleId ?? ''] ?? NO_VALUE,
        log.kind === 'fill' ? fuelName(log.fuelType) : consumption,
        log.status === 'ok' ? '' : t(`resources.fuel-logs.options.status.${log.status}`),
      ]);
    }
  }
  texts.push([t('reports.total'), '', '', '', '']);
  amounts.push({
    mileage: [],
    fuelAmount: amountsOf(totals, 'fuelBought', wording).map((amount) => ({ ...amount, decimals: 3 })),
    fuelCost: amountsOf(totals, 'costPerVolume', wording),
    totalExpense: amountsOf(totals, 'cost', wording),
    economy: amountsOf(totals, 'economy', wording),
  });
  const columns = (['mileage', 'fuelAmount', 'fuelCost', 'totalExpense', 'economy'] as const).map((name) =>
    inUnits(
      language,
      t(`resources.fuel-logs.fields.${name}`),
      amounts.map((row) => row[name]),
      wording.units[fuelLogs.fields[name].dimension].unit,
    ),
  );
  const economies = columns.at(-1)?.texts ?? [];
  for (const at of helped) economies[at] = `${economies[at]}*`;
  const headers: [string, number][] = [
    [t('resources.fuel-logs.fields.localDate'), 68],
    [t('fields.vehicleId'), 54],
    [t('resources.fuel-logs.fields.responsibleId'), 76],
    [t('resources.fuel-logs.fields.kind'), 52],
    [t('fields.status'), 46],
  ];
  return [
    tableWithFoot(headers, texts, columns),
    ...(helped.length > 0 ? [note(`* ${t('dashboard.helped')}`)] : []),
  ];
}
