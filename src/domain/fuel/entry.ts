import { MINUTE } from '@/domain/calendar';
import type { Problem } from '@/domain/problem';
import { fromThousandths, type DistanceUnit } from '@/domain/units';
import { tankFor, type Fuelled } from './fuel-types';
import { FULL_GAUGE, type LedgerLog, type LogKind, type Meter } from './log';
import { meterShift, type MeterChange } from './meter';
import { greatestRise, type Metered } from './mileage-limits';

/** How far ahead of the server's clock a log's time may be. */
export const CLOCK_TOLERANCE = 10 * MINUTE;

/** The refusals that become a flag on a log from a phone's outbox. */
export const MILEAGE_CODES: readonly Problem['code'][] = [
  'mileageBelowPrevious',
  'mileageAboveNext',
  'mileageTooFast',
];

/** The refusals that giving an `overrideReason` overrides, beside those of `checkOmissions`. */
export const OVERRIDABLE_CODES: readonly Problem['code'][] = [
  ...MILEAGE_CODES,
  'gaugeMustRise',
  'gaugeMustFall',
  'photoRequired',
  'meterChangeNeedsReview',
];

export type GaugeEntry = Pick<LedgerLog, 'kind' | 'fuelGaugeInitial' | 'fuelGaugeFinal'>;
export type MileageEntry = Pick<LedgerLog, 'occurredAt' | 'mileage'> & MeterChange;

export interface Entry
  extends GaugeEntry, MileageEntry, Pick<LedgerLog, 'fuelAmount' | 'fuelCost' | 'totalExpense' | 'fullTank'> {
  tax: number | null;
  /** Left out, it is the vehicle's. */
  fuelType?: LedgerLog['fuelType'];
  /** An imported log may lack its reading, gauges and tax, also when it is corrected. */
  imported?: boolean;
}

export interface Reading {
  mileage: number;
  /** Without a time, nothing limits how fast the mileage rises from it. */
  occurredAt: number | null;
}

/** Where the entry itself changes the meter, `previous` is on the old meter and `next` on the new. */
export interface Neighbours {
  previous: Reading | null;
  next: Reading | null;
}

type Quantity = Exclude<keyof Entry, 'kind' | 'occurredAt' | 'fullTank' | 'imported' | 'fuelType'>;

/** What the checks need to know of the vehicle. */
export interface EntryVehicle extends Fuelled {
  meter: Meter;
  fuelTankCapacity: number | null;
}

/** What a form needs to know of the vehicle. */
export interface Asset extends EntryVehicle {
  meterUnit: DistanceUnit | null;
}

const ORDINARY_VEHICLE: EntryVehicle = { meter: 'distance', fuelType: null, fuelTankCapacity: null };

/** What a form must ask for. Whatever is not needed may still be given. */
export interface Needs {
  reading: boolean;
  panelPhoto: boolean;
  initialGauge: boolean;
  finalGauge: boolean;
  /** Whether the gauge says anything about this log. It belongs to the first fuel. */
  readsGauge: boolean;
}

export function needsOf(entry: Pick<Entry, 'kind' | 'fullTank' | 'fuelType'>, vehicle: EntryVehicle): Needs {
  const { meter } = vehicle;
  const isFill = entry.kind === 'fill';
  const product = isFill ? (entry.fuelType ?? vehicle.fuelType) : vehicle.fuelType;
  const tank = tankFor(vehicle, product);
  const readsGauge = tank === 'only' || tank === 'first';
  const reading = meter !== 'none' && product !== 'adblue';
  // A machine with no gauge can still log its hours.
  const bothGauges = !isFill && (meter !== 'hours' || vehicle.fuelTankCapacity !== null);
  const isPartial = isFill && !entry.fullTank && readsGauge && meter === 'distance' && product !== 'electric';
  return {
    reading,
    panelPhoto: reading,
    initialGauge: bothGauges,
    finalGauge: bothGauges || isPartial,
    readsGauge,
  };
}

function checkRange(entry: Entry, field: Quantity, required: boolean, max = Infinity): Problem | undefined {
  const value = entry[field];
  if (value === null) return required ? { code: 'required', field } : undefined;
  if (value < 0) return { code: 'tooSmall', field, params: { min: 0 } };
  if (value > max) return { code: 'tooBig', field, params: { max: fromThousandths(max) } };
  return undefined;
}

function checkPositive(entry: Entry, field: Quantity): Problem | undefined {
  const value = entry[field];
  if (value === null) return { code: 'required', field };
  return value > 0 ? undefined : { code: 'mustBePositive', field };
}

function checkReceipt(entry: Entry): Problem | undefined {
  return (
    checkPositive(entry, 'fuelAmount') ??
    (entry.totalExpense === 0 ? checkRange(entry, 'fuelCost', true) : checkPositive(entry, 'fuelCost')) ??
    (entry.totalExpense === 0 ? undefined : checkPositive(entry, 'totalExpense')) ??
    checkRange(entry, 'tax', !entry.imported) ??
    ((entry.tax ?? 0) > (entry.totalExpense ?? 0) ? { code: 'taxAboveTotal', field: 'tax' } : undefined)
  );
}

/** What is always refused, whatever the reason given. */
export function checkValues(entry: Entry, now: number, vehicle = ORDINARY_VEHICLE): Problem | undefined {
  const isFill = entry.kind === 'fill';
  const entered = !entry.imported;
  const needs = needsOf(entry, vehicle);
  return (
    checkRange(entry, 'mileage', false) ??
    checkRange(entry, 'fuelGaugeInitial', entered && needs.initialGauge, FULL_GAUGE) ??
    checkRange(entry, 'fuelGaugeFinal', entered && needs.finalGauge, FULL_GAUGE) ??
    (isFill ? checkReceipt(entry) : undefined) ??
    checkRange(entry, 'oldMeterEnd', entry.newMeterStart !== null) ??
    checkRange(entry, 'newMeterStart', entry.oldMeterEnd !== null) ??
    (entry.occurredAt > now + CLOCK_TOLERANCE ? { code: 'timeAhead', field: 'occurredAt' } : undefined)
  );
}

/** A reading that is left out, as with a broken meter, and a total of 0. A reason overrides either, and a file needs none. */
export function checkOmissions(
  entry: Pick<Entry, 'kind' | 'fullTank' | 'fuelType' | 'mileage' | 'totalExpense' | 'imported'>,
  vehicle: EntryVehicle,
): Problem | undefined {
  if (entry.imported) return undefined;
  if (entry.mileage === null && needsOf(entry, vehicle).reading)
    return { code: 'required', field: 'mileage' };
  return entry.totalExpense === 0 ? { code: 'mustBePositive', field: 'totalExpense' } : undefined;
}

export function checkMileage(
  entry: MileageEntry,
  neighbours: Neighbours,
  vehicle: Metered,
): Problem | undefined {
  if (entry.mileage === null || vehicle.meter === 'none') return undefined;
  const { previous, next } = neighbours;
  const field = 'mileage';
  const onOldMeter = entry.mileage + meterShift(entry);

  if (previous && onOldMeter < previous.mileage) {
    return { code: 'mileageBelowPrevious', field, params: { previous: fromThousandths(previous.mileage) } };
  }
  if (next && entry.mileage > next.mileage) {
    return { code: 'mileageAboveNext', field, params: { next: fromThousandths(next.mileage) } };
  }
  if (previous && previous.occurredAt !== null) {
    const limit = greatestRise(entry.occurredAt - previous.occurredAt, vehicle);
    if (onOldMeter - previous.mileage > limit) {
      return { code: 'mileageTooFast', field, params: { previous: fromThousandths(previous.mileage) } };
    }
  }
  return undefined;
}

/** A needle that did not move passes on a consumption, since a short trip does not show on it. */
export function checkGauges({ kind, fuelGaugeInitial, fuelGaugeFinal }: GaugeEntry): Problem | undefined {
  if (fuelGaugeInitial === null || fuelGaugeFinal === null) return undefined;
  const rose = fuelGaugeFinal > fuelGaugeInitial;
  if (kind === 'fill') return rose ? undefined : { code: 'gaugeMustRise', field: 'fuelGaugeFinal' };
  return rose ? { code: 'gaugeMustFall', field: 'fuelGaugeFinal' } : undefined;
}

export function checkPhotos(photos: {
  kind: LogKind;
  hasPanelImage: boolean;
  hasBillImage: boolean;
}): Problem | undefined {
  if (!photos.hasPanelImage) return { code: 'photoRequired', field: 'panelImage' };
  if (photos.kind === 'fill' && !photos.hasBillImage) return { code: 'photoRequired', field: 'billImage' };
  return undefined;
}

/** A meter change can hide any distance, so one that an operator enters goes to a reviewer. */
export function checkMeterChange(entry: MeterChange, byOperator: boolean): Problem | undefined {
  return byOperator && entry.oldMeterEnd !== null
    ? { code: 'meterChangeNeedsReview', field: 'oldMeterEnd' }
    : undefined;
}
