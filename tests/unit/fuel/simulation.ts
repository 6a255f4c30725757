import { HOUR } from '@/domain/calendar';
import { consumption, full, rowsOf, START, VAN, type Draft } from './logs';

/** What a needle shows for a true level, both from 0 to 1. */
const NEEDLES = {
  lingersOnFull: (level: number) => level / 0.9,
  keepsAReserve: (level: number) => (level - 0.08) / 0.84,
  readsHigh: (level: number) => level ** 0.8,
  readsLow: (level: number) => level ** 1.25,
  fallsFastInTheMiddle: (level: number) => level - 0.07 * Math.sin(2 * Math.PI * level),
};

export interface Habits {
  /** The share of fills that stop short of full. */
  partialFills: number;
  /** The share of shifts that nobody logs. */
  unloggedShifts: number;
  /** The share of nights on which 15% to 25% of the tank is taken. */
  siphonedNights?: number;
  /** What each receipt adds to the fuel that went in, as a share of it. */
  padding?: number;
}

/** Mulberry32. */
function seededRandom(seed: number) {
  let state = seed;
  return (min = 0, max = 1) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return min + (((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * (max - min);
  };
}

/** A vehicle's logs with their figures, after 90 days of three shifts. The seed picks its size and needle. */
export function simulateVehicle(seed: number, habits: Habits) {
  const random = seededRandom(seed);
  const needles = Object.values(NEEDLES);
  const needle = needles[seed % needles.length] ?? NEEDLES.lingersOnFull;
  const capacity = Math.round(random(40, 200));
  const range = random(450, 800);
  const usualShift = random(30, 110);
  const drafts: Draft[] = [];
  let mileage = random(5_000, 200_000);
  let level = 1;

  function readNeedle() {
    const seen = needle(level) + random(-0.03, 0.03);
    return Math.min(8, Math.max(0, Math.round(seen * 8))) * 12.5;
  }

  function refuel(occurredAt: number) {
    const fuelGaugeInitial = readNeedle();
    const fullTank = random() >= habits.partialFills;
    // Pumps cut off at slightly different levels.
    const target = fullTank ? random(0.97, 1) : Math.min(0.95, level + random(0.3, 0.5));
    const amount = (target - level) * capacity * (1 + (habits.padding ?? 0));
    level = target;
    const gauges = { fuelGaugeInitial, fuelGaugeFinal: readNeedle() };
    drafts.push(
      full(Math.round(mileage), amount, { ...gauges, fullTank, occurredAt, fuelCost: random(1.9, 2.1) }),
    );
  }

  for (let shift = 0; shift < 90 * 3; shift++) {
    const startsAt = START + shift * 8 * HOUR;
    if (shift % 3 === 0 && random() < (habits.siphonedNights ?? 0)) {
      level = Math.max(0.03, level - random(0.15, 0.25));
    }
    const distance = usualShift * random(0.3, 1.7);
    const burnt = (distance / range) * random(0.8, 1.2);
    if (level < random(0.2, 0.5) || level - burnt < 0.05) refuel(startsAt);

    const initial = readNeedle();
    mileage += distance;
    level = Math.max(0, level - burnt);
    if (random() < habits.unloggedShifts) continue;
    const occurredAt = startsAt + 7 * HOUR;
    drafts.push(consumption(Math.round(mileage), initial, Math.min(initial, readNeedle()), { occurredAt }));
  }
  return rowsOf(drafts, { ...VAN, fuelTankCapacity: capacity * 1000 });
}
