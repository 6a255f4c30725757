import type { Odometer } from '@/domain/maintenance/odometer';
import type { Reader } from '@server/crud/reader';
import { chunksOf } from '@server/platform/database/chunks';

/** Each vehicle's meter, from all its logs whatever the actor may see: a figure never depends on who asks. */
export async function loadOdometers(
  { db, actor }: Reader,
  rows: readonly { vehicleId: string }[],
): Promise<(vehicleId: string) => Odometer> {
  const odometers = new Map<string, Odometer>();
  for (const ids of chunksOf([...new Set(rows.map(({ vehicleId }) => vehicleId))])) {
    const vehicles = await db
      .selectFrom('vehicles')
      .select(['id', 'mileage'])
      .where('businessId', '=', actor.business.id)
      .where('id', 'in', ids)
      .execute();
    const changes = await db
      .selectFrom('fuelLogs')
      .select(['vehicleId', 'localDate', 'oldMeterEnd', 'newMeterStart'])
      .where('businessId', '=', actor.business.id)
      .where('vehicleId', 'in', ids)
      .where('newMeterStart', 'is not', null)
      .where('oldMeterEnd', 'is not', null)
      .$narrowType<{ oldMeterEnd: number; newMeterStart: number }>()
      .execute();
    for (const { id, mileage } of vehicles) {
      odometers.set(id, { mileage, changes: changes.filter(({ vehicleId }) => vehicleId === id) });
    }
  }
  return (vehicleId) => odometers.get(vehicleId) ?? { mileage: null, changes: [] };
}
