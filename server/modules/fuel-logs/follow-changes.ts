import { localDate } from '@/domain/calendar';
import { businesses } from '@/resources/businesses';
import { fuelLogs } from '@/resources/fuel-logs';
import { tires } from '@/resources/tires';
import { vehicles } from '@/resources/vehicles';
import { defineHooks } from '@server/crud/hooks';
import { businessRows, updateRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { loadLogs, type StoredLog } from './log-table';
import { scheduleRebuild } from './rebuild-figures';
import { countIn, countOut } from './roll-ups';
import { updateLog } from './update-log';

const LEDGER_INPUTS = ['fuelTankCapacity', 'fuelType', 'initialMileage', 'initialFuelGaugePercent'] as const;

/** A log keeps the fleet that it was stamped with. Only one that has none takes the vehicle's next. */
async function stampUnassignedLogs(work: Work, vehicleId: string, fleetId: string): Promise<void> {
  const stamped = await updateRows(work, fuelLogs)
    .set({ fleetId })
    .where('vehicleId', '=', vehicleId)
    .where('fleetId', 'is', null)
    .returningAll()
    .$castTo<StoredLog>()
    .execute();
  for (const log of stamped) {
    countOut(work, { ...log, fleetId: null });
    countIn(work, log);
    work.announcements.add(fuelLogs, 'updated', [log.id]);
  }
}

async function rebuildLocalDates(work: Work, timeZone: string): Promise<void> {
  for (const vehicle of await businessRows(work, vehicles).select('id').execute()) {
    for (const log of await loadLogs(work, vehicle.id as string)) {
      const date = localDate(log.occurredAt, timeZone);
      if (date === log.localDate) continue;
      await updateLog(work, log, { localDate: date });
      scheduleRebuild(work, log.vehicleId);
    }
  }
}

/** What a change to a vehicle, its tires or the business means for the logs. */
export const followChanges = [
  defineHooks(vehicles, {
    async afterWrite(work, { id, before, values }) {
      if (!before) return;
      if (values.fleetId) await stampUnassignedLogs(work, id, values.fleetId);
      if (LEDGER_INPUTS.some((name) => values[name] !== undefined)) scheduleRebuild(work, id);
    },
  }),
  defineHooks(tires, {
    afterWrite(work, { before, values }) {
      for (const vehicleId of [before?.vehicleId, values.vehicleId])
        if (vehicleId) scheduleRebuild(work, vehicleId);
    },
    afterRemove: (work, { vehicleId }) => scheduleRebuild(work, vehicleId),
    afterRestore: (work, { vehicleId }) => scheduleRebuild(work, vehicleId),
  }),
  defineHooks(businesses, {
    async afterWrite(work, { before, values }) {
      if (before && values.timeZone) await rebuildLocalDates(work, values.timeZone);
    },
  }),
];
