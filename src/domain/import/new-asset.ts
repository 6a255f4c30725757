import { familyOf, measureOf, type FuelType, type VehicleFuel } from '@/domain/fuel/fuel-types';

/** What a row says of the asset that it is for. */
export interface AssetSigns {
  fuelType?: FuelType;
  /** Its amount is in litres or gallons, in a file that has kWh or kg too. */
  isLiquid?: boolean;
  meter?: 'distance' | 'hours' | 'none';
}

export interface AssetKind {
  meter: NonNullable<AssetSigns['meter']>;
  fuelType: VehicleFuel | null;
  secondFuelType: VehicleFuel | null;
}

const BESIDE_PETROL: unknown[] = ['lpg', 'cng', 'electricity'];

/** The distinct values, the commonest first. Those that are as common keep their order. */
function byCount<Value>(values: Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** Whether a vehicle may take both: petrol with LPG, CNG or electricity. Any other mix is a wrong fill. */
export function goTogether(one: FuelType, other: FuelType): boolean {
  const families = [familyOf(one), familyOf(other)];
  return families.includes('petrol') && families.some((family) => BESIDE_PETROL.includes(family));
}

/** The meter and the commonest fuel of a new vehicle's rows, and its second fuel if they show one. */
export function kindOfAsset(rows: readonly AssetSigns[]): AssetKind {
  const named = rows.flatMap(({ fuelType }) => (fuelType && fuelType !== 'adblue' ? fuelType : []));
  const hasNoLiquid = named.length > 0 && named.every((fuel) => measureOf(fuel) !== 'volume');
  const unnamed = hasNoLiquid ? rows.filter(({ fuelType, isLiquid }) => !fuelType && isLiquid) : [];
  const fuels = [...named, ...unnamed.map((): VehicleFuel => 'regular')];
  const [first = null, ...others] = byCount(fuels.map(familyOf)).flatMap(
    (family) => byCount(fuels.filter((fuel) => familyOf(fuel) === family))[0] ?? [],
  );
  return {
    meter: byCount(rows.flatMap(({ meter }) => meter ?? []))[0] ?? 'distance',
    fuelType: first,
    secondFuelType: others.find((other) => first && goTogether(first, other)) ?? null,
  };
}
