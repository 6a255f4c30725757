import { chargeState, claimFills, fillBilling, matchCharges, type Match } from '@/domain/matching/match';
import { groupBy } from '@/domain/group-by';
import { LONGEST_REACH } from '@/domain/matching/rules';
import { charges } from '@/resources/charges';
import { updateDiffering, type ColumnChange } from '@server/crud/columns';
import type { Work } from '@server/crud/work';
import { storeBilling } from '@server/modules/fuel-logs/billing';
import { differs } from '@server/modules/fuel-logs/figure-columns';
import { billReader, toFill, type StoredCharge } from './charge-table';
import { loadCoverage, loadPool, MARGIN, type Area, type Pool, type PooledLog, type Span } from './load-pool';

/*
 * Matching a part of a vehicle's history gives what a run over all of it would. Pairs are taken best first, so a set of
 * pairs is the right one exactly when no log and charge would both rather have each other. A run over the weeks around a
 * change leaves no such two there. Any other two are as they were, unless the run gave one of them a new partner: and
 * where that one could reach beyond the weeks that were read, those around it are run next.
 */

interface Options {
  /** By charge with no vehicle, the log that it is to take or `null`. Any other keeps the one that it has. */
  claims?: ReadonlyMap<string, string | null>;
  /** The only vehicles whose locks the work holds, when it does not hold the business's. */
  lockedVehicles?: ReadonlySet<string | null>;
  /** Spans that the caller will run later. */
  waiting?: readonly Span[];
}

export interface Rematched {
  /** Those that were paired anew, or lost their pair. */
  logs: PooledLog[];
  charges: StoredCharge[];
  /** What it could not do without the business's lock. */
  left?: Area;
}

function matchPool(work: Work, pool: Pool, claims: Options['claims']): Match[] {
  const fills = [...pool.logs.values()].filter(({ voided }) => !voided).map(toFill);
  return matchCharges(fills, [...pool.charges.values()].map(billReader(work)), (free, bills) => {
    const byId = new Map(bills.length > 0 ? free.map((fill) => [fill.id, fill]) : []);
    const isNew = (id: string): number => Number(claims?.has(id) ?? 0);
    return bills
      .toSorted((first, second) => isNew(second.id) - isNew(first.id))
      .flatMap((bill) => {
        const logId = isNew(bill.id) ? claims?.get(bill.id) : pool.charges.get(bill.id)?.logId;
        const fill = byId.get(logId ?? '');
        return fill ? claimFills([fill], [bill]) : [];
      });
  });
}

function chargeColumns(charge: StoredCharge, match: Match | undefined, pool: Pool): Partial<StoredCharge> {
  const state = chargeState({ kind: charge.kind, isSettled: charge.decision === 'settled' }, match);
  const log = match && pool.logs.get(match.fill.id);
  const difference = log ? (log.totalExpense ?? charge.total) - charge.total : null;
  const stakes = { unlogged: charge.total, differs: Math.abs(difference ?? 0), matched: 0, settled: 0 };
  return {
    state,
    logId: log?.id ?? null,
    matchedBy: match?.rule ?? null,
    difference,
    moneyAtStake: stakes[state],
    // So whoever sees one of a pair sees the other.
    fleetId: log?.fleetId ?? (charge.vehicleId ? charge.fleetId : null),
  };
}

async function storeLogs(work: Work, logs: PooledLog[], byLog: Map<string, Match>): Promise<void> {
  const open = logs.filter((log) => !log.voided && !byLog.has(log.id) && log.paymentType === 'card');
  const covered = await loadCoverage(work, open);
  const changes = logs.flatMap((log) => {
    const match = byLog.get(log.id);
    const chargeId = match?.bill.id ?? null;
    const billing = log.voided ? null : fillBilling(log, match, covered.get(log.vehicleId));
    // A difference's flag quotes the charge, whose figures may be what changed.
    if (chargeId === log.chargeId && billing === log.billing && billing !== 'differs') return [];
    const quoted = billing === 'differs' ? match?.bill : undefined;
    return {
      logId: log.id,
      chargeId,
      billing,
      billedTotal: quoted?.total ?? null,
      billedAmount: quoted?.amount ?? null,
    };
  });
  if (changes.length > 0) await storeBilling(work, changes);
}

/** Joins each vehicle's spans that are so close that they would be read together. */
export function joinSpans(spans: readonly Span[]): Span[] {
  return [...groupBy(spans, ({ vehicleId }) => vehicleId).values()].flatMap((own) => {
    const joined: Span[] = [];
    for (const span of own.sort((first, second) => first.from - second.from)) {
      const last = joined.at(-1);
      if (last && span.from <= last.to + 2 * MARGIN) last.to = Math.max(last.to, span.to);
      else joined.push({ ...span });
    }
    return joined;
  });
}

function spansAround(
  rows: readonly (PooledLog | StoredCharge)[],
  done: readonly Span[],
  waiting: readonly Span[],
): Span[] {
  const slack = MARGIN - LONGEST_REACH;
  const wider = done.map((span) => ({ ...span, from: span.from - slack, to: span.to + slack }));
  const seen = groupBy([...wider, ...waiting], ({ vehicleId }) => vehicleId);
  return joinSpans(
    rows.flatMap(({ vehicleId, occurredAt }) =>
      !vehicleId || seen.get(vehicleId)?.some(({ from, to }) => from <= occurredAt && occurredAt <= to)
        ? []
        : { vehicleId, from: occurredAt, to: occurredAt },
    ),
  );
}

/** Brings the stored matches of an area up to date, and of wherever its changes lead. */
export async function rematch(work: Work, start: Area, options: Options = {}): Promise<Rematched> {
  const { claims, lockedVehicles, waiting = [] } = options;
  const rematched: Rematched = { logs: [], charges: [] };
  for (let area = start; area === start || area.spans.length > 0;) {
    const pool = await loadPool(work, area);
    const matches = matchPool(work, pool, claims);
    const byLog = new Map(matches.map((match) => [match.fill.id, match]));
    const byCharge = new Map(matches.map((match) => [match.bill.id, match]));
    const changes = [...pool.charges.values()]
      .map((stored): ColumnChange<StoredCharge> => ({
        stored,
        columns: chargeColumns(stored, byCharge.get(stored.id), pool),
      }))
      .filter(({ stored, columns }) => differs(stored, columns));
    const pairedAnew = changes
      .filter(
        ({ stored, columns }) => stored.logId !== columns.logId || stored.matchedBy !== columns.matchedBy,
      )
      .map(({ stored }) => stored);
    const ruledAnew = new Set(pairedAnew.map(({ id }) => id));
    const logs = [...pool.logs.values()].filter(
      ({ id, chargeId }) => chargeId !== (byLog.get(id)?.bill.id ?? null) || ruledAnew.has(chargeId ?? ''),
    );

    const touched = [...logs, ...changes.map(({ stored }) => stored)];
    if (lockedVehicles && touched.some(({ vehicleId }) => !lockedVehicles.has(vehicleId)))
      return { ...rematched, left: area };
    await updateDiffering(work, charges, changes);
    const mine = [...pool.logs.values()].filter(({ vehicleId }) => lockedVehicles?.has(vehicleId) ?? true);
    await storeLogs(work, mine, byLog);

    rematched.logs = rematched.logs.concat(logs);
    rematched.charges = rematched.charges.concat(pairedAnew);
    area = { spans: spansAround([...logs, ...pairedAnew], area.spans, waiting), logIds: [], chargeIds: [] };
    await work.pause();
  }
  return rematched;
}
