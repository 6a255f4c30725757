import { BILLING_FLAGS } from '@/domain/fuel/flags/billing';
import type { Flag } from '@/domain/fuel/log';
import { fuelLogs } from '@/resources/fuel-logs';
import { loadStored, updateDiffering } from '@server/crud/columns';
import { raise } from '@server/crud/hooks';
import { inBatches, type Work } from '@server/crud/work';
import { differs, reviewColumns } from './figure-columns';
import { parseCodes, type StoredLog } from './log-table';
import { isNewlyFlagged } from './notify-reviewers';

type BillingColumns = Pick<StoredLog, 'chargeId' | 'billing' | 'billedTotal' | 'billedAmount'>;

/** What the statements say of a log. The two figures are its charge's total and amount, in thousandths. */
export interface LogBilling extends BillingColumns {
  logId: string;
}

function withoutBilling(codes: string): string {
  return JSON.stringify(parseCodes(codes).filter((code) => !BILLING_FLAGS.includes(code)));
}

function columnsFor(work: Work, log: StoredLog, given: BillingColumns): Partial<StoredLog> {
  // A verdict was about the charge as it stood. A flag that waits for a reviewer goes only with its statement.
  const facts = {
    ...given,
    acceptedFlags: withoutBilling(log.acceptedFlags),
    heldFlags: given.billing === null ? withoutBilling(log.heldFlags) : log.heldFlags,
  };
  const flags = (JSON.parse(log.flagDetails) as Flag[]).filter(({ code }) => !BILLING_FLAGS.includes(code));
  const found = { flags, moneyAtStake: log.ledgerStake };
  return { ...facts, ...reviewColumns({ ...log, ...facts }, found, work.actor.business.disabledFlags) };
}

/**
 * Stores what the statements say of any number of logs, with the flags, status and stake that follow. It runs no
 * ledger, and writes only the logs that change. The caller holds the lock of their vehicles or of the business.
 */
export function storeBilling(work: Work, billings: readonly LogBilling[]): Promise<void> {
  return inBatches(work, billings, async (batch) => {
    const byId = new Map(batch.map(({ logId, ...columns }) => [logId, columns]));
    const logs = (await loadStored(work, fuelLogs, [...byId.keys()])) as unknown as StoredLog[];
    const changes = logs.flatMap((stored) => {
      const given = byId.get(stored.id);
      return given && differs<StoredLog>(stored, given)
        ? { stored, columns: columnsFor(work, stored, given) }
        : [];
    });
    await updateDiffering(work, fuelLogs, changes);
    // Reviewers get no notice of these, since one statement may flag hundreds. The review queue counts them.
    const flagged = changes.filter(({ stored, columns }) =>
      isNewlyFlagged(stored, JSON.parse(columns.flagDetails ?? '[]') as Flag[]),
    );
    if (flagged.length > 0)
      raise(work, fuelLogs, { type: 'flagged', ids: flagged.map(({ stored }) => stored.id) });
  });
}
