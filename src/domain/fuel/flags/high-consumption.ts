import { fuelFor } from '@/domain/fuel/expected-fuel';
import { endsTank } from '@/domain/fuel/gauge';
import type { FuelHistory } from '@/domain/fuel/history';
import { median, robustDeviation } from '@/domain/fuel/statistics';
import type { Stop } from '@/domain/fuel/stops';
import type { Stretch } from '@/domain/fuel/stretches';
import { exactly, roughly, type Finding, type Reach } from './finding';

const WINDOW = 30;
const FEWEST = 5;
/** How many deviations above the expectation are still plausible. */
const DEVIATIONS = 1.2;
/** The deviation that even the steadiest vehicle is granted, as a share of a tank's fuel. */
const LEAST_DEVIATION = 0.2;
/** The least error that is assumed when predicting from the usual fill, as a share of that fill. */
const LEAST_FILL_DEVIATION = 0.15;
/** Fuel within this share of what the distance explains is never high, however large the fill. */
const EXPLAINED_MARGIN = 0.1;
/** A vehicle is judged by its gauge while none of this many latest fills was a full one. */
const FILLS_WITHOUT_FULL = 10;

function findingOf({ end, distance, fuelUsed }: Stretch, expected: number): Finding {
  return {
    stop: end,
    params: { fuel: exactly(fuelUsed), distance: exactly(distance), expected: roughly(expected) },
    fuelAtStake: fuelUsed - expected,
  };
}

/**
 * Distance predicts the fuel of a van on the road, but hardly that of a truck which idles or works a pump. So
 * the expectation leans from the median rate towards the usual fill, by how well each has predicted this
 * vehicle's earlier tanks.
 */
function judgeTank(tank: Stretch, earlier: readonly Stretch[]): Finding | undefined {
  const rate = median(earlier.map(({ fuelUsed, distance }) => fuelUsed / distance));
  if (tank.fuelUsed <= rate * tank.distance * (1 + EXPLAINED_MARGIN)) return undefined;

  const usualFill = median(earlier.map(({ fuelUsed, fullFills }) => fuelUsed / fullFills));
  const rateErrors = earlier.map(({ fuelUsed, distance }) => fuelUsed - rate * distance);
  const fillErrors = earlier.map(({ fuelUsed, fullFills }) => fuelUsed - usualFill * fullFills);
  const rateVariance = robustDeviation(rateErrors) ** 2;
  const fillVariance = robustDeviation(fillErrors) ** 2 + (LEAST_FILL_DEVIATION * usualFill) ** 2;
  const lean = rateVariance / (rateVariance + fillVariance);

  function expectedOf({ distance, fills, fullFills }: Stretch): number {
    // With partial fills in between, the fuel cannot be compared with the vehicle's usual fill.
    if (fills > fullFills) return rate * distance;
    return (1 - lean) * rate * distance + lean * usualFill * fullFills;
  }

  const expected = expectedOf(tank);
  const deviation = Math.hypot(
    robustDeviation(earlier.map((other) => other.fuelUsed - expectedOf(other))),
    LEAST_DEVIATION * Math.max(usualFill, expected),
  );
  // The reviewer is shown what the distance explains, which they can check against the vehicle's economy.
  return tank.fuelUsed - expected > DEVIATIONS * deviation
    ? findingOf(tank, rate * tank.distance)
    : undefined;
}

/** Whether a stretch can be used to learn the vehicle's rate. One with no distance can be flagged, but has no rate. */
function teaches({ dropped, distance, fuelUsed }: Stretch): boolean {
  return !dropped && distance > 0 && fuelUsed > 0;
}

function* byTank({ tanks }: FuelHistory): Iterable<Finding> {
  const earlier: Stretch[] = [];
  for (const tank of tanks) {
    if (tank.dropped) continue;
    const finding = earlier.length >= FEWEST && judgeTank(tank, earlier.slice(-WINDOW));
    if (finding) yield finding;
    if (teaches(tank)) earlier.push(tank);
  }
}

function stopsJudgedByGauge({ stops, vehicle }: FuelHistory): Set<Stop> {
  const judged = new Set<Stop>();
  let fillsSinceFull = Infinity;
  for (const stop of stops) {
    fillsSinceFull = endsTank(stop.log, vehicle) ? 0 : fillsSinceFull + Number(stop.log.kind === 'fill');
    if (fillsSinceFull >= FILLS_WITHOUT_FULL) judged.add(stop);
  }
  return judged;
}

/** A needle's error is a share of the tank, however short the stretch, and only sums of stretches cancel it. */
function* byGauge(history: FuelHistory): Iterable<Finding> {
  const { stretches, rates, vehicle } = history;
  const capacity = vehicle.fuelTankCapacity;
  if (capacity === null) return;
  const judged = stopsJudgedByGauge(history);
  const counted = stretches.filter((stretch) => !stretch.dropped);
  for (const [index, stretch] of counted.entries()) {
    const rate = rates.get(stretch.end);
    if (index < FEWEST || !rate || !judged.has(stretch.end)) continue;
    const earlier = counted.slice(Math.max(0, index - WINDOW), index);
    const expected = fuelFor(stretch.distance, rate);
    const deviation = Math.hypot(
      robustDeviation(earlier.map(({ fuelUsed, distance }) => fuelUsed - fuelFor(distance, rate))),
      LEAST_DEVIATION * Math.max(capacity, expected),
    );
    if (stretch.fuelUsed - expected > DEVIATIONS * deviation) yield findingOf(stretch, expected);
  }
}

export function* highConsumption(history: FuelHistory): Iterable<Finding> {
  if (history.tank !== 'only') return;
  yield* byTank(history);
  yield* byGauge(history);
}

export const highConsumptionReach: Reach = ({ stops, stretches, tanks, vehicle }, later) => {
  const judgesTanks = tanks.filter(teaches).length >= WINDOW;
  const judgesGauges =
    stretches.filter(({ dropped }) => !dropped).length >= WINDOW &&
    stops.filter(({ log }) => log.kind === 'fill').length >= FILLS_WITHOUT_FULL;
  return later.every(({ log }) => (endsTank(log, vehicle) ? judgesTanks : judgesGauges));
};
