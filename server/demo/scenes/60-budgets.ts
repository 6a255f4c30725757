import { addMonths } from '@/domain/calendar';
import { daysOfMonth, monthKey } from '@/domain/closing';
import { budgets } from '@/resources/budgets';
import { fleets } from '@/resources/fleets';
import { todayOf } from '@server/crud/reader';
import { businessRows } from '@server/crud/rows';
import { transact } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import type { Scene } from '@server/demo/stage';
import { sumLogs } from '@server/modules/dashboard/log-sums';
import { newId } from '@server/platform/ids';

/** Each budget as a share of what last month cost. The first fleet's is too tight. */
const ROOM = { business: 1.15, fleets: [0.92, 1.25] };

export const play: Scene = async ({ owner, today, travelTo }) => {
  travelTo(today);
  await transact(owner, async (work) => {
    const startMonth = monthKey(addMonths(todayOf(work), -1));
    const chosen = await businessRows(work, fleets)
      .select('id')
      .orderBy('fleetNumber')
      .limit(ROOM.fleets.length)
      .execute();
    for (const [index, fleetId] of [undefined, ...chosen.map(({ id }) => id)].entries()) {
      const { cost } = await sumLogs({ reader: work, parameters: { ...daysOfMonth(startMonth), fleetId } }, [
        'cost',
      ]);
      const amount =
        50 * Math.max(1, Math.round((cost * (ROOM.fleets[index - 1] ?? ROOM.business)) / 50_000));
      await createRows(work, budgets, [
        { id: newId(), ...(await prepareWrite(work, budgets, { amount, startMonth, fleetId })) },
      ]);
    }
  });
};
