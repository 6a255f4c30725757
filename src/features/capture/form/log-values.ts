import { CORRECTION_TOLERANCE } from '@/domain/fuel/correct-receipt';
import { needsOf, type Asset } from '@/domain/fuel/entry';
import { FUEL_TYPES, type FuelType } from '@/domain/fuel/fuel-types';
import {
  completeReceipt,
  disagrees,
  RECEIPT_FIGURES,
  taxOf,
  totalOf,
  workOut,
  type Receipt,
  type ReceiptFigure,
} from '@/domain/fuel/receipt';
import { fromThousandths, fromThousandthsOrNull, toThousandths } from '@/domain/units';
import { lastPriceOf, type LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { defaultOf, type NamedField } from '@/schema/fields';
import type { Values } from '@/schema/row';
import { READING_FIELDS } from './log-fields';

/** Receipts miss amount times price by cents. By more than this share, it is a slip of the finger. */
const RECEIPT_TOLERANCE = 0.05;

/** What stands in for the values that were not entered. */
export interface Assumptions {
  taxRate: number;
  vehicle?: LoggableVehicle;
  paymentType?: string;
  /** Of custom fields. */
  defaults?: Values;
}

export function thousandths(value: unknown): number | null {
  return typeof value === 'number' ? toThousandths(value) : null;
}

export function taxIn(total: unknown, taxRate: number): number | null {
  const known = thousandths(total);
  return known === null ? null : fromThousandthsOrNull(taxOf(known, toThousandths(taxRate)));
}

/** Whether the price is the last fill's, for want of two figures to work it out from. */
export function assumesPrice({ fuelAmount, fuelCost, totalExpense }: Values): boolean {
  return fuelCost === undefined && (fuelAmount === undefined || totalExpense === undefined);
}

/** What a log buys or burns: a fill's own product, or else the vehicle's first fuel. */
export function productOf({ kind, fuelType }: Values, asset: Pick<Asset, 'fuelType'>): FuelType | null {
  return FUEL_TYPES.find((type) => kind !== 'consumption' && type === fuelType) ?? asset.fuelType;
}

/** The fields that say nothing about this product on this vehicle, so that the form does not ask for them. */
export function idleFields(values: Values, asset: Asset): string[] {
  const fuelType = productOf(values, asset);
  const kind = values.kind === 'consumption' ? 'consumption' : 'fill';
  const needs = needsOf({ kind, fuelType, fullTank: values.fullTank === true }, asset);
  const hasGauge = asset.meter === 'distance' || asset.fuelTankCapacity !== null;
  const hasNoTank = fuelType === 'adblue' || (asset.meter === 'none' && !hasGauge);
  const groups: [boolean, string[]][] = [
    [asset.meter === 'none', READING_FIELDS],
    [!needs.panelPhoto && !values.panelImage, ['panelImage']],
    [!needs.finalGauge && !(needs.readsGauge && hasGauge), ['fuelGaugeInitial', 'fuelGaugeFinal']],
    [hasNoTank || fuelType === 'electric', ['fullTank']],
    [hasNoTank, ['missedFill']],
  ];
  return groups.flatMap(([isIdle, names]) => (isIdle ? names : []));
}

function receiptOf(entered: Values, { vehicle, taxRate }: Assumptions): Values {
  const lastPrice = vehicle && lastPriceOf(vehicle, productOf(entered, vehicle));
  const receipt = completeReceipt({
    fuelAmount: thousandths(entered.fuelAmount),
    fuelCost: thousandths(assumesPrice(entered) ? lastPrice : entered.fuelCost),
    totalExpense: thousandths(entered.totalExpense),
  });
  const totalExpense = fromThousandthsOrNull(receipt.totalExpense);
  return {
    fuelAmount: fromThousandthsOrNull(receipt.fuelAmount),
    fuelCost: fromThousandthsOrNull(receipt.fuelCost),
    totalExpense,
    tax: taxIn(totalExpense, taxRate),
  };
}

export function blankValues(fields: NamedField[]): Values {
  return Object.fromEntries(
    fields.map(([name, field]) => [name, defaultOf(field) ?? (field.kind === 'boolean' ? false : null)]),
  );
}

/** What the form shows and saves: what was entered, over what follows from it. */
export function completeValues(fields: NamedField[], entered: Values, assumptions: Assumptions): Values {
  const { vehicle, paymentType = 'cash' } = assumptions;
  return {
    ...blankValues(fields),
    ...assumptions.defaults,
    kind: 'fill',
    fullTank: true,
    paymentType,
    fuelType: vehicle?.fuelType ?? null,
    // A trip starts where the last log left the needle. A fill does not: fuel was used on the way to it.
    fuelGaugeInitial: entered.kind === 'consumption' ? (vehicle?.fuelGaugePercent ?? null) : null,
    ...receiptOf(entered, assumptions),
    ...Object.fromEntries(Object.entries(entered).filter(([, value]) => value !== undefined)),
  };
}

export function receiptIn({ fuelAmount, fuelCost, totalExpense }: Values): Receipt {
  return {
    fuelAmount: thousandths(fuelAmount),
    fuelCost: thousandths(fuelCost),
    totalExpense: thousandths(totalExpense),
  };
}

/** What the other two figures of the receipt give for this one. */
export function workedOutValue(values: Values, figure: ReceiptFigure): number | null {
  return fromThousandthsOrNull(workOut(receiptIn(values), figure));
}

/** The figure that comes from the other two. Where the price is the last fill's, it is not the price. */
export function workedOutFigure(entered: Values): ReceiptFigure | undefined {
  return RECEIPT_FIGURES.find((name) => entered[name] === undefined);
}

/** A saved log as it was entered: without the figure that it names as `workedOut`, which then follows again. */
export function asEntered({ workedOut, ...values }: Values): Values {
  const figure = RECEIPT_FIGURES.find((name) => name === workedOut);
  return figure && workedOutValue(values, figure) === values[figure]
    ? { ...values, [figure]: undefined }
    : values;
}

/** Amount times price, when that is far from the total. Given the stored log, only if its correction did that. */
export function unlikelyTotal(values: Values, stored?: Values): number | undefined {
  if (values.kind !== 'fill' || (stored && RECEIPT_FIGURES.every((name) => values[name] === stored[name])))
    return undefined;
  const receipt = receiptIn(values);
  return disagrees(receipt, stored ? CORRECTION_TOLERANCE : RECEIPT_TOLERANCE)
    ? fromThousandths(totalOf(receipt.fuelAmount ?? 0, receipt.fuelCost ?? 0))
    : undefined;
}
