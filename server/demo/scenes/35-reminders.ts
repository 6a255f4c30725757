import { addDays, addMonths, localDate } from '@/domain/calendar';
import { reminders } from '@/resources/reminders';
import type { Values } from '@/schema/row';
import { transact } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import { BUSINESS } from '@server/demo/cast';
import type { Scene } from '@server/demo/stage';
import { markDone } from '@server/modules/reminders/done';
import { newId } from '@server/platform/ids';

/** A few things are overdue or soon, and most are months away. Each insurance has last year's renewal on record. */
export const play: Scene = async ({ owner, vehicles, today, travelTo }) => {
  travelTo(today);
  const inDays = (days: number): string => addDays(localDate(today, BUSINESS.timeZone), days);
  await transact(owner, async (work) => {
    const add = async (values: Values): Promise<string> => {
      const id = newId();
      await createRows(work, reminders, [{ id, ...(await prepareWrite(work, reminders, values)) }]);
      return id;
    };
    for (const [index, { id: vehicleId, operatorId, logs }] of vehicles.slice(0, 6).entries()) {
      const dueOn = addMonths(inDays([12, -3][index] ?? 50 * index), -12);
      const lastYears = await add({ vehicleId, kind: 'insurance', dueOn, repeatMonths: 12 });
      await markDone(work, lastYears, { doneOn: addDays(dueOn, -4), cost: 640 + 35 * index });
      const mileage = logs.at(-1)?.mileage ?? 0;
      const dueMileage = Math.ceil((mileage + 900 + 4000 * index) / 500) * 500;
      await add({ vehicleId, kind: 'service', dueMileage, repeatDistance: 20_000 });
      if (index === 2) await add({ vehicleId, kind: 'inspection', dueOn: inDays(24), repeatMonths: 12 });
      if (index === 3)
        await add({ userId: operatorId, kind: 'licence', dueOn: inDays(18), repeatMonths: 60 });
    }
  });
};
