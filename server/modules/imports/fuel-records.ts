import { textOf } from '@/domain/import/cell';
import type { ImportOptions } from '@/domain/import/contract';
import {
  completeWrittenReceipt,
  isMisread,
  meaningOfPrice,
  type WrittenReceipt,
} from '@/domain/import/fuel-receipt';
import { BARE_PRICES } from '@/domain/import/fuel-words';
import { vocabulary, wordKey } from '@/domain/import/words';
import type { Problem } from '@/domain/problem';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Review } from '@server/crud/import/importer';
import type { Table, TableRow } from '@server/crud/import/read-table';
import { recordReader, type FileRecord } from '@server/crud/import/records';

const PRICE_WORDS = vocabulary([[true, BARE_PRICES]]);
const PRICE_SAMPLE = 500;

function positionOf({ columns }: Table, name: string): number {
  return columns.findIndex(({ target }) => target.name === name);
}

export function findFuelGap(table: Table, { vehicleId }: ImportOptions): Problem | undefined {
  const has = (name: string): boolean => positionOf(table, name) >= 0 || name in table.sheet.start.constants;
  if (!has('occurredAt')) return { code: 'missingColumn', field: 'occurredAt' };
  const missing = ['fuelAmount', 'totalExpense', 'fuelCost'].filter((name) => !has(name));
  if (missing.length > 1 && !has('kind')) return { code: 'missingColumn', field: missing[0] };
  return vehicleId || has('vehicleId') || has('plateNumber')
    ? undefined
    : { code: 'missingVehicle', field: 'vehicleId' };
}

/** Makes sure that a column headed just "Price", which was taken for the price of a unit, is not the total. */
export function reviewPrice(run: ImportRun, table: Table): Review | undefined {
  const price = table.columns[positionOf(table, 'fuelCost')];
  const isSettled = table.sheet.start.layout.id !== 'other' || run.options.columns?.fuelCost !== undefined;
  if (!price || isSettled || positionOf(table, 'totalExpense') >= 0) return undefined;
  const { header, survey, index } = price;
  if (!PRICE_WORDS.has(header.bareKey) || header.units.volumeUnit || survey.units.volumeUnit)
    return undefined;

  const read = recordReader(table, run.actor.business);
  const unconverted = recordReader(
    { ...table, byColumn: table.byColumn.map(({ decimal }) => ({ decimal })) },
    run.actor.business,
  );
  const fills = table.rows.slice(0, PRICE_SAMPLE).flatMap((row) => {
    const { fuelAmount, fuelCost } = read(row).values as WrittenReceipt;
    const total = (unconverted(row).values as WrittenReceipt).fuelCost;
    return fuelAmount && fuelCost && total ? [{ ifUnitPrice: fuelCost, ifTotal: total / fuelAmount }] : [];
  });
  const meaning = fills.length > 0 ? meaningOfPrice(fills, run.actor.business) : 'fuelCost';
  if (meaning === 'fuelCost') return undefined;
  if (meaning) return { choices: { totalExpense: index } };
  return {
    choices: { fuelCost: null },
    obstacle: { code: 'priceOrTotal', field: 'columns', params: { column: header.text } },
  };
}

/** Where a column ticks its full fills, a blank is a partial one. Elsewhere, it is a full one. */
function ticksFullFills(table: Table): boolean {
  const at = positionOf(table, 'fullTank');
  const words = table.columns[at]?.target.words;
  return (
    words !== undefined && table.rows.some(({ cells }) => words.get(wordKey(textOf(cells[at]))) === true)
  );
}

/** Reads a row, and fills in what follows from its values. */
export function fuelRecordReader(run: ImportRun, table: Table): (row: TableRow) => FileRecord {
  const read = recordReader(table, run.actor.business);
  const isBlankFull = !ticksFullFills(table);
  const isOwn = table.sheet.start.layout.id === 'own';
  return (row) => {
    const record = read(row);
    const { values } = record;
    values.kind ??= 'fill';
    // Other programs write 0 for no reading. Our own sheets leave the cell empty, so there 0 is a real one.
    if (values.mileage === 0 && !isOwn) values.mileage = undefined;
    if (values.kind !== 'fill') return record;
    if (!isOwn && isMisread(values)) record.errors.push({ code: 'receiptMismatch', field: 'totalExpense' });
    Object.assign(values, completeWrittenReceipt(values));
    values.fullTank ??= values.partialFill === undefined ? isBlankFull : !values.partialFill;
    return record;
  };
}
