import { reminders } from '@/resources/reminders';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import { todayOf } from '@server/crud/reader';
import { businessRows, businessTable, isIn } from '@server/crud/rows';
import { Refusal } from '@server/platform/refusal';
import { doneRoute, undoRoute } from './done';

declare module '@server/platform/database/tables' {
  interface PrivateColumns {
    reminders: {
      /** The reminder whose doing made this one. */
      previousId: string | null;
      /** The day of the month that `dueOn` stands for, which a short month may lack. */
      dueDay: number | null;
      /** When `dueMileage` was set, which tells on which meter, should the vehicle's be replaced. */
      mileageSetOn: string | null;
    };
  }
}

const reminderHooks = defineHooks(reminders, {
  inBatches: true,
  async beforeWrite(work, { before, values, columns }) {
    if (before && values.dueOn !== undefined) columns.dueDay = null;
    if (values.dueMileage !== undefined) columns.mileageSetOn = todayOf(work);
    const { vehicleId, dueMileage, repeatDistance } = { ...before, ...values };
    const field = typeof dueMileage === 'number' ? 'dueMileage' : repeatDistance && 'repeatDistance';
    if (!field || !(values[field] !== undefined || values.vehicleId)) return;
    const unmetered = businessTable(work, 'vehicles').where('id', '=', vehicleId).where('meter', '=', 'none');
    if (await unmetered.select('id').executeTakeFirst()) throw new Refusal({ code: 'needsMeter', field });
  },
  async present(reader, rows) {
    const [ids, vehicleIds] = [rows.map(({ id }) => id), rows.flatMap(({ vehicleId }) => vehicleId ?? [])];
    const following = businessRows(reader, reminders)
      .select(['id', 'previousId'])
      .where(isIn('previousId', ids));
    const metered = businessTable(reader, 'vehicles').select(['id', 'meter']).where(isIn('id', vehicleIds));
    const nextIds = new Map((await following.execute()).map(({ id, previousId }) => [previousId, id]));
    const meters = new Map((await metered.execute()).map(({ id, meter }) => [id, meter]));
    for (const row of rows)
      Object.assign(row, { nextId: nextIds.get(row.id) ?? null, meter: meters.get(row.vehicleId) ?? null });
  },
});

export const serverModule = { hooks: [reminderHooks], routes: [doneRoute, undoRoute] } satisfies ServerModule;
