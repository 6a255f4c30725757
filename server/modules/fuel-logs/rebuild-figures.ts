import { runLedger, type Ledger } from '@/domain/fuel/ledger';
import { extendLedger } from '@/domain/fuel/extend-ledger';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { updateColumns } from '@server/crud/columns';
import type { Work } from '@server/crud/work';
import { differs, figureChanges, readingColumns, type FigureChange, type Readings } from './figure-columns';
import {
  loadLatestLogs,
  loadLogs,
  loadTires,
  loadVehicle,
  sharesBill,
  toLedgerLog,
  type StoredLog,
  type StoredVehicle,
} from './log-table';
import { notifyReviewers } from './notify-reviewers';

/** How many of the latest logs are tried as all that a new one depends on. More are needed where few are full fills. */
const RECENT_LOGS = [100, 500];

/** Stores what a run of the ledger changed, in the logs and in their vehicle. */
export async function storeFigures(
  work: Work,
  vehicle: StoredVehicle,
  changes: FigureChange[],
  readings: Readings,
): Promise<void> {
  await updateColumns(work, fuelLogs, changes);
  if (differs<StoredVehicle>(vehicle, readings))
    await updateColumns<StoredVehicle>(work, vehicles, [{ stored: vehicle, columns: readings }]);
  await notifyReviewers(work, vehicle.id, changes);
}

async function storeLedger(
  work: Work,
  vehicle: StoredVehicle,
  logs: StoredLog[],
  ledger: Ledger,
): Promise<void> {
  const changes = figureChanges(logs, ledger, await loadTires(work, vehicle.id));
  await storeFigures(work, vehicle, changes, readingColumns(vehicle, ledger));
}

async function rebuildFigures(work: Work, vehicleId: string): Promise<void> {
  const vehicle = await loadVehicle(work, vehicleId);
  const logs = await loadLogs(work, vehicleId);
  await storeLedger(work, vehicle, logs, runLedger(logs.map(toLedgerLog), vehicle));
}

async function extendFigures(work: Work, vehicle: StoredVehicle, id: string): Promise<void> {
  for (const count of RECENT_LOGS) {
    const { logs, isWhole } = await loadLatestLogs(work, vehicle.id, count);
    if (isWhole) return storeLedger(work, vehicle, logs, runLedger(logs.map(toLedgerLog), vehicle));
    const added = logs.pop();
    if (added?.id !== id || (await sharesBill(work, added))) break;
    const recent = logs.map((log) => ({ log: toLedgerLog(log), trusted: log.trusted === 1 }));
    const ledger = extendLedger(recent, toLedgerLog(added), vehicle);
    if (ledger) return storeLedger(work, vehicle, [added], ledger);
  }
  await rebuildFigures(work, vehicle.id);
}

/** Before the work commits, makes a vehicle's stored figures those of a run of the ledger from nothing. */
export function scheduleRebuild(work: Work, vehicleId: string): void {
  work.defer(`ledger:${vehicleId}`, () => rebuildFigures(work, vehicleId));
}

/** The same result for a new log. One that follows all the others takes no longer for a long history. */
export function scheduleNewLog(work: Work, vehicle: StoredVehicle, id: string): void {
  work.defer(`log:${id}`, () => extendFigures(work, vehicle, id));
}
