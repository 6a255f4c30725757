import type { ImportOptions } from '@/domain/import/contract';
import { Columns } from '@/domain/import/fuel-evidence';
import { meaningOfPrice, type WrittenReceipt } from '@/domain/import/fuel-receipt';
import { isLiquid } from '@/domain/import/measures';
import type { Problem } from '@/domain/problem';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Review } from '@server/crud/import/importer';
import type { Table } from '@server/crud/import/table';
import { recordReader } from '@server/crud/import/records';
import { fuelFormat } from './fuel-format';
import { hasMoney, positionOf } from './fuel-records';

const PRICE_SAMPLE = 500;

export function columnsOf({ columns, sheet }: Table): Columns {
  const mapping = new Map(columns.map(({ target, index }) => [target.name, index]));
  return new Columns(mapping, { ...sheet.start, targets: fuelFormat.targets, rows: sheet.firstRows });
}

/** A log of a business's own stock has no money in it. But where an unread column may be the total, we ask. */
function lacksMoney(table: Table, options: ImportOptions): boolean {
  if (hasMoney(table) || options.columns?.totalExpense === null) return false;
  const columns = columnsOf(table);
  const mayBeMoney = (index: number): boolean =>
    columns.isNameless(index) ||
    ['total', 'cost', 'price', 'money', 'amount', 'value', '¤'].some((term) =>
      columns.header(index)?.terms.has(term),
    );
  return columns
    .unread()
    .some(
      (index) =>
        mayBeMoney(index) &&
        columns.fits('totalExpense', index) &&
        !columns.header(index)?.units.distanceUnit,
    );
}

export function findFuelGap(table: Table, options: ImportOptions): Problem | undefined {
  const has = (name: string): boolean => positionOf(table, name) >= 0 || name in table.sheet.start.constants;
  if (!has('occurredAt')) return { code: 'missingColumn', field: 'occurredAt' };
  if (!has('kind')) {
    const hasTotal = has('totalExpense') || has('subtotal');
    if (!has('fuelAmount') && !(hasTotal && has('fuelCost')))
      return { code: 'missingColumn', field: 'fuelAmount' };
    if (lacksMoney(table, options)) return { code: 'missingColumn', field: 'totalExpense' };
  }
  return options.vehicleId || has('vehicleId') || has('plateNumber')
    ? undefined
    : { code: 'missingVehicle', field: 'vehicleId' };
}

/** Makes sure that a column headed just "Price", which was taken for the price of a unit, is not the total. */
export function reviewPrice(run: ImportRun, table: Table): Review | undefined {
  const at = positionOf(table, 'fuelCost');
  const price = table.columns[at];
  const isSettled = table.sheet.start.layout.id !== 'other' || run.options.columns?.fuelCost !== undefined;
  const hasTotal = positionOf(table, 'totalExpense') >= 0 || positionOf(table, 'subtotal') >= 0;
  if (!price || isSettled || hasTotal || table.byColumn[at]?.inCents) return undefined;
  const { header, survey, index } = price;
  if (columnsOf(table).rank('totalExpense', index) === Infinity || survey.units.volumeUnit) return undefined;

  const { business } = run.actor;
  const read = recordReader(table, business);
  const unconverted = recordReader(
    { ...table, byColumn: table.byColumn.map(({ decimal }) => ({ decimal })) },
    business,
  );
  const fills = table.rows.slice(0, PRICE_SAMPLE).flatMap((row) => {
    const { fuelAmount, fuelCost } = read(row).values as WrittenReceipt;
    const total = (unconverted(row).values as WrittenReceipt).fuelCost;
    return fuelAmount && fuelCost && total ? [{ ifUnitPrice: fuelCost, ifTotal: total / fuelAmount }] : [];
  });
  // What a litre costs says nothing of a kWh, nor of a file in another currency.
  const currency =
    isLiquid(table.byColumn[at]?.volumeUnit) && !run.options.confirmCurrency ? business.currency : '';
  const meaning = fills.length > 0 ? meaningOfPrice(fills, { ...business, currency }) : 'fuelCost';
  if (meaning === 'fuelCost') return undefined;
  if (meaning) return { choices: { totalExpense: index } };
  return {
    choices: { fuelCost: null },
    obstacle: { code: 'priceOrTotal', field: 'columns', params: { column: header.text } },
  };
}
