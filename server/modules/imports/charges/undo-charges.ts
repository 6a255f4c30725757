import { charges } from '@/resources/charges';
import { insertMany, loadStored, updateColumns } from '@server/crud/columns';
import { businessRows, businessTable, deleteFrom, isIn } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { dropCoverage, followChargeImport } from '@server/modules/matching/follow-changes';
import type { StoredCharge } from '@server/modules/matching/charge-table';
import { changeStage, rowsAfter, type Step } from '@server/modules/imports/staging';
import { unmergeCharges } from './merge-charges';

type Going = Pick<StoredCharge, 'id' | 'vehicleId' | 'fleetId' | 'occurredAt' | 'logId'>;

/**
 * Gives the charges that another statement lists too to that one, and answers with their ids. This import is then
 * the one that lists them again, so nothing is lost if the undo gets no further.
 */
async function handOver(work: Work, importId: string, ids: string[]): Promise<Set<string>> {
  const listings = await businessTable(work, 'chargeListings')
    .select(['chargeId', 'importId'])
    .where(isIn('chargeId', ids))
    .$castTo<{ chargeId: string; importId: string }>()
    .execute();
  listings.sort((a, b) => b.importId.localeCompare(a.importId));
  const heirs = new Map(listings.map((listing) => [listing.chargeId, listing.importId]));
  const passing = [...heirs.keys()];
  for (const heir of new Set(heirs.values())) {
    const own = passing.filter((id) => heirs.get(id) === heir);
    await deleteFrom(work, 'chargeListings')
      .where('importId', '=', heir)
      .where(isIn('chargeId', own))
      .execute();
    const businessId = work.actor.business.id;
    await insertMany(
      work.db,
      'chargeListings',
      own.map((chargeId) => ({ businessId, chargeId, importId })),
    );
  }
  const changes = (await loadStored(work, charges, passing)).map((stored) => ({
    stored,
    columns: { importId: heirs.get(stored.id) },
  }));
  await updateColumns(work, charges, changes);
  return new Set(passing);
}

/** Finds the charges that only this import has brought. */
export async function findGoing(step: Step, importId: string): Promise<Going[]> {
  const going: Going[] = [];
  for (let last: string | undefined = ''; last !== undefined;) {
    const after: string = last;
    last = await step(async (work) => {
      const batch = await rowsAfter(work, charges, importId, after)
        .select(['id', 'vehicleId', 'fleetId', 'occurredAt', 'logId', 'source'])
        .$castTo<Going & Pick<StoredCharge, 'source'>>()
        .execute();
      const ids = batch.map(({ id }) => id);
      const passed = await handOver(work, importId, ids);
      going.push(...batch.filter(({ id, source }) => source !== 'both' && !passed.has(id)));
      return ids.at(-1);
    });
  }
  return going;
}

/** To whoever looks, this is the whole undo. A charge that came from two files is left as the other gave it. */
export async function hideCharges(work: Work, importId: string, going: Going[]): Promise<void> {
  const merged = businessRows(work, charges).select('id').where('invoiceImportId', 'is not', null);
  for (const [column, kept] of [
    ['invoiceImportId', 'statement'] as const,
    ['importId', 'invoice'] as const,
  ]) {
    const found = await merged.where(column, '=', importId).$castTo<{ id: string }>().execute();
    await unmergeCharges(
      work,
      found.map(({ id }) => id),
      kept,
    );
  }
  work.announcements.addRows(charges, 'deleted', going);
  await work.announcements.address();
  await changeStage(work, { hidden: true });
  await dropCoverage(work, importId);
  followChargeImport(work, going);
}
