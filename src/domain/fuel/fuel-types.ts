import type { VolumeUnit } from '@/domain/units';

/** What a vehicle can run on. */
export const VEHICLE_FUELS = [
  'regular',
  'ecopais',
  'premium',
  'diesel',
  'lpg',
  'e85',
  'electric',
  'cng',
  'other',
] as const;
export type VehicleFuel = (typeof VEHICLE_FUELS)[number];

/** What a log can buy. */
export const FUEL_TYPES = [...VEHICLE_FUELS, 'adblue'] as const;
export type FuelType = (typeof FUEL_TYPES)[number];

export type FuelFamily = 'petrol' | 'diesel' | 'lpg' | 'cng' | 'electricity' | 'adblue';

/** Fuels of one family can go in the same tank. Nothing is known of `other`, except that it is a liquid. */
export const FUEL_FAMILIES: Record<FuelType, FuelFamily | null> = {
  regular: 'petrol',
  ecopais: 'petrol',
  premium: 'petrol',
  diesel: 'diesel',
  lpg: 'lpg',
  e85: 'petrol',
  electric: 'electricity',
  cng: 'cng',
  other: null,
  adblue: 'adblue',
};

/** Amounts of different measures are never added up. `volume` is liquid fuel; AdBlue is a liquid, but no fuel. */
export type FuelMeasure = 'volume' | 'energy' | 'mass' | 'additive';

export const FUEL_UNITS = ['l', 'gal', 'kWh', 'kg'] as const;
export type FuelUnit = (typeof FUEL_UNITS)[number];

export function measureOf(fuelType: FuelType | null | undefined): FuelMeasure {
  if (fuelType === 'electric') return 'energy';
  if (fuelType === 'cng') return 'mass';
  return fuelType === 'adblue' ? 'additive' : 'volume';
}

export function unitOfMeasure(measure: FuelMeasure, volumeUnit: VolumeUnit): FuelUnit {
  if (measure === 'energy') return 'kWh';
  return measure === 'mass' ? 'kg' : volumeUnit;
}

export function familyOf(fuelType: FuelType | null | undefined): FuelFamily | null {
  return fuelType ? FUEL_FAMILIES[fuelType] : null;
}

export interface Fuelled {
  fuelType: FuelType | null;
  secondFuelType?: FuelType | null;
}

/** Which of a vehicle's tanks a product goes into. `only` is that of a vehicle with one fuel. */
export type Tank = 'only' | 'first' | 'second' | 'none';

/**
 * A liquid of the wrong family still goes into a tank for liquids, since it is most often the right one under the
 * wrong name. AdBlue, and anything else that is measured as no tank is, goes into none. No product means the first fuel.
 */
export function tankFor(vehicle: Fuelled, product: FuelType | null | undefined): Tank {
  const { fuelType, secondFuelType } = vehicle;
  const measure = measureOf(product ?? fuelType);
  if (!secondFuelType) return measure === measureOf(fuelType) ? 'only' : 'none';
  if (product && familyOf(product) === familyOf(secondFuelType)) return 'second';
  if (measure === measureOf(fuelType)) return 'first';
  return measure === measureOf(secondFuelType) ? 'second' : 'none';
}

/** Whether a product is right for a vehicle. Any is, while its fuel is not on record. */
export function takes({ fuelType, secondFuelType }: Fuelled, product: FuelType): boolean {
  if (fuelType === null) return true;
  return [fuelType, secondFuelType].some((fuel) => {
    if (!fuel) return false;
    if (product === 'adblue') return fuel === 'diesel' || fuel === 'other';
    if (fuel === 'other' || product === 'other') return measureOf(fuel) === measureOf(product);
    return familyOf(fuel) === familyOf(product);
  });
}

/** What a form offers in one tap: the vehicle's own fuels, and AdBlue with diesel. */
export function productsOf({ fuelType, secondFuelType }: Fuelled): FuelType[] {
  const fuels = [fuelType ?? [], secondFuelType ?? []].flat();
  return fuels.includes('diesel') ? [...fuels, 'adblue'] : fuels;
}

/**
 * From the US EPA's Emission Factors Hub (2025, table 2). The two blends are worked out from its 5.75 for
 * ethanol.
 */
export const CO2_KG_PER_GALLON: Partial<Record<FuelType, number>> = {
  regular: 8.78,
  ecopais: 8.63,
  premium: 8.78,
  diesel: 10.21,
  lpg: 5.68,
  e85: 6.2,
};

/**
 * From the 2006 IPCC Guidelines, volume 2: 56,100 kg of CO2 for a TJ of compressed natural gas (table 3.2.1), at
 * 48.0 TJ for a Gg (table 1.2).
 */
export const CO2_KG_PER_KG_OF_CNG = 2.69;
