import {
  checkGauges,
  checkMeterChange,
  checkMileage,
  checkOmissions,
  checkPhotos,
  checkValues,
  MILEAGE_CODES,
  needsOf,
  type Reading,
} from '@/domain/fuel/entry';
import { findTrusted } from '@/domain/fuel/extend-ledger';
import { findSameChange, readsNewMeter, totalMeterShift } from '@/domain/fuel/meter';
import { findNeighbours } from '@/domain/fuel/neighbours';
import { compareLogs } from '@/domain/fuel/order';
import type { Problem } from '@/domain/problem';
import { ROLES } from '@/domain/roles';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { recordAudit } from '@server/crud/audit';
import { encodeValues } from '@server/crud/codec';
import { nextVersion, updateColumns } from '@server/crud/columns';
import type { WriteOf } from '@server/crud/hooks';
import { businessRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { Refusal, refuseIf } from '@server/platform/refusal';
import {
  loadLatestLogs,
  loadVehicle,
  loadLog,
  loadRoad,
  toEntry,
  toLedgerLog,
  type StoredLog,
  type StoredVehicle,
} from './log-table';
import { scheduleRebuild } from './rebuild-figures';

type LogWrite = WriteOf<typeof fuelLogs>;
type FieldName = keyof LogWrite['values'];

const LATEST_LOGS = 10;

const METER = ['oldMeterEnd', 'newMeterStart'] as const;

export const LEVELS = ['fuelGaugeInitial', 'fuelGaugeFinal', 'fullTank'] as const;

const NO_CHANGE = { oldMeterEnd: null, newMeterStart: null };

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
export function acceptedJumps(logs: Pick<StoredLog, 'id' | 'acceptedFlags'>[]): Set<string> {
  return new Set(logs.filter((log) => log.acceptedFlags.includes('"mileageJump"')).map(({ id }) => id));
}

/**
 * A log from a phone's outbox is kept even if its mileage would be refused, and goes to review. The ledger flags most
 * such readings by itself. For one that it would trust, the refusal is stored as the log's `systemReason`, which flags it.
 */
async function excuse(work: Work, write: LogWrite, problem: Problem, vehicle: StoredVehicle): Promise<void> {
  const logs = [...(await loadRoad(work, vehicle.id)), toLedgerLog(storedDraft(write))];
  if (findTrusted(logs, vehicle).has(write.id)) {
    write.values.systemReason = [{ code: problem.code, params: problem.params ?? {} }];
  }
}

/** A shortcut for a log later than all the others: finds the reading before it among the latest few, if they hold it. */
async function findLastReading(
  work: Work,
  vehicleId: string,
  occurredAt: number,
): Promise<Reading | undefined> {
  const { logs } = await loadLatestLogs(work, vehicleId, LATEST_LOGS);
  const index = logs.findLastIndex((log) => log.trusted);
  const last = logs[index];
  // A trusted reading without a distance is the first, or a jump.
  if (!last || last.mileage === null || (last.distance ?? last.hours) === null) return undefined;
  if (logs.some((log) => log.occurredAt >= occurredAt)) return undefined;
  const mileage = Math.max(0, last.mileage - totalMeterShift(logs.slice(index + 1)));
  return { mileage, occurredAt: last.occurredAt };
}

async function checkSequence(
  work: Work,
  log: StoredLog,
  vehicle: StoredVehicle,
  isNew: boolean,
): Promise<Problem | undefined> {
  if (log.mileage === null || vehicle.meter === 'none') return undefined;
  // A new last log, which most are, is checked against the end of the history. Only a refusal needs the rest.
  const previous = isNew ? await findLastReading(work, vehicle.id, log.occurredAt) : undefined;
  if (previous && !checkMileage(log, { previous, next: null }, vehicle)) return undefined;

  const others = (await loadRoad(work, vehicle.id)).filter(({ id }) => id !== log.id);
  return checkMileage(log, findNeighbours(log, others, vehicle, acceptedJumps(others)), vehicle);
}

interface Scrutiny {
  /** Whether the checks of these fields are to be run. */
  covers: (...names: FieldName[]) => boolean;
  byOperator: boolean;
  isNew?: boolean;
}

/** The first failed check, among those that the user can override by giving a reason. */
async function findObjection(
  work: Work,
  log: StoredLog,
  vehicle: StoredVehicle,
  { covers, byOperator, isNew = false }: Scrutiny,
): Promise<Problem | undefined> {
  const entry = toEntry(log);
  const needs = needsOf(entry, vehicle);
  const photos = {
    kind: log.kind,
    hasPanelImage: !!log.panelImage || !needs.panelPhoto || !covers('panelImage'),
    hasBillImage: !!log.billImage || !covers('billImage'),
  };
  const omission = checkOmissions(entry, vehicle);
  const isPlaced = covers('vehicleId', 'mileage', 'occurredAt', ...METER);
  return (
    (omission && covers(omission.field as FieldName) ? omission : undefined) ??
    (isPlaced ? await checkSequence(work, log, vehicle, isNew) : undefined) ??
    (needs.readsGauge && covers('fuelGaugeInitial', 'fuelGaugeFinal') ? checkGauges(log) : undefined) ??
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
    refuseIf(checkOmissions(toEntry(log), vehicle));
    const problem = await checkSequence(work, log, vehicle, true);
    if (problem) await excuse(work, write, problem, vehicle);
    covers = (...names) => !names.includes('mileage');
  }
  refuseIf(await findObjection(work, log, vehicle, { covers, byOperator, isNew: true }));
}

function isAboutMileage(systemReason: { code: string }[]): boolean {
  return systemReason.every(({ code }) => MILEAGE_CODES.some((known) => known === code));
}

/** After a correction, clears the `systemReason` of the vehicle's logs whose mileage fits the sequence again. */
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
    scheduleRebuild(work, vehicleId, { from: log.occurredAt, movesReading: false });
    await recordAudit(work, fuelLogs, log.id, 'updated', {
      changes: [{ field: 'systemReason', from, to: null }],
    });
  }
}

/** Whether the log failed a check before this correction and fails none after it, so that its reason can go. */
async function removesCause(work: Work, write: LogWrite, vehicle: StoredVehicle): Promise<boolean> {
  if (write.before?.systemReason && !isAboutMileage(write.before.systemReason)) return false;
  const [was, is] = [storedDraft({ ...write, values: {} }), storedDraft(write)];
  // Who recorded a meter change is not kept, so one that was there may be what the reason is for.
  const scrutiny = { covers: () => true, byOperator: was.oldMeterEnd !== null };
  if (await findObjection(work, is, vehicle, scrutiny)) return false;
  return (await findObjection(work, was, await loadVehicle(work, was.vehicleId), scrutiny)) !== undefined;
}

/**
 * Checks only the fields that a correction changes, so that a note can be added to a log whose mileage is in question.
 * Returns whether it is saved in spite of a failed check, or with a new reason, which a reviewer must then see.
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
  // Without `strict`, a log that already has a reason is saved, and goes back to review.
  if (!keepsReason || values.strict) refuseIf(objection);
  if (keepsReason && !objection && (await removesCause(work, write, vehicle))) {
    values[before?.systemReason ? 'systemReason' : 'overrideReason'] = null;
  }
  return objection !== undefined;
}

async function takeChangeFrom(work: Work, id: string, reason: unknown): Promise<void> {
  const log = await loadLog(work, id);
  await updateColumns<StoredLog>(work, fuelLogs, [
    { stored: log, columns: { ...NO_CHANGE, ...nextVersion(work, log) } },
  ]);
  scheduleRebuild(work, log.vehicleId, { from: log.occurredAt, movesReading: true });
  const changes = METER.map((field) => ({
    field,
    from: fromThousandths(log[field] ?? 0),
    to: null,
  }));
  await recordAudit(work, fuelLogs, id, 'updated', { changes, reason });
}

/**
 * A meter change belongs on the first log that reads the new meter. If another log has the same one, this log either
 * takes it from there or goes without: counted twice, it would put every later reading out.
 */
async function recordMeterChangeOnce(work: Work, { values }: LogWrite, draft: StoredLog): Promise<void> {
  const log = toLedgerLog(draft);
  const others = (await loadRoad(work, draft.vehicleId)).filter(({ id }) => id !== log.id);
  const other = findSameChange([...others, log].sort(compareLogs), log);
  if (!other) return;
  const belongsHere = readsNewMeter(log) && (compareLogs(log, other) < 0 || !readsNewMeter(other));
  if (belongsHere) return takeChangeFrom(work, other.id, values.reason);
  if (values.strict) throw new Refusal({ code: 'meterChangeRepeated', field: 'oldMeterEnd' });
  Object.assign(values, NO_CHANGE);
}

/** Runs the form's checks. Returns whether a correction overrides one in a way that no reviewer has seen. */
export async function checkEntry(work: Work, write: LogWrite, vehicle: StoredVehicle): Promise<boolean> {
  const log = storedDraft(write);
  const entry = toEntry(log);
  // A log from before its vehicle changed need not supply, for another correction, the gauges that it never had to.
  const keepsLevels = write.before && LEVELS.every((name) => write.values[name] === undefined);
  if (keepsLevels) entry.imported = true;
  refuseIf(checkValues(entry, work.now, vehicle));
  // An imported log is never refused for its mileage: the ledger flags it instead.
  if (work.importId) return false;
  const placesChange = [...METER, 'vehicleId' as const].some((name) => write.values[name] !== undefined);
  if (placesChange && log.oldMeterEnd !== null) await recordMeterChangeOnce(work, write, log);
  if (write.before) return checkCorrection(work, write, vehicle);
  await checkNewLog(work, write, vehicle);
  return false;
}
