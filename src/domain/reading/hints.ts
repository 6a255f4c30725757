import { measureOf, unitOfMeasure, type FuelType } from '@/domain/fuel/fuel-types';
import type { Meter } from '@/domain/fuel/log';
import { convertDistance, type DistanceUnit, type Units } from '@/domain/units';
import type { PanelHint, ReceiptHint } from './reading';

/* What guides the reading of a log's photos. The phone and the server work it out alike. Numbers are whole units. */

export type PanelUnit = DistanceUnit | 'h';

interface Panel {
  meter: Meter;
  meterUnit: DistanceUnit | null;
}

/** The reader's own reach, in kilometres or miles. A lorry that usually goes further between logs gets more. */
const LEAST_REACH = 1500;
const REACH_IN_USUAL_DISTANCES = 2;

export function panelUnitOf({ meter, meterUnit }: Panel, { distanceUnit }: Units): PanelUnit {
  return meter === 'hours' ? 'h' : (meterUnit ?? distanceUnit);
}

/** A reading in the business's unit, as a panel shows it. */
export function toPanel(value: number, unit: PanelUnit, { distanceUnit }: Units): number {
  return unit === 'h' ? value : convertDistance(value, distanceUnit, unit);
}

export function fromPanel(value: number, unit: PanelUnit, { distanceUnit }: Units): number {
  return unit === 'h' ? value : Number(convertDistance(value, unit, distanceUnit).toFixed(3));
}

/** `mileage` is the reading before the log. It and `usualDistance` are in the business's unit. */
export function panelHint(
  vehicle: Panel & { mileage: number | null; usualDistance: number | null },
  business: Units,
): PanelHint {
  const unit = panelUnitOf(vehicle, business);
  // People type 0 when they do not know the mileage.
  // It is rounded down, as a panel's whole digits are, once the error of converting it is allowed for.
  const last = vehicle.mileage ? Math.floor(toPanel(vehicle.mileage, unit, business) + 0.01) : null;
  if (unit === 'h') return { meter: 'hours', last };
  const usual = toPanel(vehicle.usualDistance ?? 0, unit, business);
  return {
    meter: 'distance',
    last,
    reach: Math.max(LEAST_REACH, Math.round(REACH_IN_USUAL_DISTANCES * usual)),
  };
}

export function receiptHint(
  fill: { product: FuelType | null; lastPrice: number | null; today: string },
  { volumeUnit, currency }: Units & { currency: string },
): ReceiptHint {
  const money = new Intl.NumberFormat('en', { style: 'currency', currency });
  return {
    ...fill,
    unit: unitOfMeasure(measureOf(fill.product), volumeUnit),
    currencyDecimals: money.resolvedOptions().maximumFractionDigits ?? 2,
  };
}
