import { localDate } from '@/domain/calendar';
import { businesses } from '@/resources/businesses';
import { fleets } from '@/resources/fleets';
import { fuelLogs } from '@/resources/fuel-logs';
import { tires } from '@/resources/tires';
import { vehicles } from '@/resources/vehicles';
import { updateColumns } from '@server/crud/columns';
import { defineHooks } from '@server/crud/hooks';
import { businessRows, hasRows, isIn } from '@server/crud/rows';
import { continueInSteps, defineSteps, ROWS_IN_A_STEP, type Steps } from '@server/crud/steps';
import type { Work } from '@server/crud/work';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import { differs } from './figure-columns';
import { loadLogIds, loadLogsById, loadVehicle, type StoredLog } from './log-table';
import { scheduleRebuild } from './rebuild-figures';

const LEDGER_INPUTS = [
  'meter',
  'fuelTankCapacity',
  'fuelType',
  'secondFuelType',
  'secondTankCapacity',
  'initialMileage',
  'initialFuelGaugePercent',
] as const;
const FLAG_INPUTS = ['disabledFlags', 'workingDays', 'workStart', 'workEnd'] as const;

/** Goes through all of a vehicle's logs in steps. Each step asks for the function that gives a log its columns. */
async function amendLogs(
  steps: Steps,
  vehicleId: string,
  amender: (work: Work) => Promise<(log: StoredLog) => Partial<StoredLog>>,
): Promise<void> {
  for (const ids of chunksOf(await loadLogIds(await steps.reader(), vehicleId), ROWS_IN_A_STEP)) {
    await steps.step(
      async (work) => {
        const logs = await loadLogsById(work, vehicleId, ids);
        if (logs.length === 0) return;
        const amend = await amender(work);
        const changes = logs.map((stored) => ({ stored, columns: amend(stored) }));
        await updateColumns(
          work,
          fuelLogs,
          changes.filter(({ stored, columns }) => differs(stored, columns)),
        );
      },
      { lock: vehicleId },
    );
  }
}

type Assignments = [vehicleId: string, fleetId: string][];

/** A log keeps the fleet that it was stamped with. Only one that has none takes the vehicle's next. */
const stampSteps = defineSteps<Assignments>('stamp-fleets', async (assignments, steps) => {
  for (const [vehicleId, given] of assignments) {
    await amendLogs(steps, vehicleId, async (work) => {
      const fleet = businessRows(work, fleets).select('id').where('id', '=', given);
      const fleetId = (await fleet.executeTakeFirst()) ? given : (await loadVehicle(work, vehicleId)).fleetId;
      return (log) => ({ fleetId: log.fleetId ?? fleetId });
    });
  }
});

const assigned = new WeakMap<Work, Map<string, string>>();

/** Gives this fleet to the vehicle's logs that have none. */
export function scheduleStamping(work: Work, vehicleId: string, fleetId: string): void {
  const assignments = assigned.get(work) ?? new Map<string, string>();
  assigned.set(work, assignments);
  if (!assignments.has(vehicleId)) assignments.set(vehicleId, fleetId);
  work.defer('stamp-fleets', async () => {
    assigned.delete(work);
    const unstamped = businessRows(work, fuelLogs).where('fleetId', 'is', null);
    for (const chunk of chunksOf([...assignments])) {
      const vehicleIds = chunk.map(([id]) => id);
      if (await hasRows(unstamped.where(isIn('vehicleId', vehicleIds))))
        await continueInSteps(work, stampSteps, newId(), chunk);
    }
  });
}

async function loadVehicleIds(steps: Steps): Promise<string[]> {
  const all = businessRows(await steps.reader(), vehicles).select('id');
  return (await all.$castTo<{ id: string }>().execute()).map(({ id }) => id);
}

function rebuildInAStep(steps: Steps, vehicleId: string): Promise<void> {
  return steps.step(
    async (work) => {
      const vehicle = businessRows(work, vehicles).select('id').where('id', '=', vehicleId);
      if (await vehicle.executeTakeFirst()) scheduleRebuild(work, vehicleId);
    },
    { lock: vehicleId },
  );
}

export const zoneSteps = defineSteps<null>('redate-logs', async (_, steps) => {
  for (const id of await loadVehicleIds(steps)) {
    await amendLogs(steps, id, async ({ actor }) => (log) => ({
      localDate: localDate(log.occurredAt, actor.business.timeZone),
    }));
    // Duplicate receipts and tires go by the date, and working hours by the clock.
    await rebuildInAStep(steps, id);
  }
});

const flagSteps = defineSteps<null>('reflag-logs', async (_, steps) => {
  for (const id of await loadVehicleIds(steps)) await rebuildInAStep(steps, id);
});

export const followingSteps = [stampSteps, zoneSteps, flagSteps];

/** What a change to a vehicle, its tires or the business means for the logs. */
export const followChanges = [
  defineHooks(vehicles, {
    afterWrite(work, { id, before, values }) {
      if (!before) return;
      if (values.fleetId) scheduleStamping(work, id, values.fleetId);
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
      if (before && values.timeZone) await continueInSteps(work, zoneSteps, '', null);
      else if (before && FLAG_INPUTS.some((name) => values[name] !== undefined))
        await continueInSteps(work, flagSteps, '', null);
    },
  }),
];
