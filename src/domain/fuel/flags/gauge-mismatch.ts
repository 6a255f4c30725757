import type { FuelType } from '@/domain/fuel/fuel-types';
import { finalLevel, gaugeVolume } from '@/domain/fuel/gauge';
import type { FuelHistory } from '@/domain/fuel/history';
import { sum } from '@/domain/fuel/statistics';
import type { Stop } from '@/domain/fuel/stops';
import { exactly, roughly, type Finding, type Reach } from './finding';

/** As a share of the tank: two marks of a needle that is read in eighths. */
const SINGLE_TOLERANCE = 0.25;

const WINDOW = 10;
const FEWEST = 5;
/** As a share of the fills' rises. */
const STEADY_TOLERANCE = 0.15;
/** As a share of the tank, for each fill: a needle that lingers on full makes small top-ups look padded. */
const STEADY_FLOOR = 0.07;
/** Steady padding is raised again only after this many fills without it. */
const QUIET_FILLS = 20;
/** A charger may meter this many times what the battery gains. */
const CHARGING_LOSS = 1.25;

interface GaugedFill {
  stop: Stop;
  amount: number;
  /** The fuel that the needle's rise stands for. */
  rise: number;
  /** The most that an honest receipt could say for that rise. */
  most: number;
}

function gaugedFills(stops: readonly Stop[], capacity: number, fuelType: FuelType | null): GaugedFill[] {
  const loss = fuelType === 'electric' ? CHARGING_LOSS : 1;
  return stops.flatMap((stop) => {
    const { kind, fuelAmount, fuelGaugeInitial, fuelGaugeFinal } = stop.log;
    const final = fuelGaugeFinal ?? finalLevel(stop.log);
    if (kind !== 'fill' || fuelAmount === null || fuelGaugeInitial === null || final === null) return [];
    const rise = gaugeVolume(final - fuelGaugeInitial, capacity);
    return { stop, amount: fuelAmount, rise, most: rise * loss };
  });
}

function isPlausible({ amount, rise, most }: GaugedFill, capacity: number): boolean {
  return Math.max(amount - most, rise - amount) <= SINGLE_TOLERANCE * capacity;
}

function findingOf({ stop, amount, rise }: Omit<GaugedFill, 'most'>, fills: number): Finding {
  return {
    stop,
    params: { amount: exactly(amount), rise: roughly(rise), fills },
    fuelAtStake: Math.abs(amount - rise),
  };
}

function* steadyPadding(fills: readonly GaugedFill[], capacity: number): Iterable<Finding> {
  let lastPadded = -Infinity;
  for (const [index, { stop }] of fills.entries()) {
    const recent = fills.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    const amount = sum(recent.map((fill) => fill.amount));
    const rise = sum(recent.map((fill) => fill.rise));
    const tolerance = Math.max(STEADY_TOLERANCE * rise, STEADY_FLOOR * capacity * recent.length);
    if (recent.length < FEWEST || amount - sum(recent.map((fill) => fill.most)) <= tolerance) continue;
    if (index - lastPadded > QUIET_FILLS) yield findingOf({ stop, amount, rise }, recent.length);
    lastPadded = index;
  }
}

/** `fills` is 1 for a single fill, and more where `amount` and `rise` are the totals of the latest fills. */
export function* gaugeMismatch({ stops, vehicle }: FuelHistory): Iterable<Finding> {
  const capacity = vehicle.fuelTankCapacity;
  if (capacity === null) return;
  // A fill that is flagged on its own stays out of the totals, or one typo would pass for a habit.
  const plausible: GaugedFill[] = [];
  for (const fill of gaugedFills(stops, capacity, vehicle.fuelType)) {
    if (isPlausible(fill, capacity)) plausible.push(fill);
    else yield findingOf(fill, 1);
  }
  yield* steadyPadding(plausible, capacity);
}

export const gaugeMismatchReach: Reach = (
  { stops, vehicle: { fuelTankCapacity: capacity, fuelType } },
  later,
) => {
  if (capacity === null) return true;
  const plausible = (among: readonly Stop[]): number =>
    gaugedFills(among, capacity, fuelType).filter((fill) => isPlausible(fill, capacity)).length;
  return plausible(later) === 0 || plausible(stops) >= QUIET_FILLS + WINDOW;
};
