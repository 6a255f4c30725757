import { labelCode, managesLabels, type Label } from '@/domain/labels';
import { businesses } from '@/resources/businesses';
import { vehicles } from '@/resources/vehicles';
import { recordAudit } from '@server/crud/audit';
import { isIn, scopedRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { newId } from '@server/platform/ids';
import { Refusal } from '@server/platform/refusal';
import { businessLabels, loadLabel, loadValidLabel, newLabelToken, presentLabel } from './label-table';

type LabelAction = 'labelCreated' | 'labelBound' | 'labelUnbound' | 'labelRevoked';

function requireManager({ actor }: Work): void {
  if (!managesLabels(actor)) throw new Refusal('forbidden');
}

async function requireVehicles(work: Work, ids: string[], field: string): Promise<void> {
  const found = await scopedRows(work, vehicles)
    .select('id')
    .where(isIn('id', ids))
    .where('archived', '=', 0)
    .execute();
  if (found.length < new Set(ids).size) throw new Refusal({ code: 'invalidReference', field });
}

/** Labels go in the history of their vehicle, and blank ones in that of the business. */
async function record(
  work: Work,
  action: LabelAction,
  vehicleId: string | null,
  tokens: string[],
): Promise<void> {
  const changes = [{ field: 'qrLabels', from: null, to: tokens.map(labelCode) }];
  if (vehicleId === null) return recordAudit(work, businesses, work.actor.business.id, action, { changes });
  await recordAudit(work, vehicles, vehicleId, action, { changes });
  work.announcements.add(vehicles, 'updated', [vehicleId]);
}

/** One new label for each entry, in their order: a vehicle's, or a blank one for `null`. */
export async function createLabels(work: Work, vehicleIds: (string | null)[]): Promise<Label[]> {
  requireManager(work);
  await requireVehicles(
    work,
    vehicleIds.filter((id) => id !== null),
    'vehicleIds',
  );
  const shared = { businessId: work.actor.business.id, createdAt: work.now, revokedAt: null };
  const rows = vehicleIds.map((vehicleId) => ({ ...shared, id: newId(), token: newLabelToken(), vehicleId }));
  await work.db.insertInto('labels').values(rows).execute();
  for (const vehicleId of new Set(vehicleIds)) {
    const tokens = rows.filter((row) => row.vehicleId === vehicleId).map(({ token }) => token);
    await record(work, 'labelCreated', vehicleId, tokens);
  }
  const created = await businessLabels(work)
    .where(
      'labels.id',
      'in',
      rows.map(({ id }) => id),
    )
    .orderBy('labels.id')
    .execute();
  return created.map((label) => presentLabel(work, label));
}

/** Puts a label on a vehicle, taking it from the one that had it. With `null` it is blank again. */
export async function bindLabel(work: Work, token: string, vehicleId: string | null): Promise<Label> {
  requireManager(work);
  const before = await loadValidLabel(work, token);
  if (before.vehicleId === vehicleId) return presentLabel(work, before);
  if (vehicleId !== null) await requireVehicles(work, [vehicleId], 'vehicleId');
  await work.db.updateTable('labels').set({ vehicleId }).where('token', '=', token).execute();
  if (before.vehicleId !== null) await record(work, 'labelUnbound', before.vehicleId, [token]);
  if (vehicleId !== null) await record(work, 'labelBound', vehicleId, [token]);
  return presentLabel(work, await loadLabel(work, token));
}

/** The row stays, so that whoever scans the label is told why it no longer works. */
export async function revokeLabel(work: Work, token: string): Promise<void> {
  requireManager(work);
  const { vehicleId, revokedAt } = await loadLabel(work, token);
  if (revokedAt !== null) return;
  await work.db.updateTable('labels').set({ revokedAt: work.now }).where('token', '=', token).execute();
  await record(work, 'labelRevoked', vehicleId, [token]);
}
