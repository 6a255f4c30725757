import {
  checkGauges,
  checkMeterChange,
  checkMileage,
  checkOmissions,
  checkPhotos,
  needsOf,
  type Asset,
  type Entry,
  type Reading,
} from '@/domain/fuel/entry';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { meterShift } from '@/domain/fuel/meter';
import { isUnusualDistance } from '@/domain/fuel/neighbours';
import type { Problem } from '@/domain/problem';
import { ROLES } from '@/domain/roles';
import { fromThousandths, toThousandths } from '@/domain/units';
import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { serverNow } from '@/client/server-clock';
import type { Business } from '@/resources/businesses';
import type { Values } from '@/schema/row';
import { thousandths } from './log-values';

export function toEntry(values: Values, now: number): Entry {
  return {
    kind: values.kind === 'consumption' ? 'consumption' : 'fill',
    occurredAt: typeof values.occurredAt === 'string' ? Date.parse(values.occurredAt) : now,
    mileage: thousandths(values.mileage),
    fuelGaugeInitial: thousandths(values.fuelGaugeInitial),
    fuelGaugeFinal: thousandths(values.fuelGaugeFinal),
    fuelAmount: thousandths(values.fuelAmount),
    fuelCost: thousandths(values.fuelCost),
    totalExpense: thousandths(values.totalExpense),
    tax: thousandths(values.tax),
    oldMeterEnd: thousandths(values.oldMeterEnd),
    newMeterStart: thousandths(values.newMeterStart),
    fuelType: FUEL_TYPES.find((type) => type === values.fuelType),
    fullTank: values.fullTank === true,
    imported: values.source === 'import',
  };
}

/** The device knows only the last reading. Where a late entry fits is for the server to say. */
function previousReading(values: Values, { mileage, mileageAt }: LoggableVehicle): Reading | null {
  const occurredAt = mileageAt ? Date.parse(mileageAt) : null;
  const isLate = Date.parse(String(values.occurredAt)) < (occurredAt ?? Infinity);
  return mileage === null || isLate ? null : { mileage: toThousandths(mileage), occurredAt };
}

/** A reading that is left out and a total of 0, each by itself. */
export function findOmissions(entry: Entry, asset: Asset): Problem[] {
  return [
    checkOmissions({ ...entry, totalExpense: null }, asset),
    checkOmissions({ ...entry, mileage: 0 }, asset),
  ].filter((problem) => problem !== undefined);
}

/** Every failed check of a new log that giving a reason would override, in the server's order. */
export function findObjections(values: Values, vehicle: LoggableVehicle, business: Business): Problem[] {
  const entry = toEntry(values, serverNow());
  const { kind } = entry;
  const neighbours = { previous: previousReading(values, vehicle), next: null };
  const hasPanelImage = Boolean(values.panelImage) || !needsOf(entry, vehicle).panelPhoto;
  return [
    ...findOmissions(entry, vehicle),
    checkMileage(entry, neighbours, { meter: vehicle.meter, distanceUnit: business.distanceUnit }),
    checkGauges(entry),
    checkPhotos({ kind, hasPanelImage, hasBillImage: true }),
    checkPhotos({ kind, hasPanelImage: true, hasBillImage: Boolean(values.billImage) }),
    checkMeterChange(entry, business.role === ROLES.operator),
  ].filter((problem) => problem !== undefined);
}

/** How far the vehicle has come since its last reading, if that can be told. */
export function distanceDriven(values: Values, vehicle: LoggableVehicle): number | undefined {
  const entry = toEntry(values, serverNow());
  const previous = previousReading(values, vehicle);
  if (!previous || entry.mileage === null) return undefined;
  const distance = entry.mileage + meterShift(entry) - previous.mileage;
  return distance >= 0 ? fromThousandths(distance) : undefined;
}

export function needsConfirming(values: Values, vehicle: LoggableVehicle): boolean {
  return isUnusualDistance(distanceDriven(values, vehicle) ?? 0, vehicle.usualDistance);
}
