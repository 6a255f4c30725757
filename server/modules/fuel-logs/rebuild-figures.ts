import { runLedger, type Ledger, type LogFigures } from '@/domain/fuel/ledger';
import { statusOf } from '@/domain/fuel/status';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { updateRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { bit } from '@server/platform/database/tables';
import {
  loadLogs,
  loadVehicle,
  parseCodes,
  toLedgerLog,
  type StoredLog,
  type StoredVehicle,
} from './log-table';
import { isNewlyFlagged, notifyReviewers } from './notify-reviewers';

/** The columns of a new log until the ledger has run, which it does before the commit. */
export const BLANK_FIGURES = {
  trusted: 0,
  fuelAtStake: 0,
  flags: '[]',
  flagDetails: '[]',
  status: 'ok',
} as const;

/** The columns that follow from a log's figures and from what reviewers have decided about it. */
export function figureColumns(
  log: Pick<StoredLog, 'voided' | 'acceptedFlags' | 'heldFlags'>,
  { flags, trusted, ...quantities }: LogFigures,
): Partial<StoredLog> {
  const codes = flags.map(({ code }) => code);
  return {
    ...quantities,
    trusted: bit(trusted),
    flags: JSON.stringify(codes),
    flagDetails: JSON.stringify(flags),
    status: statusOf({
      voided: log.voided === 1,
      flags: codes,
      acceptedFlags: parseCodes(log.acceptedFlags),
      heldFlags: parseCodes(log.heldFlags),
    }),
  };
}

function differs<Row>(row: Row, columns: Partial<Row>): boolean {
  return Object.entries(columns).some(([name, value]) => row[name as keyof Row] !== value);
}

async function storeReadings(work: Work, vehicle: StoredVehicle, ledger: Ledger): Promise<void> {
  const readings = {
    mileage: ledger.mileage ?? vehicle.initialMileage,
    fuelGaugePercent: ledger.fuelGaugePercent ?? vehicle.initialFuelGaugePercent,
  };
  if (!differs<StoredVehicle>(vehicle, readings)) return;
  await updateRows(work, vehicles).set(readings).where('id', '=', vehicle.id).execute();
  work.announcements.add(vehicles, 'updated', [vehicle.id]);
}

async function rebuildFigures(work: Work, vehicleId: string): Promise<void> {
  const vehicle = await loadVehicle(work, vehicleId);
  const logs = await loadLogs(work, vehicleId);
  const ledger = runLedger(logs.map(toLedgerLog), vehicle);
  const newlyFlagged: StoredLog[] = [];
  for (const log of logs) {
    const figures = ledger.figures.get(log.id);
    const columns = figures && figureColumns(log, figures);
    if (!columns || !differs(log, columns)) continue;
    if (isNewlyFlagged(log, figures.flags)) newlyFlagged.push(log);
    // No new version: nobody's edit is made stale by a figure.
    await updateRows(work, fuelLogs).set(columns).where('id', '=', log.id).execute();
    work.announcements.add(fuelLogs, 'updated', [log.id]);
  }
  await storeReadings(work, vehicle, ledger);
  await notifyReviewers(work, vehicle, newlyFlagged);
}

/** Before the work commits, makes a vehicle's stored figures those of a run of the ledger from nothing. */
export function scheduleRebuild(work: Work, vehicleId: string): void {
  work.defer(`ledger:${vehicleId}`, () => rebuildFigures(work, vehicleId));
}
