import type { Measures } from '@/domain/fuel/measures';
import type { FuelReport, ReportedVehicle } from '@/domain/fuel/report';
import type { FuelLog } from '@/resources/fuel-logs';
import {
  measureColumns,
  peerColumns,
  purchaseColumns,
  type FigureColumn,
} from '@server/modules/fuel-reports/columns';
import type { Figure, Wording } from '@server/modules/fuel-reports/wording';
import { COLORS, type Block } from './document';
import { NO_VALUE, numberWriter } from './parts';

/** The columns of text come first, each with its width. Figures share the rest. */
function table(
  texts: [header: string, width: number][],
  figures: Figure[],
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

function rowWriter<Row>(language: string, columns: FigureColumn<Row>[]): (row: Row) => string[] {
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

export function vehicleTable({ vehicles, totals }: FuelReport, wording: Wording): Block {
  const { t, language } = wording;
  const columns: FigureColumn<Measures & Partial<ReportedVehicle>>[] = [
    ...measureColumns(wording, ['distance', 'fuelBought', 'cost', 'costPerDistance', 'economy']),
    ...peerColumns(wording),
  ];
  const cellsOf = rowWriter(language, columns);
  const texts: [string, number][] = [
    [t('fields.vehicleId'), 58],
    [t('resources.vehicles.fields.model'), 88],
  ];
  return table(texts, columns, {
    body: vehicles.map((row) => [row.label, row.model ?? NO_VALUE, ...cellsOf(row)]),
    foot: [t('reports.total'), '', ...cellsOf(totals)],
  });
}

type LogFigure = 'mileage' | 'fuelAmount' | 'fuelCost' | 'totalExpense' | 'economy';

export async function logTable(
  batches: AsyncIterable<FuelLog[]>,
  { totals }: FuelReport,
  { t, language, figures, fuelName }: Wording,
  timeZone: string,
): Promise<Block> {
  const column = (name: LogFigure, figure: Figure): FigureColumn<Record<LogFigure, number | null>> => ({
    ...figure,
    label: t(`resources.fuel-logs.fields.${name}`),
    of: (log) => log[name],
  });
  const columns = [
    column('mileage', figures.distance),
    column('fuelAmount', { ...figures.fuelBought, decimals: 3 }),
    column('fuelCost', figures.costPerVolume),
    column('totalExpense', figures.cost),
    column('economy', figures.economy),
  ];
  const cellsOf = rowWriter(language, columns);
  const digits = '2-digit';
  const clock = { day: digits, month: digits, hour: digits, minute: digits, hourCycle: 'h23' } as const;
  const moment = new Intl.DateTimeFormat(language, { ...clock, year: 'numeric', timeZone });
  const consumption = t('resources.fuel-logs.options.kind.consumption');

  const body: string[][] = [];
  for await (const batch of batches) {
    for (const log of batch) {
      body.push([
        moment.format(new Date(log.occurredAt)),
        log.labels[log.vehicleId] ?? NO_VALUE,
        log.labels[log.responsibleId ?? ''] ?? NO_VALUE,
        log.kind === 'fill' ? fuelName(log.fuelType) : consumption,
        log.status === 'ok' ? '' : t(`resources.fuel-logs.options.status.${log.status}`),
        ...cellsOf(log),
      ]);
    }
  }
  const texts: [string, number][] = [
    [t('resources.fuel-logs.fields.localDate'), 68],
    [t('fields.vehicleId'), 54],
    [t('resources.fuel-logs.fields.responsibleId'), 76],
    [t('resources.fuel-logs.fields.kind'), 52],
    [t('fields.status'), 46],
  ];
  const { fuelBought: fuelAmount, costPerVolume: fuelCost, cost: totalExpense, economy } = totals;
  const sums = cellsOf({ mileage: null, fuelAmount, fuelCost, totalExpense, economy });
  return table(texts, columns, { body, foot: [t('reports.total'), '', '', '', '', ...sums] });
}
