import type { Meter } from '@/domain/fuel/log';

/** How far a meter may have gone since its last fuel log, and how far on a long day, kept up every day. */
const REACH = {
  distance: { unlogged: 10_000, daily: 500 },
  hours: { unlogged: 500, daily: 24 },
};

/**
 * Whether a reading taken some days ago is too far from the vehicle's own to be saved unasked. The older it is,
 * the lower it may be. People enter 0 for a vehicle whose mileage they do not know.
 */
export function isFarReading(
  reading: number,
  vehicleMileage: number,
  daysAgo: number,
  meter: Meter = 'distance',
): boolean {
  if (vehicleMileage === 0 || meter === 'none') return false;
  const { unlogged, daily } = REACH[meter];
  const lowest = vehicleMileage - unlogged - daily * Math.max(0, daysAgo);
  return reading < lowest || reading > vehicleMileage + unlogged;
}
