import { localDate } from '@/domain/calendar';
import { businesses } from '@/resources/businesses';
import { fuelLogs } from '@/resources/fuel-logs';
import { tires } from '@/resources/tires';
import { vehicles } from '@/resources/vehicles';
import { updateColumns } from '@server/crud/columns';
import { defineHooks } from '@server/crud/hooks';
import { businessRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { loadLogs, type StoredLog } from './log-table';
import { scheduleRebuild } from './rebuild-figures';

const LEDGER_INPUTS = ['fuelTankCapacity', 'fuelType', 'initialMileage', 'initialFuelGaugePercent'] as const;

/** A log keeps the fleet that it was stamped with. Only one that has none takes the vehicle's next. */
async function stampUnassignedLogs(work: Work, vehicleId: string, fleetId: string): Promise<void> {
  const logs = await businessRows(work, fuelLogs)
    .selectAll()
    .where('vehicleId', '=', vehicleId)
    .where('fleetId', 'is', null)
    .$castTo<StoredLog>()
    .execute();
  await updateColumns<StoredLog>(
    work,
    fuelLogs,
    logs.map((stored) => ({ stored, columns: { fleetId } })),
  );
}

async function rebuildLocalDates(work: Work, timeZone: string): Promise<void> {
  for (const { id } of await businessRows(work, vehicles).select('id').$castTo<{ id: string }>().execute()) {
    const changes = (await loadLogs(work, id))
      .map((stored) => ({ stored, columns: { localDate: localDate(stored.occurredAt, timeZone) } }))
      .filter(({ stored, columns }) => stored.localDate !== columns.localDate);
    await updateColumns<StoredLog>(work, fuelLogs, changes);
    if (changes.length > 0) scheduleRebuild(work, id);
    await work.pause();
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
