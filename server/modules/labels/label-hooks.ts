import * as z from 'zod';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { defineHooks } from '@server/crud/hooks';
import { businessTable, isIn, where } from '@server/crud/rows';
import { Refusal } from '@server/platform/refusal';
import { businessLabels } from './label-table';

/**
 * A user who may not pick a vehicle by its plate must send its label's token, as proof of being at the vehicle. A log
 * with a revoked label is flagged, whoever sends it.
 */
const checkScan = defineHooks(fuelLogs, {
  importsInBatches: true,
  async beforeWrite(work, { before, values }) {
    const needsScan = !work.actor.permissions.usePlateNumber;
    if (before || work.importId || !(needsScan || values.qrToken)) return;
    const label = await businessLabels(work)
      .where('token', '=', values.qrToken ?? '')
      .where('vehicleId', '=', values.vehicleId ?? '')
      .executeTakeFirst();
    const isShown = label !== undefined && (label.revokedAt === null || values.queued);
    if (needsScan && !isShown) throw new Refusal({ code: 'qrRequired', field: 'qrToken' });
    if (!label || label.revokedAt === null) return;

    // A phone with no signal cannot know of a revocation, so its log is kept. One dated after it goes to review.
    if (values.occurredAt && Date.parse(values.occurredAt) < label.revokedAt) return;
    if (values.overrideReason) return;
    values.systemReason = [...(values.systemReason ?? []), { code: 'scannedRevokedLabel', params: {} }];
  },
});

/** An archived vehicle keeps its labels, in case it is restored. Those of a deleted one are revoked. */
const revokeWithVehicle = defineHooks(vehicles, {
  async afterRemove({ db, actor, now }, { id }, archived) {
    if (archived) return;
    await db
      .updateTable('labels')
      .set(({ fn, val }) => ({ vehicleId: null, revokedAt: fn.coalesce('revokedAt', val(now)) }))
      .where('businessId', '=', actor.business.id)
      .where('vehicleId', '=', id)
      .execute();
  },
});

const filterByLabel = defineHooks(vehicles, {
  parameters: { withoutLabel: z.boolean().optional().describe('Only those that have no valid QR label.') },
  narrow(reader, { withoutLabel }) {
    if (withoutLabel !== true) return [];
    const labelled = businessTable(reader, 'labels')
      .select('vehicleId')
      .where('vehicleId', 'is not', null)
      .where('revokedAt', 'is', null);
    return [where.not(isIn('id', labelled))];
  },
});

export const labelHooks = [checkScan, revokeWithVehicle, filterByLabel];
