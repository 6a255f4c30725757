import type { Meter } from '@/domain/fuel/log';
import type { DistanceUnit } from '@/domain/units';

export const REMINDER_KINDS = [
  'insurance',
  'registration',
  'inspection',
  'licence',
  'service',
  'other',
] as const;
export type ReminderKind = (typeof REMINDER_KINDS)[number];

export const DUE_KINDS = [...REMINDER_KINDS, 'oil', 'silent'] as const;
export type DueKind = (typeof DUE_KINDS)[number];

/** From the more urgent. */
export const DUE_STATES = ['overdue', 'soon'] as const;
export type DueState = (typeof DUE_STATES)[number];

/** A line of the due list. Distances are in the business's unit, or in hours on an hour meter. */
export interface DueItem {
  kind: DueKind;
  state: DueState;
  vehicleId: string | null;
  userId: string | null;
  /** The vehicle's plate, or the person's name. */
  label: string;
  /** A reminder's own title, or the oil of the last change. */
  title: string | null;
  reminderId: string | null;
  /** The last change, which the next is counted from. */
  oilChangeId: string | null;
  /** For a silent vehicle, the day from which it counts as silent. */
  dueOn: string | null;
  /** On the meter that the vehicle has now. */
  dueMileage: number | null;
  /** A reminder's or an oil change's intervals. */
  repeatMonths: number | null;
  repeatDistance: number | null;
  /** When a due mileage that is still ahead will be reached, at the vehicle's recent use. */
  expectedOn: string | null;
  /** These two are below zero once the limit has passed. */
  daysLeft: number | null;
  distanceLeft: number | null;
  /** Which of the two limits gives it its state. If both do, the one that comes first. */
  dueBy: 'date' | 'mileage';
  /** Only a silent vehicle has these two. */
  lastLogOn: string | null;
  usualGap: number | null;
  meter: Meter | null;
  meterUnit: DistanceUnit | null;
}
