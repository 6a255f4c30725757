import { cards } from '@/resources/cards';
import { charges } from '@/resources/charges';
import { vehicles } from '@/resources/vehicles';
import { findLabels } from '@server/crud/hydrate';
import { businessRows, businessTable, isIn, where } from '@server/crud/rows';
import { continueInSteps, defineSteps, ROWS_IN_A_STEP } from '@server/crud/steps';
import { reassign } from '@server/crud/store';
import type { Work } from '@server/crud/work';
import { updateRows } from '@server/crud/write';
import type { StoredCharge } from './charge-table';

interface Naming {
  plateKey: string;
  vehicleId: string;
  /** The vehicle that this plate was taken for until now, by mistake. */
  formerId: string | null;
}

export const namingSteps = defineSteps<Naming>(
  'name-vehicle',
  async ({ plateKey, vehicleId, formerId }, steps) => {
    const nameSome = async (work: Work): Promise<number> => {
      const found = await businessRows(work, charges)
        .select('id')
        .where('plateKey', '=', plateKey)
        .where(where.or([where('vehicleId', 'is', null), isIn('vehicleId', formerId ? [formerId] : [])]))
        .limit(ROWS_IN_A_STEP)
        .execute();
      const labels = Object.fromEntries(await findLabels(work, vehicles, [vehicleId]));
      const ids = found.map(({ id }) => id as string);
      await reassign(work, charges, ids, { name: 'vehicleId', to: vehicleId, labels });
      return ids.length;
    };
    while ((await steps.step(nameSome)) > 0);
  },
);

/**
 * Says whose a charge is, and with it every other that has the same plate, on later bills too. One that has no plate
 * gives the vehicle to its card, if that has none.
 */
export async function nameVehicle(work: Work, charge: StoredCharge, vehicleId: string): Promise<void> {
  const { id, plateKey, cardId } = charge;
  if (!plateKey && cardId && !charge.vehicleId) {
    await updateRows(work, cards, [{ id: cardId, values: { vehicleId } }]);
    return;
  }
  await updateRows(work, charges, [{ id, values: { vehicleId } }]);
  if (!plateKey) return;
  const known = businessTable(work, 'namedPlates').select('vehicleId').where('plateKey', '=', plateKey);
  const former = (await known.executeTakeFirst())?.vehicleId as string | undefined;
  await work.db
    .insertInto('namedPlates')
    .values({ businessId: work.actor.business.id, plateKey, vehicleId })
    .onConflict((conflict) => conflict.columns(['businessId', 'plateKey']).doUpdateSet({ vehicleId }))
    .execute();
  const formerId = former && former !== vehicleId ? former : null;
  await continueInSteps(work, namingSteps, plateKey, { plateKey, vehicleId, formerId });
}
