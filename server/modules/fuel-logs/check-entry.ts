import {
  checkGauges,
  checkMeterChange,
  checkMileage,
  checkPhotos,
  checkValues,
  MILEAGE_CODES,
  type Entry,
  type Reading,
} from '@/domain/fuel/entry';
import { runLedger } from '@/domain/fuel/ledger';
import { totalMeterShift } from '@/domain/fuel/meter';
import { findNeighbours } from '@/domain/fuel/neighbours';
import type { Problem } from '@/domain/problem';
import { ROLES } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { recordAudit } from '@server/crud/audit';
import { encodeValues } from '@server/crud/codec';
import { updateColumns } from '@server/crud/columns';
import type { WriteOf } from '@server/crud/hooks';
import { businessRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { refuseIf } from '@server/platform/refusal';
import {
  loadLatestLogs,
  loadVehicle,
  loadLogs,
  parseCodes,
  toLedgerLog,
  type StoredLog,
  type StoredVehicle,
} from './log-table';
import { recordMeterChangeOnce } from './meter-changes';

type LogWrite = WriteOf<typeof fuelLogs>;
type FieldName = keyof LogWrite['values'];

const LATEST_LOGS = 10;

const METER = ['oldMeterEnd', 'newMeterStart'] as const;

const NO_VALUES = Object.fromEntries(Object.keys(fuelLogs.fields).map((name) => [name, null]));

/** The log's declared columns as they will be once it is written. */
function storedDraft({ id, before, values }: LogWrite): StoredLog {
  return {
    ...encodeValues(fuelLogs, { ...NO_VALUES, ...before, ...values }),
    id,
    voided: 0,
    billHash: null,
  } as StoredLog;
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
async function excuse(work: Work, write: LogWrite, problem: Problem, vehicle: StoredVehicle): Promise<void> {
  const logs = [...(await loadLogs(work, vehicle.id)), storedDraft(write)].map(toLedgerLog);
  if (runLedger(logs, vehicle).figures.get(write.id)?.trusted) {
    write.values.systemReason = [{ code: problem.code, params: problem.params ?? {} }];
  }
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

function entryOf(log: StoredLog): Entry {
  return { ...log, fullTank: log.fullTank === 1, imported: log.source === 'import' };
}

async function checkSequence(
  work: Work,
  log: StoredLog,
  vehicle: StoredVehicle,
  isNew: boolean,
): Promise<Problem | undefined> {
  // A new last log, which most are, is checked against the end of the history. Only a refusal needs the rest.
  const previous = isNew ? await findLastReading(work, vehicle.id, log.occurredAt) : undefined;
  if (previous && !checkMileage(log, { previous, next: null }, vehicle)) return undefined;

  const others = (await loadLogs(work, vehicle.id)).filter(({ id }) => id !== log.id);
  return checkMileage(
    log,
    findNeighbours(log, others.map(toLedgerLog), vehicle, acceptedJumps(others)),
    vehicle,
  );
}

interface Scrutiny {
  /** Whether the checks of these fields are to be run. */
  covers: (...names: FieldName[]) => boolean;
  byOperator: boolean;
  isNew?: boolean;
}

/** The first refusal of those that a reason lifts. */
async function findObjection(
  work: Work,
  log: StoredLog,
  vehicle: StoredVehicle,
  { covers, byOperator, isNew = false }: Scrutiny,
): Promise<Problem | undefined> {
  const photos = {
    kind: log.kind,
    hasPanelImage: !!log.panelImage || !covers('panelImage'),
    hasBillImage: !!log.billImage || !covers('billImage'),
  };
  const isPlaced = covers('vehicleId', 'mileage', 'occurredAt', ...METER);
  return (
    (isPlaced ? await checkSequence(work, log, vehicle, isNew) : undefined) ??
    (covers('fuelGaugeInitial', 'fuelGaugeFinal') ? checkGauges(log) : undefined) ??
    (log.source === 'import' ? undefined : checkPhotos(photos)) ??
    (covers(...METER) ? checkMeterChange(log, byOperator) : undefined)
  );
}

async function checkNewLog(work: Work, write: LogWrite, vehicle: StoredVehicle): Promise<void> {
  const log = storedDraft(write);
  if (log.overrideReason) return;
  const byOperator = work.actor.role === ROLES.operator;
  let covers: Scrutiny['covers'] = () => true;
  if (write.values.queued) {
    const problem = await checkSequence(work, log, vehicle, true);
    if (problem) await excuse(work, write, problem, vehicle);
    covers = (...names) => !names.includes('mileage');
  }
  refuseIf(await findObjection(work, log, vehicle, { covers, byOperator, isNew: true }));
}

function isAboutMileage(systemReason: { code: string }[]): boolean {
  return systemReason.every(({ code }) => MILEAGE_CODES.some((known) => known === code));
}

/** A reading that was excused for not fitting the others may fit once one of those is corrected. */
export async function withdrawExcuses(work: Work, vehicleId: string): Promise<void> {
  const excused = await businessRows(work, fuelLogs)
    .selectAll()
    .where('vehicleId', '=', vehicleId)
    .where('status', '=', 'flagged')
    .where('systemReason', 'is not', null)
    .$castTo<StoredLog>()
    .execute();
  for (const log of excused) {
    const from = JSON.parse(log.systemReason ?? '[]') as { code: string }[];
    if (!isAboutMileage(from) || (await checkSequence(work, log, await loadVehicle(work, vehicleId), false)))
      continue;
    await updateColumns<StoredLog>(work, fuelLogs, [{ stored: log, columns: { systemReason: null } }]);
    await recordAudit(work, fuelLogs, log.id, 'updated', {
      changes: [{ field: 'systemReason', from, to: null }],
    });
  }
}

/** Whether a correction takes away all that the log's reason was given for. */
async function removesCause(work: Work, write: LogWrite, vehicle: StoredVehicle): Promise<boolean> {
  if (write.before?.systemReason && !isAboutMileage(write.before.systemReason)) return false;
  const [was, is] = [storedDraft({ ...write, values: {} }), storedDraft(write)];
  // Who recorded a meter change is not kept, so one that was there may be what the reason is for.
  const scrutiny = { covers: () => true, byOperator: was.oldMeterEnd !== null };
  if (await findObjection(work, is, vehicle, scrutiny)) return false;
  return (await findObjection(work, was, await loadVehicle(work, was.vehicleId), scrutiny)) !== undefined;
}

/**
 * A correction answers only for what it changes, so that a note can be added to a log whose mileage is in question.
 * A reason that the log already has does not answer for that. Returns whether the log is excused for something new.
 */
async function checkCorrection(work: Work, write: LogWrite, vehicle: StoredVehicle): Promise<boolean> {
  const { before, values } = write;
  if (before?.systemReason && values.overrideReason !== undefined) values.systemReason = null;
  if (values.overrideReason) return true;

  const objection = await findObjection(work, storedDraft(write), vehicle, {
    covers: (...names) => values.overrideReason === null || names.some((name) => values[name] !== undefined),
    byOperator: work.actor.role === ROLES.operator,
  });
  const keepsReason = Boolean(before?.overrideReason) && values.overrideReason === undefined;
  // A program that does not ask for the refusal gets the log back in review.
  if (!keepsReason || values.strict) refuseIf(objection);
  if (keepsReason && !objection && (await removesCause(work, write, vehicle))) {
    values[before?.systemReason ? 'systemReason' : 'overrideReason'] = null;
  }
  return objection !== undefined;
}

/** Runs the form's checks. Returns whether a correction is excused for something that no reviewer has seen. */
export async function checkEntry(work: Work, write: LogWrite, vehicle: StoredVehicle): Promise<boolean> {
  const log = storedDraft(write);
  refuseIf(checkValues(entryOf(log), work.now));
  // History is never refused for its sequence: the ledger flags it.
  if (work.importId) return false;
  const placesChange = [...METER, 'vehicleId' as const].some((name) => write.values[name] !== undefined);
  if (placesChange && log.oldMeterEnd !== null) await recordMeterChangeOnce(work, write, log);
  if (write.before) return checkCorrection(work, write, vehicle);
  await checkNewLog(work, write, vehicle);
  return false;
}
