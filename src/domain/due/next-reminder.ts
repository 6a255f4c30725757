import { addMonths, monthOf } from '@/domain/calendar';
import type { ReminderKind } from './due-item';

/** Distances are in any one unit, on one meter. */
interface Turn {
  dueOn: string | null;
  dueMileage: number | null;
  /** The day of the month that `dueOn` stands for, which a short month may lack. */
  dueDay: number | null;
}

interface Repeating extends Turn {
  kind: ReminderKind;
  repeatMonths: number | null;
  repeatDistance: number | null;
}

/** The 31st stays the 31st, also after a February. */
function dateAfter(from: string, day: number | null, months: number): Pick<Turn, 'dueOn' | 'dueDay'> {
  const dueDay = day ?? Number(from.slice(-2));
  const { endDate } = monthOf(addMonths(from, months));
  const sameDay = endDate.slice(0, -2) + String(dueDay).padStart(2, '0');
  return { dueOn: sameDay < endDate ? sameDay : endDate, dueDay };
}

/**
 * The turn after one that was done. A service runs from when it was done. Anything else is a renewal, and runs from
 * when it was due, so that renewing early loses nothing. Where the one starting point is unknown, the other is taken.
 */
export function nextTurn(
  turn: Repeating,
  done: { doneOn: string; mileage: number | null },
): Turn | undefined {
  const { kind, dueOn, dueDay, dueMileage, repeatMonths, repeatDistance } = turn;
  const isRenewal = kind !== 'service';
  const [fromDate, day] = isRenewal && dueOn ? [dueOn, dueDay] : [done.doneOn, null];
  const fromMileage = isRenewal ? (dueMileage ?? done.mileage) : (done.mileage ?? dueMileage);
  const next: Turn = {
    ...(repeatMonths ? dateAfter(fromDate, day, repeatMonths) : { dueOn: null, dueDay: null }),
    dueMileage: repeatDistance && fromMileage !== null ? fromMileage + repeatDistance : null,
  };
  return next.dueOn === null && next.dueMileage === null ? undefined : next;
}
