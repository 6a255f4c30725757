import { runLedger, type Ledger } from '@/domain/fuel/ledger';
import { extendLedger } from '@/domain/fuel/extend-ledger';
import { vehicles } from '@/resources/vehicles';
import { updateRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { differs, figureChanges, readingColumns } from './figure-columns';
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
import { updateLog } from './update-log';

/** How many of the latest logs are tried as all that a new one depends on. More are needed where few are full fills. */
const RECENT_LOGS = [100, 500];

async function storeFigures(
  work: Work,
  vehicle: StoredVehicle,
  logs: StoredLog[],
  ledger: Ledger,
): Promise<void> {
  const changes = figureChanges(logs, ledger, await loadTires(work, vehicle.id));
  for (const { log, columns } of changes) await updateLog(work, log, columns);
  const readings = readingColumns(vehicle, ledger);
  if (differs<StoredVehicle>(vehicle, readings)) {
    await updateRows(work, vehicles).set(readings).where('id', '=', vehicle.id).execute();
    work.announcements.add(vehicles, 'updated', [vehicle.id]);
  }
  await notifyReviewers(work, vehicle.id, changes);
}

async function rebuildFigures(work: Work, vehicleId: string): Promise<void> {
  const vehicle = await loadVehicle(work, vehicleId);
  const logs = await loadLogs(work, vehicleId);
  await storeFigures(work, vehicle, logs, runLedger(logs.map(toLedgerLog), vehicle));
}

async function extendFigures(work: Work, vehicle: StoredVehicle, id: string): Promise<void> {
  for (const count of RECENT_LOGS) {
    const { logs, isWhole } = await loadLatestLogs(work, vehicle.id, count);
    if (isWhole) return storeFigures(work, vehicle, logs, runLedger(logs.map(toLedgerLog), vehicle));
    const added = logs.pop();
    if (added?.id !== id || (await sharesBill(work, added))) break;
    const recent = logs.map((log) => ({ log: toLedgerLog(log), trusted: log.trusted === 1 }));
    const ledger = extendLedger(recent, toLedgerLog(added), vehicle);
    if (ledger) return storeFigures(work, vehicle, [added], ledger);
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
