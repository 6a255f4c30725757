import { addDays, daysBetween } from '@/domain/calendar';
import type { Meter } from '@/domain/fuel/log';
import { DUE_STATES, type DueItem, type DueState } from './due-item';
import { isSilent, type RecentUse } from './recent-use';

/** A date is soon in its last 30 days, and a mileage in the last tenth of its interval. */
export const SOON_DAYS = 30;
const SOON_SHARE = 0.1;

/** A mileage with no interval is soon within this much, in thousandths, or when it is expected within `SOON_DAYS`. */
const SOON_WITHOUT_INTERVAL = { distance: 500_000, hours: 25_000, none: 0 };

/** A vehicle that hardly moves would be given a date that means nothing. */
const FURTHEST_DAYS = 3650;

/** The two limits of a reminder or an oil change. Distances are in thousandths. */
export interface Limits {
  dueOn: string | null;
  distanceLeft: number | null;
  interval: number | null;
  meter: Meter | null;
}

interface Standing extends Pick<DueItem, 'state' | 'dueBy' | 'daysLeft' | 'expectedOn'> {
  /** The days until the limit in `dueBy`, or since it when below zero. The due list is in this order. */
  urgency: number;
}

/** The days from today until the meter has gained `left`. For a mileage that has passed, they are zero or fewer. */
function daysToReach(left: number, use: RecentUse | undefined, today: string): number | null {
  if (!use?.pace) return null;
  const { daily, readOn } = use.pace;
  // A vehicle goes on driving between its logs. One that has gone silent may be standing still.
  const unlogged = isSilent(use, today) ? 0 : daysBetween(readOn, today);
  const days = Math.ceil(left / daily) - unlogged;
  if (left < 0) return Math.min(0, days);
  return days > FURTHEST_DAYS ? null : Math.max(0, days);
}

function stateOf(left: number | null, notice: number): DueState | undefined {
  if (left === null || left > notice) return undefined;
  return left < 0 ? 'overdue' : 'soon';
}

function mileageState({ distanceLeft, interval, meter }: Limits, days: number | null): DueState | undefined {
  if (interval !== null) return stateOf(distanceLeft, interval * SOON_SHARE);
  return stateOf(distanceLeft, SOON_WITHOUT_INTERVAL[meter ?? 'none']) ?? stateOf(days, SOON_DAYS);
}

/** Whether `standingOf` may depend on the vehicle's recent use, which takes reading its logs. */
export function needsRecentUse(limits: Limits, today: string): boolean {
  if (limits.distanceLeft === null) return false;
  return limits.interval === null || standingOf(limits, undefined, today) !== undefined;
}

export function byUrgency(
  one: Pick<Standing, 'state' | 'urgency'>,
  other: Pick<Standing, 'state' | 'urgency'>,
): number {
  return DUE_STATES.indexOf(one.state) - DUE_STATES.indexOf(other.state) || one.urgency - other.urgency;
}

/** By the date or by the mileage, whichever comes first. What is neither overdue nor soon has no standing. */
export function standingOf(limits: Limits, use: RecentUse | undefined, today: string): Standing | undefined {
  const { dueOn, distanceLeft } = limits;
  const daysLeft = dueOn === null ? null : daysBetween(today, dueOn);
  const days = distanceLeft === null ? null : daysToReach(distanceLeft, use, today);
  const isAhead = distanceLeft !== null && distanceLeft >= 0;
  const expectedOn = isAhead && days !== null ? addDays(today, days) : null;

  const [byDate, byMileage] = [stateOf(daysLeft, SOON_DAYS), mileageState(limits, days)];
  const reached: Pick<Standing, 'state' | 'dueBy' | 'urgency'>[] = [];
  if (byDate) reached.push({ state: byDate, dueBy: 'date', urgency: daysLeft ?? 0 });
  // With no known pace, a mileage goes last among those of its state.
  if (byMileage)
    reached.push({ state: byMileage, dueBy: 'mileage', urgency: days ?? (isAhead ? SOON_DAYS : 0) });
  const [first] = reached.sort(byUrgency);
  return first && { ...first, daysLeft, expectedOn };
}
