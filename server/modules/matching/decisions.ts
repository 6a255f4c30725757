import { figuresOf } from '@/domain/matching/match';
import { billedReceipt } from '@/domain/matching/billed-receipt';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { translatorFor } from '@server/platform/translator';
import type { HistoryAction } from '@locales/messages';
import { recordAudits } from '@server/crud/audit';
import { nextVersion, updateColumns } from '@server/crud/columns';
import { authoriseRow, requireGrant } from '@server/crud/read';
import { businessRows, isIn, scopedRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { updateRows } from '@server/crud/write';
import { findAccount } from '@server/modules/accounts/account-store';
import { loadLog, type StoredLog } from '@server/modules/fuel-logs/log-table';
import { preferencesOf } from '@server/platform/accounts/account';
import { Refusal } from '@server/platform/refusal';
import { allCharges, billReader, toFill, unlinkedFrom, type StoredCharge } from './charge-table';

/* What a person can decide about a charge. Each only records the decision: the states follow from it, as from any change. */

export interface Decided {
  charge: StoredCharge;
  columns: Partial<StoredCharge>;
  reason?: string | null;
}

const UNDECIDED = { decision: null, linkedLogId: null, acceptedFigures: null, acceptedRule: null } as const;

/** Each decision takes the place of the last, but the logs that were unlinked stay so. */
export async function storeDecisions(
  work: Work,
  action: HistoryAction,
  decided: readonly Decided[],
): Promise<void> {
  await updateColumns<StoredCharge>(
    work,
    charges,
    decided.map(({ charge, columns, reason }) => ({
      stored: charge,
      columns: { ...UNDECIDED, decisionReason: reason ?? null, ...columns, ...nextVersion(work, charge) },
    })),
  );
  const entries = decided.map(({ charge, columns, reason }) => {
    const [from, to] = [charge.logId, columns.linkedLogId ?? null];
    const changes = action !== 'reopened' && from !== to ? [{ field: 'logId', from, to }] : [];
    return { rowId: charge.id, action, reason, changes };
  });
  // The history calls a log by its day.
  const logIds = entries.flatMap(({ changes }) =>
    changes.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()),
  );
  const logs = await businessRows(work, fuelLogs)
    .select(['id', 'localDate'])
    .where(isIn('id', logIds))
    .execute();
  const labels = Object.fromEntries(logs.map(({ id, localDate }) => [id as string, localDate as string]));
  await recordAudits(
    work,
    charges,
    entries.map((entry) => ({ ...entry, labels })),
  );
}

export function requireFuel({ kind }: StoredCharge): void {
  if (kind !== 'fuel') throw new Refusal('chargeIsNotFuel');
}

async function requireLinkable(work: Work, charge: StoredCharge, logId: string): Promise<void> {
  const refusal = (code: 'invalidReference' | 'logIsNotAFill' | 'logIsVoid' | 'logOfOtherVehicle'): Refusal =>
    new Refusal({ code, field: 'logId' });
  requireGrant(work, fuelLogs, 'read');
  const log = await scopedRows(work, fuelLogs)
    .selectAll()
    .where('id', '=', logId)
    .$castTo<StoredLog>()
    .executeTakeFirst();
  if (!log) throw refusal('invalidReference');
  if (log.kind !== 'fill') throw refusal('logIsNotAFill');
  if (log.voided) throw refusal('logIsVoid');
  // A card may have been lent to another vehicle, but a plate on the bill is the bill's word.
  if (
    charge.vehicleId &&
    !charge.hasCardsVehicle &&
    charge.vehicleId !== log.vehicleId &&
    charge.logId !== logId
  )
    throw refusal('logOfOtherVehicle');
  const rivals = allCharges(work).select('id').where('linkedLogId', '=', logId).where('id', '!=', charge.id);
  if (await rivals.where('kind', '=', 'fuel').executeTakeFirst())
    throw new Refusal({ code: 'logIsLinked', field: 'logId' }, { status: 409 });
}

/** Takes the log from any charge that the rules had given it to. */
export async function link(work: Work, charge: StoredCharge, logId: string): Promise<void> {
  requireFuel(charge);
  await requireLinkable(work, charge, logId);
  if (charge.linkedLogId === logId) return;
  await storeDecisions(work, 'linked', [{ charge, columns: { decision: 'linked', linkedLogId: logId } }]);
}

export async function unlink(work: Work, charge: StoredCharge): Promise<void> {
  const logId = charge.logId ?? charge.linkedLogId;
  if (!logId) return;
  const unlinkedLogIds = JSON.stringify([...new Set([...unlinkedFrom(charge), logId])]);
  await storeDecisions(work, 'unlinked', [{ charge, columns: { decision: 'unlinked', unlinkedLogIds } }]);
}

/** It takes the log's flag away, so it is for those who may review that log: no supervisor accepts their own. */
export async function accept(work: Work, charge: StoredCharge, reason?: string | null): Promise<void> {
  if (charge.state === 'settled' && charge.decision === 'accepted') return;
  if (charge.state !== 'differs' || !charge.logId) throw new Refusal('chargeDoesNotDiffer', { status: 409 });
  await authoriseRow(work, fuelLogs, 'review', charge.logId);
  const log = await loadLog(work, charge.logId);
  const columns = {
    decision: 'accepted',
    linkedLogId: log.id,
    acceptedFigures: figuresOf(toFill(log), billReader(work)(charge)),
    acceptedRule: charge.matchedBy,
  } as const;
  await storeDecisions(work, 'accepted', [{ charge, columns, reason }]);
}

/** Explaining a difference is accepting it. */
export async function settle(work: Work, charge: StoredCharge, reason: string): Promise<void> {
  if (charge.state === 'differs') return accept(work, charge, reason);
  if (charge.logId) throw new Refusal('chargeHasLog', { status: 409 });
  await storeDecisions(work, 'settled', [{ charge, columns: { decision: 'settled' }, reason }]);
}

/** Leaves the charge to the rules again. One whose difference was accepted keeps a link that it had before. */
export async function reopen(work: Work, charge: StoredCharge): Promise<void> {
  if (!charge.decision) return requireFuel(charge);
  const { acceptedRule, linkedLogId, decision } = charge;
  const columns: Partial<StoredCharge> = acceptedRule === 'link' ? { decision: 'linked', linkedLogId } : {};
  // Undoing a later decision must not bring back a log that was unlinked before it.
  if (decision === 'unlinked') columns.unlinkedLogIds = null;
  else if (!columns.decision && charge.unlinkedLogIds) columns.decision = 'unlinked';
  await storeDecisions(work, 'reopened', [{ charge, columns }]);
}

/** Corrects the log to what was charged, as its reviewer would, and keeps the two together. */
export async function takeBilledFigures(
  work: Work,
  charge: StoredCharge,
  given?: string | null,
): Promise<void> {
  if (!charge.logId) throw new Refusal('chargeHasNoLog', { status: 409 });
  if (charge.state === 'matched') throw new Refusal('chargeDoesNotDiffer', { status: 409 });
  const log = await loadLog(work, charge.logId);
  const account = await findAccount(work.db, work.actor.userId);
  const reason =
    given ?? translatorFor(account && preferencesOf(account).language)('crud.history.actions.taken');
  await updateRows(work, fuelLogs, [{ id: log.id, values: { ...billedReceipt(charge, log), reason } }]);
  const columns = { decision: 'linked', linkedLogId: log.id } as const;
  await storeDecisions(work, 'taken', [{ charge, columns, reason: given }]);
}
