import { leaveOnly, mergeSides, SIDE_FIELDS, type Side, type Sides } from '@/domain/import/charge-merging';
import { charges } from '@/resources/charges';
import type { AnyRow, Values } from '@/schema/row';
import { loadStored } from '@server/crud/columns';
import type { Write } from '@server/crud/hooks';
import { hydrate } from '@server/crud/hydrate';
import { inBatches, type Work } from '@server/crud/work';
import { storeRows, writeOf } from '@server/crud/write';
import type { StoredCharge } from '@server/modules/matching/charge-table';
import { findOrMakeStations } from '@server/modules/stations/find-stations';
import { Refusal } from '@server/platform/refusal';
import type { Merge } from './known-charges';

/** The invoice's seller replaces the statement's station, which may then be deleted as unused. So its name is kept. */
interface KeptSides extends Sides {
  stationName: string | undefined;
}

interface Held {
  stored: StoredCharge;
  row: AnyRow;
  /** As it stands, with any corrections. */
  side: Side;
}

async function loadHeld(work: Work, ids: string[]): Promise<Map<string, Held>> {
  const found = (await loadStored(work, charges, ids)) as unknown as (StoredCharge & Values)[];
  const rows = await hydrate(work, charges, found);
  return new Map(
    found.map((stored, at) => {
      const row = rows[at] as AnyRow;
      const side = Object.fromEntries(SIDE_FIELDS.map((name) => [name, row[name]])) as unknown as Side;
      if (stored.hasCardsVehicle) side.vehicleId = null;
      return [stored.id, { stored, row, side }];
    }),
  );
}

function changeTo({ row, side }: Held, next: Side, columns: Partial<StoredCharge>): Write {
  const changed = SIDE_FIELDS.filter((name) => next[name] !== side[name]).map((name) => [name, next[name]]);
  // Left out, what is billed would follow a total that changes.
  const values = { ...(Object.fromEntries(changed) as Values), billed: next.billed };
  return writeOf({ id: row.id, values, columns }, row);
}

/** Gives stored charges the side that this import brings. The drafts have their stations and files by now. */
export function mergeCharges(work: Work, importId: string, merges: readonly Merge[]): Promise<void> {
  return inBatches(work, merges, async (batch) => {
    const held = await loadHeld(
      work,
      batch.map(({ chargeId }) => chargeId),
    );
    const writes = batch.map(({ draft, chargeId }) => {
      const charge = held.get(chargeId);
      // Someone deleted it after the import was planned.
      if (!charge) throw new Refusal('stale');
      const { stored, row, side } = charge;
      const isInvoice = 'invoiceKey' in draft.identity;
      const sides: KeptSides = isInvoice
        ? { statement: side, invoice: draft.side, stationName: row.labels[side.stationId ?? ''] }
        : { statement: draft.side, invoice: side, stationName: draft.station?.name ?? undefined };
      return changeTo(charge, mergeSides(sides), {
        ...draft.identity,
        source: 'both',
        sides: JSON.stringify(sides),
        importId: isInvoice ? stored.importId : importId,
        invoiceImportId: isInvoice ? importId : stored.importId,
      });
    });
    await storeRows(work, charges, writes);
  });
}

/** Leaves merged charges with one of their sides, as if the other had never come. */
export function unmergeCharges(work: Work, ids: readonly string[], kept: keyof Sides): Promise<void> {
  return inBatches(work, ids, async (batch) => {
    const held = [...(await loadHeld(work, batch)).values()].map((charge) => ({
      ...charge,
      sides: JSON.parse(charge.stored.sides ?? '') as KeptSides,
    }));
    const names = held.map(({ sides }) => ({ name: kept === 'statement' ? sides.stationName : null }));
    const stationIds = await findOrMakeStations(work, names);
    const writes = held.map((charge, at) => {
      const next = leaveOnly(kept, charge.sides, charge.side);
      const columns = { source: kept, sides: null, invoiceImportId: null };
      if (kept === 'invoice') {
        const importId = charge.stored.invoiceImportId;
        return changeTo(charge, next, { ...columns, importId, sourceKey: null, sourceMarks: null });
      }
      if (next.stationId !== charge.side.stationId) next.stationId = stationIds[at] ?? null;
      return changeTo(charge, next, { ...columns, invoiceKey: null });
    });
    await storeRows(work, charges, writes);
  });
}
