import type { FuelReport, ReportedVehicle } from '@/domain/fuel/report';
import type { MeasureName } from '@/domain/fuel/shown-measures';
import type { SheetCell } from '@/schema/sheet-columns';
import { chunksOf } from '@server/platform/database/chunks';
import type { Column, ColumnFormat, Sheet } from '@server/platform/sheets/sheet';
import { measureColumn, measureColumns, peerColumns, purchaseColumns, type FigureColumn } from './columns';
import type { Subject } from './subject';
import { coverageOf, headerOf, measuresShown, type Figure, type Wording } from './wording';

const BATCH_ROWS = 100;

interface SummaryRow {
  cells: SheetCell[];
  /** How the line's value is shown: as a figure, or in a format. Text has neither. */
  figure?: Figure;
  format?: ColumnFormat;
}

function figureFormat({ decimals }: Figure): ColumnFormat {
  return { type: 'number', decimals, grouped: true };
}

function dayCell(date: string): SheetCell {
  return { date: new Date(date), hasTime: false };
}

export function textColumn(header: string, width: number): Column {
  return { header, width, format: { type: 'text' } };
}

export function figureSheet<Row>(
  name: string,
  rows: Row[],
  lead: { columns: Column[]; of: (row: Row) => SheetCell[] },
  figures: FigureColumn<Row>[],
): Sheet {
  const columns = figures.map((figure): Column => ({
    header: headerOf(figure),
    format: figureFormat(figure),
  }));
  const cells = rows.map((row) => [...lead.of(row), ...figures.map(({ of }) => of(row))]);
  return { name, columns: [...lead.columns, ...columns], batches: chunksOf(cells, BATCH_ROWS) };
}

/** A sheet of unlike lines, each with its name, value, unit and explanation. */
export function itemSheet({ t }: Wording, rows: SummaryRow[]): Sheet {
  return {
    name: t('reports.summary.title'),
    columns: [
      textColumn(t('reports.summary.item'), 30),
      textColumn(t('reports.summary.value'), 30),
      textColumn(t('reports.summary.unit'), 20),
      textColumn(t('reports.summary.how'), 170),
    ],
    formats: rows.map(({ figure, format }) => [undefined, figure ? figureFormat(figure) : format]),
    batches: [rows.map(({ cells }) => cells)],
  };
}

export function howWorkedOut({ t, figures }: Wording, name: MeasureName): string {
  return t(`dashboard.measures.${name}.how`) + (figures[name].isInverse ? ` ${t('dashboard.inverse')}` : '');
}

function summarySheet(subject: Subject, { totals, period }: FuelReport, wording: Wording): Sheet {
  const { t, figures } = wording;
  const { business } = subject.reader.actor;
  const day = (name: keyof typeof period): SummaryRow => ({
    cells: [t(`fields.${name}`), dayCell(period[name]), business.timeZone],
    format: { type: 'date' },
  });
  const leftOut = (label: string, amount: number, figure: Figure): SummaryRow[] =>
    amount > 0 ? [{ cells: [label, amount, figure.unit], figure }] : [];
  return itemSheet(wording, [
    { cells: [t('resources.businesses.one'), business.name] },
    ...coverageOf(subject, wording).map((cells) => ({ cells })),
    day('startDate'),
    day('endDate'),
    ...measuresShown(totals, wording).map((name) => {
      const figure = measureColumn(wording, name);
      return { cells: [figure.label, figure.of(totals), figure.unit, howWorkedOut(wording, name)], figure };
    }),
    ...leftOut(t('reports.summary.withoutCo2'), totals.fuelWithoutCo2, figures.fuelBought),
    ...leftOut(t('reports.summary.energyWithoutCo2'), totals.energyWithoutCo2, figures.energyBought),
  ]);
}

function vehicleSheet({ vehicles, totals }: FuelReport, wording: Wording): Sheet {
  const { t } = wording;
  const names = measuresShown(totals, wording).filter((name) => name !== 'vehicles');
  const afterEconomy = names.indexOf('economy') + 1;
  return figureSheet<ReportedVehicle>(
    t('dashboard.vehicles.title'),
    vehicles,
    {
      columns: [textColumn(t('fields.vehicleId'), 22), textColumn(t('resources.vehicles.fields.model'), 24)],
      of: ({ label, model }) => [label, model],
    },
    [
      ...measureColumns(wording, names.slice(0, afterEconomy)),
      ...(afterEconomy > 0 ? peerColumns(wording) : []),
      ...measureColumns(wording, names.slice(afterEconomy)),
    ],
  );
}

/** The sheets that come before the logs. None has a row of totals, which sorting would move and a sum count twice. */
export function summarySheets(subject: Subject, report: FuelReport, wording: Wording): Sheet[] {
  const { t, fuelName } = wording;
  const purchases = purchaseColumns(wording, report);
  return [
    summarySheet(subject, report, wording),
    vehicleSheet(report, wording),
    figureSheet<FuelReport['byFuelType'][number]>(
      t('reports.byFuelType'),
      report.byFuelType,
      { columns: [textColumn(t('reports.fuelType'), 20)], of: ({ fuelType }) => [fuelName(fuelType)] },
      purchases,
    ),
    figureSheet<FuelReport['daily'][number]>(
      t('reports.byDay'),
      report.daily,
      {
        columns: [{ header: t('dashboard.charts.day'), format: { type: 'date' } }],
        of: ({ date }) => [dayCell(date)],
      },
      purchases,
    ),
  ];
}
