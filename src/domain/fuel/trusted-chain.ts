import { DAY } from '@/domain/calendar';
import { greatestRise, type Metered } from './mileage-limits';

/** A reading with every meter change up to it applied. */
export interface TimedReading {
  odometer: number;
  occurredAt: number;
}

export function canFollow(earlier: TimedReading, later: TimedReading, vehicle: Metered): boolean {
  const rise = later.odometer - earlier.odometer;
  return rise >= 0 && rise <= greatestRise(later.occurredAt - earlier.occurredAt, vehicle);
}

/**
 * For each reading, the length of the longest chain that starts with it.
 *
 * Going back from the last, each reading looks for the longest chain that can follow it. Trying every later
 * reading would be quadratic, so those already seen sit in a binary tree ordered by odometer. A branch is
 * skipped when it holds no longer chain, lies wholly below the reading, or is wholly out of its reach.
 */
function chainLengths(readings: readonly TimedReading[], vehicle: Metered): Int32Array {
  const dailyRise = greatestRise(DAY, vehicle);
  const byOdometer = readings
    .map((reading, index) => ({ reading, index }))
    .sort((a, b) => a.reading.odometer - b.reading.odometer);
  const odometers = Float64Array.from(byOdometer, ({ reading }) => reading.odometer);
  const ranks = new Int32Array(readings.length);
  byOdometer.forEach(({ index }, rank) => (ranks[index] = rank));

  // Node 1 is the root, node n has children 2n and 2n + 1, and the leaves are the readings by rank.
  const leaves = 2 ** Math.ceil(Math.log2(readings.length));
  const longest = new Int32Array(2 * leaves);
  const leastLead = new Float64Array(2 * leaves).fill(Infinity);

  /** How far a reading is ahead of a vehicle that always drives at the limit. Past a day, it can only fall. */
  function leadOf(reading: TimedReading): number {
    return reading.odometer - (dailyRise * reading.occurredAt) / DAY;
  }

  function longestAfter(
    reading: TimedReading,
    node: number,
    first: number,
    size: number,
    best: number,
  ): number {
    const length = longest[node] ?? 0;
    if (length <= best || (odometers[first + size - 1] ?? Infinity) < reading.odometer) return best;
    // The extra thousandth absorbs rounding; the leaf makes the exact test.
    const beyondADay = (odometers[first] ?? Infinity) > reading.odometer + dailyRise + 1;
    if (beyondADay && (leastLead[node] ?? Infinity) > leadOf(reading) + 1) return best;
    if (size === 1) {
      const later = byOdometer[first];
      return later && canFollow(reading, later.reading, vehicle) ? length : best;
    }
    const half = size / 2;
    const bestOfLower = longestAfter(reading, 2 * node, first, half, best);
    return longestAfter(reading, 2 * node + 1, first + half, half, bestOfLower);
  }

  const lengths = new Int32Array(readings.length);
  for (const [index, reading] of [...readings.entries()].reverse()) {
    const length = 1 + longestAfter(reading, 1, 0, leaves, 0);
    const lead = leadOf(reading);
    lengths[index] = length;
    for (let node = leaves + (ranks[index] ?? 0); node >= 1; node >>= 1) {
      longest[node] = Math.max(longest[node] ?? 0, length);
      leastLead[node] = Math.min(leastLead[node] ?? Infinity, lead);
    }
  }
  return lengths;
}

/**
 * The longest chain of readings that never falls nor rises too fast; among equal chains, the one with the
 * earliest readings. `readings` are in the ledger's order.
 */
export function trustedChain<T extends TimedReading>(readings: readonly T[], vehicle: Metered): readonly T[] {
  const unbroken = readings.every((reading, index) =>
    canFollow(readings[index - 1] ?? reading, reading, vehicle),
  );
  if (unbroken) return readings;

  const lengths = chainLengths(readings, vehicle);
  const longest = lengths.reduce((a, b) => Math.max(a, b));
  const chain: T[] = [];
  readings.forEach((reading, index) => {
    const continues = lengths[index] === longest - chain.length;
    if (continues && canFollow(chain.at(-1) ?? reading, reading, vehicle)) chain.push(reading);
  });
  return chain;
}
