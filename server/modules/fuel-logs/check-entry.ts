import {
  checkGauges,
  checkMeterChange,
  checkMileage,
  checkPhotos,
  checkValues,
  type Entry,
  type Reading,
} from '@/domain/fuel/entry';
import { runLedger } from '@/domain/fuel/ledger';
import type { LedgerLog } from '@/domain/fuel/log';
import { totalMeterShift } from '@/domain/fuel/meter';
import { findNeighbours } from '@/domain/fuel/neighbours';
import type { Problem } from '@/domain/problem';
import { ROLES } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { problemMessage } from '@/schema/wording';
import { encodeValues } from '@server/crud/codec';
import type { WriteOf } from '@server/crud/hooks';
import type { Work } from '@server/crud/work';
import { findAccount } from '@server/modules/accounts/account-store';
import { preferencesOf } from '@server/platform/accounts/account';
import { refuseIf } from '@server/platform/refusal';
import { translateIn } from '@server/platform/translator';
import {
  loadLatestLogs,
  loadLogs,
  parseCodes,
  toLedgerLog,
  type StoredLog,
  type StoredVehicle,
} from './log-table';

type LogWrite = WriteOf<typeof fuelLogs>;
type FieldName = keyof LogWrite['values'];

const LATEST_LOGS = 10;

const NO_VALUES = Object.fromEntries(Object.keys(fuelLogs.fields).map((name) => [name, null]));

/** The log's declared columns as they will be once it is written. */
function storedDraft({ id, before, values }: LogWrite): StoredLog {
  return { ...encodeValues(fuelLogs, { ...NO_VALUES, ...before, ...values }), id } as StoredLog;
}

/** The logs whose jump in mileage a reviewer has accepted, which makes them a previous reading. */
export function acceptedJumps(logs: StoredLog[]): Set<string> {
  return new Set(
    logs.filter((log) => parseCodes(log.acceptedFlags).includes('mileageJump')).map(({ id }) => id),
  );
}

/**
 * A queued log's mileage flags it instead of refusing it. The ledger usually sees to that, but it can trust a
 * reading that entry would refuse, such as one below the vehicle's initial mileage. The refusal is then the reason.
 */
async function excuse(
  work: Work,
  write: LogWrite,
  problem: Problem,
  others: LedgerLog[],
  vehicle: StoredVehicle,
): Promise<void> {
  const log = toLedgerLog({ ...storedDraft(write), voided: 0, billHash: null });
  if (!runLedger([...others, log], vehicle).figures.get(write.id)?.trusted) return;
  const account = await findAccount(work.db, work.actor.userId);
  write.values.overrideReason = problemMessage(
    translateIn(account && preferencesOf(account).language),
    problem,
  );
}

/** The previous reading of an entry that comes after every log, where the last few of them settle it. */
async function findLastReading(
  work: Work,
  vehicleId: string,
  occurredAt: number,
): Promise<Reading | undefined> {
  const { logs } = await loadLatestLogs(work, vehicleId, LATEST_LOGS);
  const index = logs.findLastIndex((log) => log.trusted);
  const last = logs[index];
  // A trusted reading without a distance is the first, or a jump.
  if (!last || last.mileage === null || last.distance === null) return undefined;
  if (logs.some((log) => log.occurredAt >= occurredAt)) return undefined;
  const mileage = Math.max(0, last.mileage - totalMeterShift(logs.slice(index + 1)));
  return { mileage, occurredAt: last.occurredAt };
}

async function checkSequence(
  work: Work,
  write: LogWrite,
  entry: Entry,
  vehicle: StoredVehicle,
): Promise<void> {
  // A new last log, which most are, is checked against the end of the history. Only a refusal needs the rest.
  const previous = write.before ? undefined : await findLastReading(work, vehicle.id, entry.occurredAt);
  if (previous && !checkMileage(entry, { previous, next: null }, vehicle)) return;

  const stored = (await loadLogs(work, vehicle.id)).filter((log) => log.id !== write.id);
  const others = stored.map(toLedgerLog);
  const neighbours = findNeighbours({ ...entry, id: write.id }, others, vehicle, acceptedJumps(stored));
  const problem = checkMileage(entry, neighbours, vehicle);
  if (problem && write.values.queued) await excuse(work, write, problem, others, vehicle);
  else refuseIf(problem);
}

/**
 * Runs the form's checks. A correction answers only for what it changes, so that a note can be added to a log
 * whose mileage is in question.
 */
export async function checkEntry(work: Work, write: LogWrite, vehicle: StoredVehicle): Promise<void> {
  const { before, values } = write;
  const log = storedDraft(write);
  const entry: Entry = { ...log, fullTank: log.fullTank === 1, imported: log.source === 'import' };
  refuseIf(checkValues(entry, work.now));
  // History is never refused for its sequence: the ledger flags it.
  if (log.overrideReason ?? work.importId) return;

  const touches = (...names: FieldName[]): boolean =>
    !before || [...names, 'overrideReason' as const].some((name) => values[name] !== undefined);
  const meter: FieldName[] = ['oldMeterEnd', 'newMeterStart'];
  if (touches('mileage', 'occurredAt', ...meter)) await checkSequence(work, write, entry, vehicle);
  if (touches('fuelGaugeInitial', 'fuelGaugeFinal')) refuseIf(checkGauges(entry));
  if (touches('panelImage', 'billImage') && !entry.imported) {
    refuseIf(checkPhotos({ kind: log.kind, hasPanelImage: !!log.panelImage, hasBillImage: !!log.billImage }));
  }
  if (touches(...meter)) refuseIf(checkMeterChange(entry, work.actor.role === ROLES.operator));
}
