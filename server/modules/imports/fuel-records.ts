import { familyOf, measureOf, type FuelType } from '@/domain/fuel/fuel-types';
import { textOf } from '@/domain/import/cell';
import { completeWrittenReceipt, isMisread, type WrittenReceipt } from '@/domain/import/fuel-receipt';
import { isNoPlate } from '@/domain/import/fuel-words';
import { isLiquid, type AmountUnit } from '@/domain/import/measures';
import type { AssetKind } from '@/domain/import/new-asset';
import { readWrittenNumber } from '@/domain/import/numbers';
import { productOf, SLOTS } from '@/domain/import/receipt-evidence';
import { meaningOf } from '@/domain/import/words';
import type { Problem } from '@/domain/problem';
import type { Values } from '@/schema/row';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Table, TableRow } from '@server/crud/import/table';
import { recordReader, type FileRecord } from '@server/crud/import/records';
import { ANY_PRODUCT, PRODUCT_FIELDS } from './fuel-format';
import { derivedTaxRate } from './tax-offer';

/** A row's logs: one for each product that it has. */
export interface FuelRecord extends Omit<FileRecord, 'values'> {
  logs: Values[];
  /** Why it is no log at all. */
  leftOut?: Problem;
}

/** Finds the kind of the stored vehicle that a row's values name. */
export type AssetLookup = (values: Values) => AssetKind | undefined;

const PRODUCT_BY_UNIT: Partial<Record<AmountUnit, FuelType>> = { kWh: 'electric', kg: 'cng', m3: 'cng' };

export function positionOf({ columns }: Table, name: string): number {
  return columns.findIndex(({ target }) => target.name === name);
}

export function hasMoney(table: Table): boolean {
  return table.columns.some(
    ({ target }) => target.name !== 'tax' && /money|unitPrice/.test(target.measure ?? ''),
  );
}

/** Where a column ticks its full fills, a blank is a partial one. Elsewhere, it is a full one. */
function ticksFullFills(table: Table): boolean {
  const at = positionOf(table, 'fullTank');
  const target = table.columns[at]?.target;
  const texts = new Set(target && table.rows.map(({ cells }) => textOf(cells[at])));
  return [...texts].some((text) => target && meaningOf(target, text) === true);
}

/** Puts a row's hours or its odometer into `mileage`, as its vehicle counts, and says in `meter` which it was. */
function takeReading({ values, warnings }: FileRecord, asset: AssetKind | undefined, isOwn: boolean): void {
  // Other programs write 0 for no reading. Our own sheets leave the cell empty, so there 0 is a real one.
  if (values.mileage === 0 && !isOwn) values.mileage = undefined;
  const { mileage, hourMeter } = values;
  if (!hourMeter) {
    if (mileage !== undefined) values.meter ??= 'distance';
  } else if (asset ? asset.meter === 'hours' : mileage === undefined) {
    Object.assign(values, { mileage: hourMeter, meter: 'hours' });
  } else if (mileage === undefined) warnings.push({ code: 'noHourMeter', field: 'hourMeter' });
  else values.meter ??= 'distance';
}

/** A total from the amount before tax, and a tax from its rate. */
function completeTax(values: Values): void {
  const { subtotal, tax, taxRate } = values as Record<string, number | undefined>;
  const rate = taxRate === undefined ? undefined : taxRate < 1 ? taxRate : taxRate / 100;
  const toCents = (money: number): number => Math.round(money * 100 + 1e-9) / 100;
  if (values.totalExpense === undefined && subtotal !== undefined)
    values.totalExpense = subtotal + (tax ?? toCents(subtotal * (rate ?? 0)));
  if (rate === undefined || tax !== undefined) return;
  const { totalExpense } = completeWrittenReceipt(values);
  if (totalExpense !== undefined) values.tax = toCents((totalExpense * rate) / (1 + rate));
}

/** The columns of one of a row's products. */
interface Slot {
  suffix: string;
  /** The position of its amount among the mapped columns. */
  at: number;
  unit: AmountUnit | undefined;
  /** What its header names. */
  product: FuelType | undefined;
  hasUnitsInCells: boolean;
}

function slotsOf(table: Table): Slot[] {
  return SLOTS.flatMap((suffix) => {
    const at = positionOf(table, `fuelAmount${suffix}`);
    const column = table.columns[at];
    const hasUnitsInCells = column?.survey.units.volumeUnit !== undefined;
    const slot = { suffix, at, unit: table.byColumn[at]?.volumeUnit, hasUnitsInCells };
    const named = column?.header.units.volumeUnit === 'kWh' ? undefined : productOf(column?.header);
    return column || suffix === '' ? [{ ...slot, product: named }] : [];
  });
}

/** A later product's log has the row's vehicle, time, reading and station, and a receipt of its own. */
function laterLog(values: Values, { suffix }: Slot): Values {
  const log: Values = {
    ...values,
    tax: undefined,
    subtotal: undefined,
    volumeUnit: undefined,
    tankNumber: 2,
  };
  for (const name of PRODUCT_FIELDS) log[name] = values[name + suffix];
  log.fullTank ??= values.fullTank;
  const hasOwnMoney = log.totalExpense !== undefined || log.fuelCost !== undefined;
  if (hasOwnMoney) return log;
  // One total for the row is the first product's, unless the row has only this one.
  const isAlone = !values.fuelAmount && !values.isPaid;
  const { totalExpense, fuelCost, tax, subtotal } = values;
  values.isPaid = true;
  return Object.assign(log, isAlone ? { totalExpense, fuelCost, tax, subtotal } : { totalExpense: 0 });
}

/** Whether a slot's amount went into a truck's other tank of the same fuel: nothing names it, and one receipt pays both. */
function isTwinTank(values: Values, { suffix, product, unit }: Slot, asset: AssetKind | undefined): boolean {
  const hasOwn = ['fuelType', 'fuelCost', 'totalExpense'].some((name) => values[name + suffix] !== undefined);
  return !hasOwn && !product && isLiquid(unit) && !asset?.secondFuelType;
}

/** Whether the column of totals comes after every product's own, and names none of them. */
function totalsWholeRow({ columns }: Table): boolean {
  const total = columns.find(({ target }) => target.name === 'totalExpense');
  const later = columns.filter(({ target }) => /^(fuelCost|totalExpense)\d$/.test(target.name));
  if (!total || productOf(total.header) || total.header.terms.has('fuel')) return false;
  return later.length > 0 && later.every(({ index }) => index < total.index);
}

/** Leaves the first product what the row's total has beyond the others, unless its own price accounts for all of it. */
function shareTotal(first: Values, others: Values[]): void {
  const { fuelAmount = 0, fuelCost = 0, totalExpense } = first as WrittenReceipt;
  const rest = others.reduce((sum, log) => sum + (completeWrittenReceipt(log).totalExpense ?? 0), 0);
  if (
    totalExpense !== undefined &&
    totalExpense > rest &&
    Math.abs(totalExpense - fuelAmount * fuelCost) > rest / 2
  )
    first.totalExpense = totalExpense - rest;
}

/** Reads a row, and fills in what follows from its values and from its vehicle. */
export function fuelRecordReader(
  run: ImportRun,
  table: Table,
  assetOf: AssetLookup,
): (row: TableRow) => FuelRecord {
  const read = recordReader(table, run.actor.business);
  const { layout } = table.sheet.start;
  const [isOwn, isBlankFull, isPriced] = [layout.id === 'own', !ticksFullFills(table), hasMoney(table)];
  const slots = slotsOf(table);
  const [hasRowTotal, readingAt] = [
    layout.id === 'other' && totalsWholeRow(table),
    positionOf(table, 'mileage'),
  ];
  const derivedRate = derivedTaxRate(run, table);
  const hasOtherUnits = slots.some(({ unit }) => unit && !isLiquid(unit));

  const settleProduct = (
    record: FileRecord,
    log: Values,
    slot: Slot,
    row: TableRow,
    asset?: AssetKind,
  ): void => {
    const inCell = slot.hasUnitsInCells
      ? readWrittenNumber(textOf(row.cells[slot.at]))?.units?.volumeUnit
      : undefined;
    const unit = inCell ?? (log.volumeUnit as AmountUnit | undefined) ?? slot.unit;
    const byUnit = unit && PRODUCT_BY_UNIT[unit];
    const named = [log.fuelType, slot.suffix ? undefined : log.category, slot.product, byUnit];
    let product = named.find((name) => name !== undefined && name !== ANY_PRODUCT) as FuelType | undefined;
    log.isLiquid = isLiquid(unit) && (hasOtherUnits || slot.hasUnitsInCells || log.volumeUnit !== undefined);
    if (!product && log.tankNumber === 2) {
      product = asset?.secondFuelType ?? undefined;
      if (!product)
        record.errors.push({
          code: 'secondFuelUnknown',
          field: slot.suffix ? `fuelAmount${slot.suffix}` : 'tankNumber',
        });
    } else if (!product && log.isLiquid && measureOf(asset?.fuelType) !== 'volume') {
      product = asset?.secondFuelType ?? undefined;
    }
    if (byUnit && product && measureOf(product) !== measureOf(byUnit))
      record.errors.push({ code: 'unitOfProduct', field: `fuelAmount${slot.suffix}`, params: { unit } });
    // A header or a unit says the family, and the vehicle the grade.
    const own = [asset?.fuelType, asset?.secondFuelType].find(
      (fuel) => fuel && familyOf(fuel) === familyOf(product),
    );
    log.fuelType = product && product === slot.product ? (own ?? product) : product;
  };

  const settleReceipt = (record: FileRecord, log: Values, { suffix }: Slot): void => {
    const field = `totalExpense${suffix}`;
    // Other products write 0 for a figure that they were not told.
    if (layout.name && log.totalExpense === 0 && log.fuelCost) log.totalExpense = undefined;
    if (!isPriced) log.totalExpense = 0;
    log.taxRate ??= derivedRate && derivedRate / 100;
    completeTax(log);
    if (!isOwn && isMisread(log)) record.errors.push({ code: 'receiptMismatch', field });
    Object.assign(log, completeWrittenReceipt(log as WrittenReceipt));
    if (log.totalExpense === 0 && isPriced) record.warnings.push({ code: 'freeFill', field });
    const isShort = typeof log.fuelGaugeFinal === 'number' && log.fuelGaugeFinal < 100;
    log.fullTank ??= log.partialFill === undefined ? isBlankFull && !isShort : !log.partialFill;
  };

  return (row) => {
    let record = read(row);
    if (typeof record.values.plateNumber === 'string' && isNoPlate(record.values.plateNumber))
      record.values.plateNumber = undefined;
    const asset = assetOf(record.values);
    // Hours, kWh and kg are not converted, and it may take the vehicle to tell that they are such.
    if (asset && (asset.meter === 'hours' || measureOf(asset.fuelType) !== 'volume')) {
      const { plateNumber, volumeUnit } = record.values;
      const isLiquidRow = hasOtherUnits || isLiquid(volumeUnit as AmountUnit);
      record = read(row, { meter: asset.meter, fuelType: isLiquidRow ? undefined : asset.fuelType });
      record.values.plateNumber = plateNumber;
    }
    const { values } = record;
    values.kind ??= 'fill';
    const reading = row.cells[readingAt];
    if (typeof reading === 'string' && /\p{L}/u.test(reading) && readWrittenNumber(reading)?.units?.inHours)
      values.meter ??= 'hours';
    takeReading(record, asset, isOwn);
    if (values.kind !== 'fill') return { ...record, logs: [values] };

    // A price that a formula could not work out follows from the other two.
    if (values.fuelAmount && values.totalExpense !== undefined && record.errors.length > 0)
      record.errors = record.errors.filter(
        ({ field, code }) => field !== 'fuelCost' || code !== 'notANumber' || !isFormulaError(row, table),
      );
    const unknownProduct = record.warnings.find(({ field }) => field === 'fuelType' || field === 'category');
    const filled = slots.slice(1).filter(({ suffix }) => values[`fuelAmount${suffix}`]);
    const later = filled.filter((slot) => layout.id !== 'other' || !isTwinTank(values, slot, asset));
    for (const { suffix } of filled.filter((slot) => !later.includes(slot))) {
      values.fuelAmount = Number(values.fuelAmount ?? 0) + Number(values[`fuelAmount${suffix}`]);
      record.warnings.push({ code: 'tanksAdded', field: `fuelAmount${suffix}` });
    }
    const hasNoAmount = !values.fuelAmount && later.length === 0 && positionOf(table, 'fuelAmount') >= 0;
    if (unknownProduct && hasNoAmount && !values.fuelCost && record.errors.length === 0)
      return { ...record, logs: [], leftOut: { code: 'otherPurchase', field: unknownProduct.field } };

    const logs = later.map((slot) => ({ slot, log: laterLog(values, slot) }));
    if (hasRowTotal && values.fuelAmount)
      shareTotal(
        values,
        logs.map(({ log }) => log),
      );
    if (slots[0] && (values.fuelAmount || later.length === 0)) logs.unshift({ slot: slots[0], log: values });
    for (const { slot, log } of logs) {
      settleProduct(record, log, slot, row, asset);
      settleReceipt(record, log, slot);
    }
    return { errors: record.errors, warnings: record.warnings, logs: logs.map(({ log }) => log) };
  };
}

function isFormulaError({ cells }: TableRow, table: Table): boolean {
  return /^(#|inf)/i.test(textOf(cells[positionOf(table, 'fuelCost')]));
}
