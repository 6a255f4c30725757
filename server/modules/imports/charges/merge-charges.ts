import {
  leaveOnly,
  mergeSides,
  SIDE_FIELDS,
  type Side,
  type SideName,
  type Sides,
} from '@/domain/import/charge-merging';
import { groupBy } from '@/domain/group-by';
import { toThousandths } from '@/domain/units';
import { charges } from '@/resources/charges';
import type { AnyRow, Values } from '@/schema/row';
import { loadStored } from '@server/crud/columns';
import type { Write } from '@server/crud/hooks';
import { hydrate } from '@server/crud/hydrate';
import { businessRows, isIn, unindexed } from '@server/crud/rows';
import { storeRows, writeOf } from '@server/crud/store';
import { inBatches, type Work } from '@server/crud/work';
import type { StoredCharge } from '@server/modules/matching/charge-table';
import { findOrMakeStations } from '@server/modules/stations/find-stations';
import { chunksOf } from '@server/platform/database/chunks';
import { Refusal } from '@server/platform/refusal';
import type { Merge } from './known-charges';

/** The invoice's seller replaces the statement's station, which may then be deleted as unused. So its name is kept. */
interface KeptSides extends Sides {
  stationName: string | undefined;
  /** Where the row pays for a whole invoice: what each of its other lines was billed at, by charge. */
  otherLines?: Record<string, number>;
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

/** A card pays for fuel and a can of oil at once. Finds the rows whose total is that of their whole invoice. */
async function findOtherLines(
  work: Work,
  differing: { charge: Held; sides: KeptSides; columns: Partial<StoredCharge> }[],
): Promise<void> {
  if (differing.length === 0) return;
  const importIds = differing.map(({ columns }) => columns.invoiceImportId);
  const numbers = differing.map(({ sides }) => sides.invoice.documentNumber);
  const found = await businessRows(work, charges)
    .select('id')
    .where(isIn('importId', [...new Set(importIds)]))
    .where(unindexed(isIn('documentNumber', numbers)))
    .where('source', '=', 'invoice')
    .$castTo<{ id: string }>()
    .execute();
  const lines = new Map<string, Held>();
  for (const some of chunksOf(found.map(({ id }) => id)))
    for (const [id, line] of await loadHeld(work, some)) lines.set(id, line);
  for (const { charge } of differing) lines.delete(charge.row.id);
  const invoiceOf = ({ invoiceFile, documentNumber }: Side): string => `${invoiceFile} ${documentNumber}`;
  const byInvoice = groupBy(lines.values(), ({ side }) => invoiceOf(side));
  for (const { sides } of differing) {
    const others = byInvoice.get(invoiceOf(sides.invoice)) ?? [];
    const whole = others.reduce((sum, { side }) => sum + side.total, sides.invoice.total);
    if (others.length === 0 || toThousandths(whole) !== toThousandths(sides.statement.total)) continue;
    sides.isWholeInvoice = true;
    sides.otherLines = Object.fromEntries(others.map(({ row, side }) => [row.id, side.billed]));
  }
}

/** What the row is billed at holds those lines too, so for as long as it is there they owe nothing by themselves. */
async function billOtherLines(
  work: Work,
  merged: { sides: KeptSides }[],
  billedOf: (asInvoiced: number) => number,
): Promise<void> {
  const invoiced = new Map(merged.flatMap(({ sides }) => Object.entries(sides.otherLines ?? {})));
  for (const ids of chunksOf([...invoiced.keys()])) {
    const writes = [...(await loadHeld(work, ids))].map(([id, line]) =>
      changeTo(line, { ...line.side, billed: billedOf(invoiced.get(id) ?? 0) }, {}),
    );
    await storeRows(work, charges, writes);
  }
}

/** Gives stored charges the side that this import brings. The drafts have their stations and files by now. */
export function mergeCharges(work: Work, importId: string, merges: readonly Merge[]): Promise<void> {
  return inBatches(work, merges, async (batch) => {
    const held = await loadHeld(
      work,
      batch.map(({ chargeId }) => chargeId),
    );
    const merging = batch.map(({ draft, chargeId, agrees }) => {
      const charge = held.get(chargeId);
      // Someone deleted it after the import was planned.
      if (!charge) throw new Refusal('stale');
      const { stored, row, side } = charge;
      const isInvoice = 'invoiceKey' in draft.identity;
      const sides: KeptSides = isInvoice
        ? { statement: side, invoice: draft.side, stationName: row.labels[side.stationId ?? ''] }
        : { statement: draft.side, invoice: side, stationName: draft.station?.name ?? undefined };
      const columns: Partial<StoredCharge> = {
        ...draft.identity,
        source: stored.source === 'entry' ? 'entry' : 'both',
        importId: isInvoice ? stored.importId : importId,
        invoiceImportId: isInvoice ? importId : stored.importId,
      };
      return { charge, sides, columns, agrees };
    });
    await findOtherLines(
      work,
      merging.filter(({ agrees }) => !agrees),
    );
    const writes = merging.map(({ charge, sides, columns }) =>
      changeTo(charge, mergeSides(sides), { ...columns, sides: JSON.stringify(sides) }),
    );
    await storeRows(work, charges, writes);
    await billOtherLines(work, merging, () => 0);
  });
}

/** Leaves merged charges with one of their sides, as if the other had never come. */
export function unmergeCharges(work: Work, ids: readonly string[], kept: SideName): Promise<void> {
  return inBatches(work, ids, async (batch) => {
    const held = [...(await loadHeld(work, batch)).values()].map((charge) => ({
      ...charge,
      sides: JSON.parse(charge.stored.sides ?? '') as KeptSides,
    }));
    const names = held.map(({ sides }) => ({ name: kept === 'statement' ? sides.stationName : null }));
    const stationIds = await findOrMakeStations(work, names);
    const writes = held.map((charge, at) => {
      const next = leaveOnly(kept, charge.sides, charge.side);
      const source = charge.stored.source === 'entry' ? ('entry' as const) : kept;
      const columns = { source, sides: null, invoiceImportId: null };
      if (kept === 'invoice') {
        const importId = charge.stored.invoiceImportId;
        return changeTo(charge, next, { ...columns, importId, sourceKey: null, sourceMarks: null });
      }
      if (next.stationId !== charge.side.stationId) next.stationId = stationIds[at] ?? null;
      return changeTo(charge, next, { ...columns, invoiceKey: null });
    });
    await storeRows(work, charges, writes);
    if (kept === 'invoice') await billOtherLines(work, held, (asInvoiced) => asInvoiced);
  });
}
