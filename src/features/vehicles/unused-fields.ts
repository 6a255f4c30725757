import { familyOf } from '@/domain/fuel/fuel-types';
import type { Vehicle, vehicles } from '@/resources/vehicles';

type Name = keyof typeof vehicles.fields;

/** What a vehicle of this kind has no use for. A field that holds something that still counts stays in sight. */
export function unusedFields(vehicle: Partial<Vehicle>): Name[] {
  const { meter, fuelType, secondFuelType, fuelTankCapacity } = vehicle;
  const level = (vehicle.id ? vehicle.initialFuelGaugePercent : vehicle.fuelGaugePercent) ?? null;
  const isMachine = meter === 'hours' || meter === 'none';
  const groups: [boolean, Name[]][] = [
    [isMachine, ['meterUnit']],
    [meter === 'none', ['mileage', 'initialMileage', 'mileageImage', 'panelImage']],
    [isMachine && !fuelTankCapacity && level === null, ['fuelGaugePercent', 'initialFuelGaugePercent']],
    [!secondFuelType && !familyOf(fuelType), ['secondFuelType']],
    [!secondFuelType, ['secondTankCapacity']],
  ];
  return groups.flatMap(([isUnused, names]) => (isUnused ? names : []));
}
