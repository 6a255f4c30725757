import { localDate } from '@/domain/calendar';
import {
  billLineKey,
  billLines,
  daysOfMonth,
  hasCharges,
  MONEY,
  quantitiesIn,
  SPLITS,
  type BillLine,
  type MonthFigures,
  type Spending,
  type Split,
} from '@/domain/closing';
import { periodName } from '@/domain/period-name';
import type { Reader } from '@server/crud/reader';
import { measureColumns, type FigureColumn } from '@server/modules/fuel-reports/columns';
import type { Block } from '@server/modules/fuel-reports/pdf/document';
import { findLetterhead, letterheadBlock, tileBlock } from '@server/modules/fuel-reports/pdf/front';
import { documentOf, heading, note, numberWriter } from '@server/modules/fuel-reports/pdf/parts';
import { rowWriter, table } from '@server/modules/fuel-reports/pdf/tables';
import type { Wording } from '@server/modules/fuel-reports/wording';
import { figureSheet, itemSheet, textColumn } from '@server/modules/fuel-reports/workbook';
import type { Sheet } from '@server/platform/sheets/sheet';
import { storedFigures } from './month-figures';
import type { StoredPeriod } from './period-table';

/* The files of a closed month hold what was stored, and nothing that has happened since. */

const NAMES = {
  byStation: 'resources.stations.one',
  byFleet: 'fields.fleetId',
  byVehicle: 'fields.vehicleId',
} as const satisfies Record<Split, string>;

function spendingColumns({ totals }: MonthFigures, wording: Wording): FigureColumn<Spending>[] {
  const { t, figures } = wording;
  return [
    ...MONEY.map((name) => ({
      ...figures.cost,
      label: t(`closing.${name}`),
      of: (row: Spending) => row[name],
    })),
    ...measureColumns(wording, quantitiesIn(totals)),
  ];
}

function billColumns({ t, figures }: Wording): FigureColumn<BillLine>[] {
  return [
    { label: t('closing.count'), unit: '', decimals: 0, of: ({ count }) => count },
    { ...figures.cost, label: t('closing.total'), of: ({ total }) => total },
  ];
}

function closedBy({ actor }: Reader, period: StoredPeriod, { t, language }: Wording): string {
  const day = localDate(period.closedAt, actor.business.timeZone);
  const date = periodName({ startDate: day, endDate: day }, language);
  return t('closing.closedBy', { name: period.closedBy, date });
}

function taxNotes(
  { withoutTax: { count, total } }: MonthFigures,
  { t, language, figures }: Wording,
): string[] {
  const { decimals, unit } = figures.cost;
  const money = `${numberWriter(language, decimals)(total)} ${unit}`;
  return count > 0 ? [t('closing.withoutTax', { count, total: money })] : [];
}

function splitBlocks(month: MonthFigures, split: Split, wording: Wording): Block[] {
  const { t, language } = wording;
  const columns = spendingColumns(month, wording);
  const cellsOf = rowWriter(language, columns);
  const body = month[split].map((line) => [line.label ?? t(`closing.unnamed.${split}`), ...cellsOf(line)]);
  const foot = [t('closing.total'), ...cellsOf(month.totals)];
  return [heading(t(`closing.by.${split}`)), table([[t(NAMES[split]), 150]], columns, { body, foot })];
}

function billBlocks({ reconciliation }: MonthFigures, wording: Wording): Block[] {
  const { t, language } = wording;
  if (!hasCharges(reconciliation))
    return [heading(t('closing.bill.title'), 20), note(t('closing.bill.none'))];
  const columns = billColumns(wording);
  const cellsOf = rowWriter(language, columns);
  const lines = billLines(reconciliation);
  const rows = lines.map((line) => [t(billLineKey(line.name)), ...cellsOf(line)]);
  const sum = lines.findIndex(({ name }) => name === 'billed');
  const beside = lines.slice(sum + 1).map(({ name, count, total }) => {
    const { decimals, unit } = wording.figures.cost;
    const value = `${numberWriter(language, decimals)(total)} ${unit}${count === null ? '' : ` (${count})`}`;
    return note(t('reports.pdf.named', { name: t(billLineKey(name)), value }));
  });
  return [
    heading(t('closing.bill.title'), 200),
    table([[t('reports.summary.item'), 260]], columns, { body: rows.slice(0, sum), foot: rows[sum] ?? [] }),
    ...beside,
  ];
}

export async function monthPdf(reader: Reader, period: StoredPeriod, wording: Wording): Promise<Uint8Array> {
  const { t, language } = wording;
  const { id, name } = reader.actor.business;
  const month = storedFigures(period);
  const monthName = periodName(daysOfMonth(period.month), language);
  const tiles = spendingColumns(month, wording).map((figure) => ({ figure, value: figure.of(month.totals) }));
  const blocks = [
    letterheadBlock(await findLetterhead(reader), {
      title: t('closing.title'),
      period: monthName,
      coverage: closedBy(reader, period, wording),
      generated: '',
    }),
    tileBlock(tiles, wording),
    ...taxNotes(month, wording).map(note),
    ...billBlocks(month, wording),
    ...(month.byVehicle.length > 0 ? SPLITS.flatMap((split) => splitBlocks(month, split, wording)) : []),
  ];
  const document = documentOf([t('closing.title'), name, monthName].join(' – '), blocks, wording);
  return reader.services.workers.run('print-report', document, { owner: id });
}

export function monthWorkbook(reader: Reader, period: StoredPeriod, wording: Wording): Promise<Uint8Array> {
  const { t } = wording;
  const { id, name } = reader.actor.business;
  const month = storedFigures(period);
  const columns = spendingColumns(month, wording);
  const sheets: Sheet[] = [
    itemSheet(wording, [
      { cells: [t('resources.businesses.one'), name] },
      { cells: [t('closing.month'), period.month, null, closedBy(reader, period, wording)] },
      ...columns.map((figure) => ({
        cells: [figure.label, figure.of(month.totals), figure.unit],
        figure,
      })),
      ...taxNotes(month, wording).map((text) => ({ cells: [null, null, null, text] })),
    ]),
    ...SPLITS.map((split) =>
      figureSheet(
        t(`closing.by.${split}`),
        month[split],
        {
          columns: [textColumn(t(NAMES[split]), 32)],
          of: ({ label }) => [label ?? t(`closing.unnamed.${split}`)],
        },
        columns as FigureColumn<MonthFigures[Split][number]>[],
      ),
    ),
    figureSheet(
      t('closing.bill.title'),
      billLines(month.reconciliation),
      {
        columns: [textColumn(t('reports.summary.item'), 44)],
        of: (line) => [t(billLineKey(line.name))],
      },
      billColumns(wording),
    ),
  ];
  return reader.services.workers.run('write-workbook', sheets, { owner: id });
}
