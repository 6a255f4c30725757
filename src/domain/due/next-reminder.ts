import { addMonths } from '@/domain/calendar';
import type { ReminderKind } from './due-item';

/** Distances are in any one unit, on one meter. */
interface DuePoint {
  dueOn: string | null;
  dueMileage: number | null;
  /** The day of the month that `dueOn` stands for, which a short month may lack. */
  dueDay: number | null;
}

interface Repeating extends DuePoint {
  kind: ReminderKind;
  repeatMonths: number | null;
  repeatDistance: number | null;
}

/** The 31st stays the 31st, also after a February. */
function dateAfter(from: string, day: number | null, months: number): Pick<DuePoint, 'dueOn' | 'dueDay'> {
  const dueDay = day ?? Number(from.slice(-2));
  return { dueOn: addMonths(from, months, dueDay), dueDay };
}

/**
 * The reminder after one that was done. A service runs from when it was done. Anything else is a renewal, and runs from
 * when it was due, so that renewing early loses nothing. Where the one starting point is unknown, the other is taken.
 */
export function nextReminder(
  reminder: Repeating,
  done: { doneOn: string; mileage: number | null },
): DuePoint | undefined {
  const { kind, dueOn, dueDay, dueMileage, repeatMonths, repeatDistance } = reminder;
  const isRenewal = kind !== 'service';
  const [fromDate, day] = isRenewal && dueOn ? [dueOn, dueDay] : [done.doneOn, null];
  const fromMileage = isRenewal ? (dueMileage ?? done.mileage) : (done.mileage ?? dueMileage);
  const next: DuePoint = {
    ...(repeatMonths ? dateAfter(fromDate, day, repeatMonths) : { dueOn: null, dueDay: null }),
    dueMileage: repeatDistance && fromMileage !== null ? fromMileage + repeatDistance : null,
  };
  return next.dueOn === null && next.dueMileage === null ? undefined : next;
}
