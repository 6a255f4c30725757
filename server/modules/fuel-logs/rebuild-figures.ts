import { continuesChain, extendLedger, findTrusted } from '@/domain/fuel/extend-ledger';
import { runLedger, type Ledger } from '@/domain/fuel/ledger';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { updateColumns } from '@server/crud/columns';
import { businessRows } from '@server/crud/rows';
import { continueInSteps, defineSteps, findLease, ROWS_IN_A_STEP } from '@server/crud/steps';
import type { Work } from '@server/crud/work';
import { chunksOf } from '@server/platform/database/chunks';
import { differs, figureChanges, readingColumns, type FigureChange, type Readings } from './figure-columns';
import {
  loadLatestLogs,
  loadLogs,
  loadLogsById,
  loadLogsFrom,
  loadRoad,
  loadTires,
  loadVehicle,
  sharesBill,
  toLedgerLog,
  type EnteredLog,
  type StoredLog,
  type StoredVehicle,
} from './log-table';
import { notifyReviewers } from './notify-reviewers';

/** How many logs before a change are tried as all that it depends on. More are needed where few are full fills. */
const EARLIER_LOGS = [100, 200, 500] as const;

/** How many logs a write works out in its own transaction. The rest follow in steps. */
const MOST_LOGS_IN_A_WRITE = 1000;

/** What a write did to a vehicle's logs. */
interface Change {
  /** The time of the earliest log that it touched. */
  from: number;
  /** Whether it may alter which readings are trusted. */
  movesReading: boolean;
  /** It did nothing but add one log. */
  isOneNewLog?: boolean;
}

const EVERYTHING: Change = { from: Number.MIN_SAFE_INTEGER, movesReading: true };

const scheduled = new WeakMap<Work, { changes: Map<string, Change>; room: number }>();

export async function storeReadings(work: Work, vehicle: StoredVehicle, readings: Readings): Promise<void> {
  if (differs<StoredVehicle>(vehicle, readings))
    await updateColumns<StoredVehicle>(work, vehicles, [{ stored: vehicle, columns: readings }]);
}

async function storeFigures(work: Work, vehicle: StoredVehicle, changes: FigureChange[]): Promise<void> {
  await updateColumns(work, fuelLogs, changes);
  await notifyReviewers(work, vehicle, changes);
}

/**
 * Runs a vehicle's whole ledger without a lock, and stores what it changes in steps. A write to the vehicle meanwhile
 * starts it over, except a new last log, which changes no earlier figure and stores its own.
 */
export const ledgerSteps = defineSteps<string>('rebuild-figures', async (vehicleId, steps) => {
  const reader = await steps.reader();
  if (!(await businessRows(reader, vehicles).select('id').where('id', '=', vehicleId).executeTakeFirst()))
    return;
  const [vehicle, tires] = [await loadVehicle(reader, vehicleId), await loadTires(reader, vehicleId)];
  const logs = await loadLogs(reader, vehicleId, steps.giveWay);
  const ledger = runLedger(logs.map(toLedgerLog), vehicle);
  const underLock = { lock: vehicleId };

  // The latest first, as those are the ones that people are looking at.
  for (const chunk of chunksOf(logs.toReversed(), ROWS_IN_A_STEP)) {
    await steps.giveWay();
    const ids = figureChanges(chunk, ledger, tires, vehicle.disabledFlags).map(({ stored }) => stored.id);
    if (ids.length === 0) continue;
    await steps.step(async (work) => {
      const stored = await loadLogsById(work, vehicleId, ids);
      await storeFigures(work, vehicle, figureChanges(stored, ledger, tires, vehicle.disabledFlags));
    }, underLock);
  }
  await steps.step(async (work) => {
    const end = logs.reduce((last, log) => Math.max(last, log.occurredAt), EVERYTHING.from);
    const hasNewerLog = !(await loadLogsFrom(work, vehicleId, end + 1, 0));
    if (hasNewerLog) return;
    await storeReadings(work, await loadVehicle(work, vehicleId), readingColumns(vehicle, ledger));
  }, underLock);
});

interface Run {
  /** Those that it has figures for. */
  logs: StoredLog[];
  ledger: Ledger;
}

function trustedAmong(logs: EnteredLog[]): Set<string> {
  return new Set(logs.filter((log) => log.trusted).map(({ id }) => id));
}

/**
 * Runs the ledger from a change on, if that takes no more than `room` logs. With `isStale`, steps are under way, so the
 * stored figures cannot be relied on, and only a log that leaves the steps' plan valid is worked out.
 */
async function runFrom(
  work: Work,
  vehicle: StoredVehicle,
  change: Change,
  limits: { room: number; isStale: boolean },
  knownTrust?: Set<string>,
): Promise<Run | undefined> {
  const { room, isStale } = limits;
  const later = await loadLogsFrom(work, vehicle.id, change.from, room);
  const added = change.isOneNewLog && later?.length === 1 ? later[0] : undefined;
  if (!later || (isStale && !added)) return undefined;
  const whole = (logs: StoredLog[]): Run => ({ logs, ledger: runLedger(logs.map(toLedgerLog), vehicle) });
  if (change.from === EVERYTHING.from) return whole(later);

  const laterLogs = later.map(toLedgerLog);
  let trusted = knownTrust;
  for (const count of EARLIER_LOGS) {
    const { logs: earlier, isWhole } = await loadLatestLogs(work, vehicle.id, count, change.from);
    if (isWhole) {
      const all = !isStale && (await loadLogsFrom(work, vehicle.id, EVERYTHING.from, count + later.length));
      return all ? whole(all) : undefined;
    }
    const earlierLogs = earlier.map(toLedgerLog);
    let chain: Set<string> | undefined;

    if (!trusted && added) {
      const others = isStale && (await loadRoad(work, vehicle.id)).filter(({ id }) => id !== added.id);
      const before = others ? findTrusted(others, vehicle) : trustedAmong(earlier);
      if (continuesChain([...earlierLogs, ...laterLogs], before, vehicle)) chain = before.add(added.id);
      else if (isStale) return undefined;
    }
    if (!trusted && !chain && change.movesReading) {
      const road = await loadRoad(work, vehicle.id);
      const found = (trusted = findTrusted(road, vehicle));
      const from = road.reduce(
        (first, log) => (log.trusted === found.has(log.id) ? first : Math.min(first, log.occurredAt)),
        change.from,
      );
      if (from < change.from) return runFrom(work, vehicle, { from, movesReading: true }, limits, found);
    }
    chain ??= trusted ?? trustedAmong([...earlier, ...later]);
    const levelBefore = added && !isStale ? vehicle.fuelGaugePercent : undefined;
    const ledger = extendLedger(earlierLogs, laterLogs, chain, vehicle, levelBefore);
    if (!ledger) continue;
    if (await sharesBill(work, vehicle.id, later, earlier[0]?.occurredAt ?? change.from)) break;
    return { logs: later, ledger };
  }
  return runFrom(work, vehicle, EVERYTHING, limits);
}

async function rebuildFigures(work: Work, vehicleId: string, change: Change, room: number): Promise<number> {
  if (room > 0) {
    const vehicle = await loadVehicle(work, vehicleId);
    const isStale = (await findLease(work, ledgerSteps, vehicleId)) !== undefined;
    const run = await runFrom(work, vehicle, change, { room, isStale });
    if (run) {
      await storeFigures(
        work,
        vehicle,
        figureChanges(run.logs, run.ledger, await loadTires(work, vehicleId), vehicle.disabledFlags),
      );
      await storeReadings(work, vehicle, readingColumns(vehicle, run.ledger));
      return Math.max(run.logs.length, EARLIER_LOGS[0] / 2);
    }
  }
  await continueInSteps(work, ledgerSteps, vehicleId, vehicleId);
  return room;
}

/**
 * Makes a vehicle's stored figures those of a run of the ledger from nothing: before the work commits where few logs
 * are affected, and otherwise in steps before its caller goes on.
 */
export function scheduleRebuild(work: Work, vehicleId: string, change = EVERYTHING): void {
  const plan = scheduled.get(work) ?? { changes: new Map<string, Change>(), room: MOST_LOGS_IN_A_WRITE };
  scheduled.set(work, plan);
  const other = plan.changes.get(vehicleId);
  const both = other
    ? { from: Math.min(other.from, change.from), movesReading: other.movesReading || change.movesReading }
    : change;
  plan.changes.set(vehicleId, both);
  work.defer(`ledger:${vehicleId}`, async () => {
    plan.changes.delete(vehicleId);
    plan.room -= await rebuildFigures(work, vehicleId, both, plan.room);
  });
}
