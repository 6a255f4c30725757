import { MINUTE } from '@/domain/calendar';
import type { Problem } from '@/domain/problem';
import { fromThousandths, type Units } from '@/domain/units';
import { FULL_GAUGE, type LedgerLog, type LogKind } from './log';
import { meterShift, type MeterChange } from './meter';
import { greatestRise } from './mileage-limits';

/** How far ahead of the server's clock a log's time may be. */
export const CLOCK_TOLERANCE = 10 * MINUTE;

/** The refusals that become a flag on a log from a phone's outbox. */
export const MILEAGE_CODES: readonly Problem['code'][] = [
  'mileageBelowPrevious',
  'mileageAboveNext',
  'mileageTooFast',
];

/** The refusals that giving an `overrideReason` overrides. */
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

type Quantity = Exclude<keyof Entry, 'kind' | 'occurredAt' | 'fullTank' | 'imported'>;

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
    checkPositive(entry, 'fuelCost') ??
    checkPositive(entry, 'totalExpense') ??
    checkRange(entry, 'tax', !entry.imported) ??
    ((entry.tax ?? 0) > (entry.totalExpense ?? 0) ? { code: 'taxAboveTotal', field: 'tax' } : undefined)
  );
}

/** What is always refused, whatever the reason given. */
export function checkValues(entry: Entry, now: number): Problem | undefined {
  const isFill = entry.kind === 'fill';
  const entered = !entry.imported;
  return (
    checkRange(entry, 'mileage', entered) ??
    checkRange(entry, 'fuelGaugeInitial', entered && !isFill, FULL_GAUGE) ??
    checkRange(entry, 'fuelGaugeFinal', entered && !(isFill && entry.fullTank), FULL_GAUGE) ??
    (isFill ? checkReceipt(entry) : undefined) ??
    checkRange(entry, 'oldMeterEnd', entry.newMeterStart !== null) ??
    checkRange(entry, 'newMeterStart', entry.oldMeterEnd !== null) ??
    (entry.occurredAt > now + CLOCK_TOLERANCE ? { code: 'timeAhead', field: 'occurredAt' } : undefined)
  );
}

export function checkMileage(entry: MileageEntry, neighbours: Neighbours, units: Units): Problem | undefined {
  if (entry.mileage === null) return undefined;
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
    const limit = greatestRise(entry.occurredAt - previous.occurredAt, units.distanceUnit);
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
