/** How far a vehicle may have gone since its last fuel log, in km or miles. */
const UNLOGGED_DISTANCE = 10_000;
/** A long day's driving, kept up every day. */
const DAILY_DISTANCE = 500;

/**
 * Whether a reading taken some days ago is too far from the vehicle's own to be saved unasked. The older it is,
 * the lower it may be. People enter 0 for a vehicle whose mileage they do not know.
 */
export function isFarReading(reading: number, vehicleMileage: number, daysAgo: number): boolean {
  if (vehicleMileage === 0) return false;
  const lowest = vehicleMileage - UNLOGGED_DISTANCE - DAILY_DISTANCE * Math.max(0, daysAgo);
  return reading < lowest || reading > vehicleMileage + UNLOGGED_DISTANCE;
}
