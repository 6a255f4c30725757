import type { FuelReport, ReportedVehicle } from '@/domain/fuel/report';
import type { SheetCell } from '@/schema/sheet-columns';
import { chunksOf } from '@server/platform/database/chunks';
import type { Column, Sheet } from '@server/platform/sheets/sheet';
import { measureColumns, peerColumns, purchaseColumns, type FigureColumn } from './columns';
import type { Subject } from './subject';
import { coverageOf, headerOf, type MeasureName, type Wording } from './wording';

const BATCH_ROWS = 100;
const EXACT: MeasureName[] = ['cost', 'fuelBought', 'fuelUsed', 'distance'];

function textColumn(header: string, width: number): Column {
  return { header, width, format: { type: 'text' } };
}

function figureSheet<Row>(
  name: string,
  rows: Row[],
  lead: { columns: Column[]; of: (row: Row) => SheetCell[] },
  figures: FigureColumn<Row>[],
): Sheet {
  const columns = figures.map((figure): Column => ({
    header: headerOf(figure),
    format: { type: 'number', decimals: figure.decimals, grouped: true },
  }));
  const cells = rows.map((row) => [...lead.of(row), ...figures.map(({ of }) => of(row))]);
  return { name, columns: [...lead.columns, ...columns], batches: chunksOf(cells, BATCH_ROWS) };
}

function summarySheet(subject: Subject, { totals, period }: FuelReport, wording: Wording): Sheet {
  const { t, figures } = wording;
  const { business } = subject.reader.actor;
  // One column holds counts, money and rates, so no format can round them. The sums stay as the logs add up.
  const rounded = (name: MeasureName): SheetCell => {
    const value = totals[name];
    return value === null || EXACT.includes(name)
      ? value
      : Number(value.toFixed(Math.max(2, figures[name].decimals)));
  };
  const rows: SheetCell[][] = [
    [t('resources.businesses.one'), business.name],
    ...coverageOf(subject, wording),
    [t('fields.startDate'), period.startDate, business.timeZone],
    [t('fields.endDate'), period.endDate, business.timeZone],
    ...(Object.keys(figures) as MeasureName[]).map((name) => [
      figures[name].label,
      rounded(name),
      figures[name].unit,
      t(`dashboard.measures.${name}.how`),
    ]),
    ...(totals.fuelWithoutCo2 > 0
      ? [[t('reports.summary.withoutCo2'), totals.fuelWithoutCo2, business.volumeUnit]]
      : []),
  ];
  const columns: Column[] = [
    textColumn(t('reports.summary.item'), 30),
    { header: t('reports.summary.value'), width: 30, format: { type: 'number' } },
    textColumn(t('reports.summary.unit'), 20),
    textColumn(t('reports.summary.how'), 170),
  ];
  return { name: t('reports.summary.title'), columns, batches: [rows] };
}

function vehicleSheet({ vehicles }: FuelReport, wording: Wording): Sheet {
  const { t, figures } = wording;
  const names = (Object.keys(figures) as MeasureName[]).filter((name) => name !== 'vehicles');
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
      ...peerColumns(wording),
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
        of: ({ date }) => [{ date: new Date(date), hasTime: false }],
      },
      purchases,
    ),
  ];
}
