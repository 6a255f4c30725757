import type { AnyDb } from '@server/platform/database/database';
import { createLinkTable, createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'fleets', { fleetNumber: 'text' });
  await createLinkTable(db, 'fleetSupervisors', 'fleets', 'users');

  await createResourceTable(
    db,
    'vehicles',
    {
      plateNumber: 'text?',
      vehicleNumber: 'text',
      mileage: 'quantity?',
      fuelGaugePercent: 'quantity?',
      initialMileage: 'quantity?',
      initialFuelGaugePercent: 'quantity?',
      fuelTankCapacity: 'quantity?',
      year: 'integer?',
      brand: 'text?',
      model: 'text?',
      fuelType: 'text?',
      fleetId: '->fleets?',
      mileageImage: 'text?',
      panelImage: 'text?',
      incomplete: 'boolean',
    },
    { unique: ['plateNumber'] },
  );
  await createLinkTable(db, 'vehicleOperators', 'vehicles', 'users');
}
