import * as z from 'zod';
import { localDate } from '@/domain/calendar';
import { CLOCK_TOLERANCE } from '@/domain/fuel/entry';
import { measureOf, unitOfMeasure } from '@/domain/fuel/fuel-types';
import type { FlagCode } from '@/domain/fuel/log';
import { RECEIPT_FIGURES } from '@/domain/fuel/receipt';
import { isOneOfTwo, partsOf, seriesOf } from '@/domain/fuel/series';
import { ROLES } from '@/domain/roles';
import { toThousandths } from '@/domain/units';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { can } from '@/schema/access';
import { customKeyOf } from '@/schema/custom-fields';
import { idValidator } from '@/schema/field-validator';
import { explanationText } from '@/schema/wording';
import { changesOf } from '@server/crud/audit';
import { isHidden } from '@server/crud/hidden-rows';
import { defineHooks, type WriteOf } from '@server/crud/hooks';
import type { Reader } from '@server/crud/reader';
import { isIn, scopedRows, where } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { findAccount } from '@server/modules/accounts/account-store';
import { preferencesOf } from '@server/platform/accounts/account';
import { chunksOf } from '@server/platform/database/chunks';
import { Refusal } from '@server/platform/refusal';
import { translateIn } from '@server/platform/translator';
import { checkEntry, LEVELS, withdrawExcuses } from './check-entry';
import {
  BLANK_LOG,
  loadLog,
  loadVehicle,
  parseCodes,
  timeBounds,
  type StoredLog,
  type StoredVehicle,
} from './log-table';
import { scheduleRebuild } from './rebuild-figures';

type LogWrite = WriteOf<typeof fuelLogs>;

function stampNewLog(
  { actor, now, importId }: Work,
  { values, columns }: LogWrite,
  vehicle: StoredVehicle,
): void {
  // A phone's clock can be wrong, and its driver is no longer there to be asked.
  const isAhead = values.queued && Date.parse(values.occurredAt ?? '') > now + CLOCK_TOLERANCE;
  if (!values.occurredAt || isAhead) values.occurredAt = new Date(now).toISOString();
  if (values.kind === 'fill') values.fuelType ??= vehicle.fuelType;
  if (!importId) values.responsibleId ??= actor.userId;
  values.fleetId = vehicle.fleetId;
  values.source = importId ? 'import' : values.queued ? 'queue' : 'entry';
  values.importId = importId ?? null;
  Object.assign(columns, BLANK_LOG);
  columns.series = seriesOf(vehicle, values.fuelType);
  if (values.kind === 'fill' && typeof values.tax !== 'number')
    columns.assumedTaxRate = toThousandths(actor.business.taxRate);
  if (actor.role === ROLES.operator && !importId) columns.enteredAt = savedAt(values, now);
}

/** Time in a phone's outbox does not count, and a phone that does not say when it saved a log is given the benefit. */
function savedAt(values: LogWrite['values'], now: number): number | null {
  if (!values.queued) return now;
  return values.savedAt ? Math.min(now, Date.parse(values.savedAt)) : null;
}

const READING = ['mileage', 'occurredAt', 'oldMeterEnd', 'newMeterStart'] as const;

/** The kind orders the logs of one instant. */
function movesReading(values: LogWrite['values']): boolean {
  return ([...READING, 'vehicleId', 'kind'] as const).some((name) => values[name] !== undefined);
}

/** No check or figure reads a custom value, and giving a month's logs their cost centre is no review of them. */
function changesOnlyCustom({ before, values }: LogWrite): boolean {
  const changes = changesOf(fuelLogs, before, values);
  return changes.length > 0 && changes.every(({ field }) => customKeyOf(field));
}

/** The values that a reviewer vouches for by accepting each flag. */
const VOUCHED_FOR: Record<FlagCode, readonly (keyof LogWrite['values'])[]> = {
  overCapacity: ['vehicleId', 'fuelAmount'],
  gaugeMismatch: ['vehicleId', 'fuelAmount', ...LEVELS],
  gaugeDrop: ['vehicleId', 'fuelGaugeInitial', ...READING],
  mileageOutOfSequence: ['vehicleId', ...READING],
  mileageJump: ['vehicleId', ...READING],
  missedFill: ['vehicleId', 'missedFill'],
  highConsumption: ['vehicleId', 'fuelAmount', ...READING, ...LEVELS],
  duplicate: ['vehicleId', 'fuelAmount', 'occurredAt', 'receiptNumber', 'billImage'],
  wrongFuel: ['vehicleId', 'fuelType'],
  priceOutlier: ['vehicleId', 'fuelCost', 'fuelType'],
  override: [],
  totalMismatch: RECEIPT_FIGURES,
  lateEntry: ['occurredAt'],
  outsideHours: ['occurredAt'],
  photoMismatch: [
    'vehicleId',
    'mileage',
    'fuelAmount',
    'totalExpense',
    'fuelType',
    'panelImage',
    'billImage',
  ],
  billedDiffers: ['vehicleId', 'fuelAmount', 'totalExpense'],
  notBilled: ['vehicleId', 'fuelAmount', 'totalExpense', 'occurredAt'],
};

/**
 * Updates the review state of a corrected log. An accepted flag needs accepting again if the values behind it change.
 * A reviewer's correction can clear a flag. After anyone else's, the flag is held until a reviewer has seen the log.
 */
function followCorrection(
  work: Work,
  { before, values, columns }: LogWrite,
  log: StoredLog,
  isExcusedAnew: boolean,
): void {
  const [raised, held, accepted] = [
    parseCodes(log.flags),
    parseCodes(log.heldFlags),
    parseCodes(log.acceptedFlags),
  ];
  const isReviewer = can(fuelLogs, work.actor, 'review', before && { row: before, now: work.now });
  const waiting = isReviewer
    ? held.filter((code) => !raised.includes(code))
    : [...new Set([...held, ...raised])];
  const stands = (code: FlagCode): boolean =>
    code === 'override' ? !isExcusedAnew : VOUCHED_FOR[code].every((name) => values[name] === undefined);
  columns.heldFlags = JSON.stringify(waiting.filter((code) => !accepted.includes(code)));
  columns.acceptedFlags = JSON.stringify(accepted.filter(stands));
  // Marking it as reviewed stops its driver from undoing the reviewer's correction.
  if (isReviewer && (log.responsibleId !== work.actor.userId || log.source === 'import'))
    columns.reviewed = 1;
}

/** A corrected receipt is checked as a new one is. No more of a fill can be lost than it bought. */
function followReceipt({ values, columns }: LogWrite, log: StoredLog): void {
  if (RECEIPT_FIGURES.some((name) => values[name] !== undefined))
    columns.scrutiny = log.scrutiny ?? 'receipt';
  if (log.fuelLost === null || !values.fuelAmount) return;
  const isWhole = log.fuelLost === log.fuelAmount;
  if (isWhole || log.fuelLost > toThousandths(values.fuelAmount)) values.fuelLost = values.fuelAmount;
}

/** The log takes its new vehicle's fleet, and its fuel too if it had only taken that of the old one. */
async function moveLog(work: Work, { values }: LogWrite, log: StoredLog, to: StoredVehicle): Promise<void> {
  const from = await loadVehicle(work, log.vehicleId);
  values.fleetId = to.fleetId;
  const hadOwnFuel = log.kind === 'fill' && log.fuelType === from.fuelType && values.fuelType === undefined;
  // Litres must not turn into kWh.
  const canFollow = to.fuelType !== null && measureOf(to.fuelType) === measureOf(log.fuelType);
  if (hadOwnFuel && canFollow && to.fuelType !== log.fuelType) values.fuelType = to.fuelType;
  // A change of time zone may have reached only one of the two vehicles so far.
  values.localDate = localDate(log.occurredAt, work.actor.business.timeZone);
  scheduleRebuild(work, from.id, { from: log.occurredAt, movesReading: true });
}

/** Puts the reasons that are stored as codes into the reader's saved language. */
async function wordSystemReasons({ db, actor }: Reader, logs: FuelLog[]): Promise<void> {
  const excused = logs.filter((log) => log.systemReason);
  if (excused.length === 0) return;
  const account = await findAccount(db, actor.userId);
  const translate = translateIn(account && preferencesOf(account).language);
  for (const log of excused) {
    const reason = explanationText(translate, log.systemReason ?? []);
    log.overrideReason = reason;
    for (const flag of log.flagDetails) if (flag.code === 'override') flag.params.reason = reason;
  }
}

/** A duplicate is flagged whoever logged the first fill, but names that fill only to a reader who may see it. */
async function hideUnseenDuplicates(reader: Reader, logs: FuelLog[]): Promise<void> {
  const flags = logs.flatMap((log) => log.flagDetails).filter(({ params }) => params.otherId);
  for (const chunk of chunksOf(flags)) {
    const named = chunk.map(({ params }) => String(params.otherId));
    const seen = await scopedRows(reader, fuelLogs).select('id').where(isIn('id', named)).execute();
    const seenIds = new Set(seen.map(({ id }) => id));
    for (const flag of chunk) {
      const { otherId, otherDate, ...rest } = flag.params;
      if (!seenIds.has(otherId)) flag.params = rest;
    }
  }
}

export const logHooks = defineHooks(fuelLogs, {
  clientIds: true,
  lockBy: 'vehicleId',
  importsInBatches: true,

  async beforeWrite(work, write) {
    const { before, values, photos, columns } = write;
    // A file's logs come with their figures, which `imports/fuel-plan.ts` works out before the business is locked.
    if (columns.importId) return;
    if (before && changesOnlyCustom(write)) return;
    const vehicle = await loadVehicle(work, values.vehicleId ?? before?.vehicleId ?? '');
    const stored = before && (await loadLog(work, write.id));
    if (!stored) stampNewLog(work, write, vehicle);
    else if (stored.vehicleId !== vehicle.id) await moveLog(work, write, stored, vehicle);
    if (values.responsibleId === null && (before?.source ?? values.source) !== 'import') {
      throw new Refusal({ code: 'required', field: 'responsibleId' });
    }

    if (values.occurredAt)
      values.localDate = localDate(Date.parse(values.occurredAt), work.actor.business.timeZone);
    if (values.billImage !== undefined) columns.billHash = photos.billImage?.hash ?? null;
    if (values.workedOut) columns.workedOutFigure = values.workedOut;
    else if (RECEIPT_FIGURES.some((name) => values[name] !== undefined)) columns.workedOutFigure = null;
    const isExcusedAnew = await checkEntry(work, write, vehicle);
    if (stored) {
      followCorrection(work, write, stored, isExcusedAnew);
      followReceipt(write, stored);
    }
    const times = [stored?.occurredAt ?? [], values.occurredAt ? Date.parse(values.occurredAt) : []].flat();
    scheduleRebuild(work, vehicle.id, {
      from: Math.min(...times),
      movesReading: !stored || movesReading(values),
      isOneNewLog: !stored,
    });
  },

  async afterWrite(work, { before, values }) {
    if (!before) return;
    if (!movesReading(values) || !can(fuelLogs, work.actor, 'review', { row: before, now: work.now })) return;
    for (const vehicleId of new Set([before.vehicleId, values.vehicleId ?? before.vehicleId]))
      await withdrawExcuses(work, vehicleId);
  },

  afterStore(work, before: StoredLog | undefined, after) {
    if (before && !after && !isHidden(work, before))
      scheduleRebuild(work, before.vehicleId, { from: before.occurredAt, movesReading: true });
  },

  async present(reader, logs, stored) {
    for (const [index, log] of logs.entries()) {
      const { meter, measure, tank } = partsOf((stored[index] as StoredLog).series);
      log.unit = unitOfMeasure(measure, reader.actor.business.volumeUnit);
      log.meter = meter;
      log.twoFuels = isOneOfTwo(tank);
    }
    await wordSystemReasons(reader, logs);
    await hideUnseenDuplicates(reader, logs);
  },

  parameters: { userId: z.array(idValidator()).optional().describe('The same as responsibleId.') },
  narrow: (_reader, { userId, status, startDate, endDate }) => [
    ...timeBounds({ startDate, endDate }),
    ...(Array.isArray(userId) ? [isIn('responsibleId', userId)] : []),
    ...(status === undefined ? [where('voided', '=', 0)] : []),
  ],
});
