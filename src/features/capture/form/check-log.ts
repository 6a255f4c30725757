import {
  checkGauges,
  checkMeterChange,
  checkMileage,
  checkPhotos,
  type Entry,
  type Reading,
} from '@/domain/fuel/entry';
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

/** Every failed check of a new log that giving a reason would override, in the server's order. */
export function findObjections(values: Values, vehicle: LoggableVehicle, business: Business): Problem[] {
  const entry = toEntry(values, serverNow());
  const { kind } = entry;
  return [
    checkMileage(entry, { previous: previousReading(values, vehicle), next: null }, business),
    checkGauges(entry),
    checkPhotos({ kind, hasPanelImage: Boolean(values.panelImage), hasBillImage: true }),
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
