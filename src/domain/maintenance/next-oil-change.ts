import { addMonths, daysBetween } from '@/domain/calendar';
import type { Meter } from '@/domain/fuel/log';
import type { DistanceUnit } from '@/domain/units';
import { drivenSince, onPresentMeter, type Odometer } from './odometer';

/** From the most urgent. */
export const OIL_STATUSES = ['overdue', 'due', 'ok'] as const;
export type OilStatus = (typeof OIL_STATUSES)[number];

/** A change is due in the last tenth of its distance, or in its last two weeks. */
const DUE_SHARE = 0.1;
const DUE_DAYS = 14;

/** Distances are in thousandths. */
export interface LastChange {
  changedOn: string;
  mileage: number;
  intervalDistance: number | null;
  intervalMonths: number | null;
}

/** What is left is below zero once it has passed. Whatever lacks its interval or its reading is `null`. */
export interface NextChange {
  status: OilStatus | null;
  nextOn: string | null;
  /** On the meter that the vehicle has now. */
  nextMileage: number | null;
  daysLeft: number | null;
  distanceLeft: number | null;
}

function statusOf(left: number | null, notice: number): OilStatus | null {
  if (left === null) return null;
  if (left < 0) return 'overdue';
  return left <= notice ? 'due' : 'ok';
}

/** How each of the two limits stands. */
export function limitStatuses({
  intervalDistance,
  distanceLeft,
  daysLeft,
}: Pick<ScheduledChange, 'intervalDistance' | 'distanceLeft' | 'daysLeft'>): Record<
  'distance' | 'days',
  OilStatus | null
> {
  return {
    distance: statusOf(distanceLeft, (intervalDistance ?? 0) * DUE_SHARE),
    days: statusOf(daysLeft, DUE_DAYS),
  };
}

/** By distance or by months, whichever comes first. */
export function nextOilChange(last: LastChange, odometer: Odometer, today: string): NextChange {
  const { changedOn, intervalDistance, intervalMonths } = last;
  const reading = { date: changedOn, mileage: last.mileage };
  const driven = drivenSince(reading, odometer);
  const distanceLeft = intervalDistance === null || driven === null ? null : intervalDistance - driven;
  const nextOn = intervalMonths === null ? null : addMonths(changedOn, intervalMonths);
  const daysLeft = nextOn === null ? null : daysBetween(today, nextOn);
  const statuses = Object.values(limitStatuses({ intervalDistance, distanceLeft, daysLeft }));
  return {
    status: OIL_STATUSES.find((status) => statuses.includes(status)) ?? null,
    nextOn,
    nextMileage: intervalDistance === null ? null : onPresentMeter(reading, odometer) + intervalDistance,
    daysLeft,
    distanceLeft,
  };
}

/** The share of the nearer interval that is left: the lower, the more urgent. */
export function shareLeft(last: LastChange, next: NextChange): number {
  const days = next.nextOn === null ? null : daysBetween(last.changedOn, next.nextOn);
  const share = (left: number | null, whole: number | null): number =>
    left === null || whole === null ? 1 : left / whole;
  return Math.min(share(next.distanceLeft, last.intervalDistance), share(next.daysLeft, days));
}

/** A vehicle's line in the oil schedule, with distances in the business's unit, or in hours on an hour meter. */
export interface ScheduledChange extends NextChange, Pick<LastChange, 'intervalDistance' | 'intervalMonths'> {
  vehicleId: string;
  vehicleLabel: string;
  meter: Meter;
  meterUnit: DistanceUnit | null;
  /** Its last change, which the next is counted from. */
  oilChangeId: string;
  oilType: string;
}
