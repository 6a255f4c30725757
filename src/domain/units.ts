export const DISTANCE_UNITS = ['km', 'mi'] as const;
export const VOLUME_UNITS = ['gal', 'l'] as const;

/** The ways in which a business can have the economy of liquid fuel shown. It is stored in the business's own units. */
export const ECONOMY_UNITS = ['kmPerL', 'lPer100Km', 'kmPerGal', 'mpgUs', 'mpgUk'] as const;

export type DistanceUnit = (typeof DISTANCE_UNITS)[number];
/** `gal` is the US gallon. */
export type VolumeUnit = (typeof VOLUME_UNITS)[number];

export interface Units {
  distanceUnit: DistanceUnit;
  volumeUnit: VolumeUnit;
}

const KILOMETRES: Record<DistanceUnit, number> = { km: 1, mi: 1.609344 };
const LITRES: Record<VolumeUnit, number> = { gal: 3.785411784, l: 1 };

/** Rounds half away from zero, on the decimal that was written: 1.0005 gives 1001, and never -0. */
export function toThousandths(value: number): number {
  const scaled = Math.abs(value) * 1000;
  const magnitude = Number.isInteger(scaled) ? scaled : Math.round(Number(scaled.toPrecision(15)));
  return value < 0 ? 0 - magnitude : magnitude;
}

export function fromThousandths(thousandths: number): number {
  return thousandths / 1000;
}

export function fromThousandthsOrNull(thousandths: number | null | undefined): number | null {
  return typeof thousandths === 'number' ? fromThousandths(thousandths) : null;
}

/** Keeps the scale of `value` (whole units or thousandths), and does not round. */
export function convertDistance(value: number, from: DistanceUnit, to: DistanceUnit): number {
  return from === to ? value : (value * KILOMETRES[from]) / KILOMETRES[to];
}

/** Keeps the scale of `value` (whole units or thousandths), and does not round. */
export function convertVolume(value: number, from: VolumeUnit, to: VolumeUnit): number {
  return from === to ? value : (value * LITRES[from]) / LITRES[to];
}

/** A price for one `from`, as the price for one `to`. */
export function convertUnitPrice(price: number, from: VolumeUnit, to: VolumeUnit): number {
  return convertVolume(price, to, from);
}
