import { addMonths, DAY, HOUR, localDate, monthOf, startOfLocalDay } from '@/domain/calendar';
import { monthKey } from '@/domain/closing';
import { transact } from '@server/crud/work';
import { BUSINESS } from '@server/demo/cast';
import type { Scene } from '@server/demo/stage';
import { closeMonth } from '@server/modules/periods/close-month';

/** The month before last was closed early in the next. Last month's statement is still being checked. */
export const play: Scene = async ({ owner, today, travelTo }) => {
  const day = localDate(today, BUSINESS.timeZone);
  travelTo(startOfLocalDay(monthOf(addMonths(day, -1)).startDate, BUSINESS.timeZone) + 7 * DAY + 10 * HOUR);
  await transact(owner, (work) => closeMonth(work, monthKey(addMonths(day, -2))));
  travelTo(today);
};
