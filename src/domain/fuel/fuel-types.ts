export const FUEL_TYPES = ['regular', 'ecopais', 'premium', 'diesel', 'lpg', 'e85', 'other'] as const;
export type FuelType = (typeof FUEL_TYPES)[number];

export type FuelFamily = 'petrol' | 'diesel' | 'lpg';

/** Fuels of one family can go in the same tank. Nothing is known of `other`. */
export const FUEL_FAMILIES: Record<FuelType, FuelFamily | null> = {
  regular: 'petrol',
  ecopais: 'petrol',
  premium: 'petrol',
  diesel: 'diesel',
  lpg: 'lpg',
  e85: 'petrol',
  other: null,
};

/**
 * From the US EPA's Emission Factors Hub (2025, table 2). The two blends are worked out from its 5.75 for
 * ethanol.
 */
export const CO2_KG_PER_GALLON: Record<FuelType, number | null> = {
  regular: 8.78,
  ecopais: 8.63,
  premium: 8.78,
  diesel: 10.21,
  lpg: 5.68,
  e85: 6.2,
  other: null,
};
