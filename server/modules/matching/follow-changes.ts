import { DAY, type Period } from '@/domain/calendar';
import { COVERAGE_REACH_DAYS } from '@/domain/matching/coverage';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { insertMany } from '@server/crud/columns';
import { isHidden } from '@server/crud/hidden-rows';
import { defineHooks } from '@server/crud/hooks';
import { businessTable, deleteFrom } from '@server/crud/rows';
import { continueInSteps } from '@server/crud/steps';
import type { Work } from '@server/crud/work';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import { hasBillsNear, mayBeBilled } from './bills-near';
import { allCharges, BILL_COLUMNS, FILL_COLUMNS, type FillRow, type StoredCharge } from './charge-table';
import { mayBeClaimed, timesOf } from './claims';
import type { Span, Times } from './load-pool';
import { matchSteps, type Backlog } from './match-steps';
import { joinSpans, rematch } from './rematch';

/* Gathers what a transaction changes. A little is matched before it commits, and more in steps before it is answered. */

const MOST_IN_A_WRITE = 10;
const WIDEST_IN_A_WRITE = 31 * DAY;

interface Pending {
  spans: Span[];
  logIds: Set<string>;
  chargeIds: Set<string>;
  /** When the charges with no vehicle lie that changed. */
  times?: Times;
  /** The logs that changed, as they were and as they are. */
  fills: FillRow[];
  /** Logs that are void no longer, whose links hold again. */
  restoredIds: string[];
  /** By import, the vehicles that a statement may have begun or ceased to cover. */
  covers: Map<string, Set<string>>;
  /** Logs lock only their vehicles. Whatever else is followed here is written under the business's lock. */
  hasBusinessLock: boolean;
  /** Whether there is something to do even if no charge or statement is near. */
  isCertain: boolean;
}

const pendings = new WeakMap<Work, Pending>();

function pendingOf(work: Work): Pending {
  const known = pendings.get(work);
  if (known) return known;
  const pending: Pending = {
    ...{ spans: [], fills: [], restoredIds: [], logIds: new Set(), chargeIds: new Set(), covers: new Map() },
    ...{ hasBusinessLock: false, isCertain: false },
  };
  pendings.set(work, pending);
  work.defer('matching', () => {
    pendings.delete(work);
    return matchPending(work, pending);
  });
  return pending;
}

function ofBusiness(work: Work): Pending {
  return Object.assign(pendingOf(work), { hasBusinessLock: true, isCertain: true });
}

/** The times whose coverage a statement of these days can alter. */
function coverageSpans({ startDate, endDate }: Period, vehicleIds: Iterable<string>): Span[] {
  const reach = (COVERAGE_REACH_DAYS + 1) * DAY;
  const [from, to] = [Date.parse(startDate) - reach, Date.parse(endDate) + reach];
  return [...new Set(vehicleIds)].map((vehicleId) => ({ vehicleId, from, to }));
}

function findStatement(work: Work, importId: string): Promise<Period | undefined> {
  const statements = businessTable(work, 'statements').select(['startDate', 'endDate']);
  return statements.where('importId', '=', importId).$castTo<Period>().executeTakeFirst();
}

async function matchPending(work: Work, pending: Pending): Promise<void> {
  let all = pending.spans;
  for (const [importId, vehicleIds] of pending.covers) {
    const period = await findStatement(work, importId);
    if (period) all = all.concat(coverageSpans(period, vehicleIds));
  }
  const spans = joinSpans(all);
  const newLog = pending.spans.length === 1 && !pending.hasBusinessLock ? pending.fills[0] : undefined;
  if (!pending.isCertain && !(await (newLog ? mayBeBilled(work, newLog) : hasBillsNear(work, spans)))) return;
  for (const ids of chunksOf(pending.restoredIds))
    for (const { id } of await allCharges(work).select('id').where('linkedLogId', 'in', ids).execute())
      pending.chargeIds.add(id);
  const area = { spans, logIds: [...pending.logIds], chargeIds: [...pending.chargeIds] };
  const later = (backlog: Backlog): Promise<void> => continueInSteps(work, matchSteps, newId(), backlog);
  const isSmall =
    spans.length + area.logIds.length + area.chargeIds.length <= MOST_IN_A_WRITE &&
    spans.every(({ from, to }) => to - from <= WIDEST_IN_A_WRITE);
  if (!isSmall) return later({ ...area, times: pending.times });

  const lockedVehicles = pending.hasBusinessLock
    ? undefined
    : new Set(spans.map(({ vehicleId }) => vehicleId));
  const { logs, charges: pairedAnew, left } = await rematch(work, area, { lockedVehicles });
  const fills = pending.fills.concat(logs);
  const withoutVehicle = pairedAnew.filter(({ vehicleId }) => !vehicleId);
  const isClaimable = left !== undefined || (await mayBeClaimed(work, fills));
  const times = timesOf(isClaimable ? [...fills, ...withoutVehicle] : withoutVehicle, pending.times);
  if (left ?? times) await later({ spans: [], logIds: [], chargeIds: [], ...left, times });
}

function addSpans(pending: Pending, rows: readonly Pick<StoredCharge, 'vehicleId' | 'occurredAt'>[]): void {
  const spans = rows.flatMap(({ vehicleId, occurredAt }) =>
    vehicleId ? { vehicleId, from: occurredAt, to: occurredAt } : [],
  );
  for (const span of joinSpans(spans)) pending.spans.push(span);
}

/** Call it in the transaction that shows or hides an import's logs. */
export function followLogImport(
  work: Work,
  logs: readonly Pick<StoredLog, 'vehicleId' | 'occurredAt'>[],
): void {
  const pending = pendingOf(work);
  pending.hasBusinessLock = true;
  addSpans(pending, logs);
  pending.times = timesOf(logs, pending.times);
}

/** Call it in the transaction that shows or hides an import's charges. */
export function followChargeImport(
  work: Work,
  rows: readonly (Pick<StoredCharge, 'vehicleId' | 'occurredAt'> & { logId?: string | null })[],
): void {
  const pending = ofBusiness(work);
  const withoutVehicle = rows.filter(({ vehicleId }) => !vehicleId);
  addSpans(pending, rows);
  pending.times = timesOf(withoutVehicle, pending.times);
  for (const { logId } of withoutVehicle) if (logId) pending.logIds.add(logId);
}

/** Has every log looked at again that this statement covers, whether its charges are hidden or not. */
async function followCoverage(work: Work, importId: string): Promise<void> {
  const period = await findStatement(work, importId);
  if (!period) return;
  const vehiclesIn = (table: 'charges' | 'statementVehicles'): Promise<{ vehicleId: string | null }[]> =>
    work.db
      .selectFrom(table)
      .select('vehicleId')
      .distinct()
      .where('businessId', '=', work.actor.business.id)
      .where('importId', '=', importId)
      .execute();
  const found = [...(await vehiclesIn('charges')), ...(await vehiclesIn('statementVehicles'))];
  const pending = ofBusiness(work);
  const vehicleIds = found.flatMap(({ vehicleId }) => vehicleId ?? []);
  pending.spans = pending.spans.concat(coverageSpans(period, vehicleIds));
}

/** Records a statement by its first and last day, and the vehicles of all its rows, those already known included. */
export async function storeCoverage(
  work: Work,
  importId: string,
  { startDate, endDate }: Period,
  vehicleIds: Iterable<string>,
): Promise<void> {
  const statement = { businessId: work.actor.business.id, importId };
  await insertMany(work.db, 'statements', [{ ...statement, startDate, endDate }]);
  const named = [...new Set(vehicleIds)].map((vehicleId) => ({ ...statement, vehicleId }));
  await insertMany(work.db, 'statementVehicles', named);
  await followCoverage(work, importId);
}

export async function dropCoverage(work: Work, importId: string): Promise<void> {
  await followCoverage(work, importId);
  for (const table of ['statements', 'statementVehicles'])
    await deleteFrom(work, table).where('importId', '=', importId).execute();
}

function isAlike<Row extends object>(
  before: Row | undefined,
  after: Row | undefined,
  names: readonly (keyof Row)[],
): boolean {
  return before !== undefined && after !== undefined && names.every((name) => before[name] === after[name]);
}

function followLog(work: Work, before?: StoredLog, after?: StoredLog): void {
  const log = after ?? before;
  if (log?.kind !== 'fill') return;
  // An undone import's log may have been linked to a charge that lies far from it.
  if (!after && log.chargeId) ofBusiness(work).chargeIds.add(log.chargeId);
  if (isHidden(work, log)) return;
  if (isAlike(before, after, FILL_COLUMNS) && (!log.chargeId || isAlike(before, after, ['fleetId']))) return;
  const pending = pendingOf(work);
  for (const side of [before, after]) {
    if (!side) continue;
    pending.spans.push({ vehicleId: side.vehicleId, from: side.occurredAt, to: side.occurredAt });
    pending.fills.push(side);
  }
  if (before?.billing ?? before?.voided) pending.isCertain = true;
  if (before?.voided && after && !after.voided) pending.restoredIds.push(after.id);
}

function followChargeChange(work: Work, before?: StoredCharge, after?: StoredCharge): void {
  const charge = after ?? before;
  if (!charge) return;
  if (!after && charge.logId && charge.matchedBy === 'link') ofBusiness(work).logIds.add(charge.logId);
  const sides = [before, after].flatMap((side) => (side && !isHidden(work, side) ? side : []));
  if (sides.length === 0 || (sides.length === 2 && isAlike(before, after, [...BILL_COLUMNS, 'importId'])))
    return;
  followChargeImport(work, sides);
  const { chargeIds, covers } = pendingOf(work);
  if (before && after && !after.vehicleId) chargeIds.add(after.id);
  if (isAlike(before, after, ['vehicleId', 'importId'])) return;
  for (const { importId, vehicleId } of sides)
    if (importId && vehicleId)
      covers.set(importId, (covers.get(importId) ?? new Set<string>()).add(vehicleId));
}

export const followChanges = [
  defineHooks(fuelLogs, { afterStore: followLog }),
  defineHooks(charges, { afterStore: followChargeChange }),
];
