import { fuelFor, type Rate } from '@/domain/fuel/expected-fuel';
import { finalLevel, fuelConsumed, gaugeVolume } from '@/domain/fuel/gauge';
import type { FuelHistory } from '@/domain/fuel/history';
import type { Stop } from '@/domain/fuel/stops';
import { convertDistance } from '@/domain/units';
import { exactly, roughly, type Finding, type Reach } from './finding';

/** As a share of the tank: more than one mark of a needle that is read in eighths. */
const TOLERANCE = 0.15;
/** The share by which a trip may be thirstier than the vehicle's rate, or its needle fall faster. */
const TRIP_MARGIN = 0.25;
/** Until a vehicle has a rate of its own, a tank is taken to last no further than this. */
const SHORTEST_RANGE_KM = 150;
/** The same for one of two fuels, which never has a rate, and may be a hybrid's small battery. */
const SHORTEST_SHARED_RANGE_KM = 20;
const SHORTEST_RANGE_HOURS = 2;

interface KnownLevel {
  level: number;
  /** The latest trusted reading at the time. */
  odometer: number;
}

function judge(stop: Stop, last: KnownLevel, rate: Rate, capacity: number): Finding | undefined {
  const level = stop.log.fuelGaugeInitial;
  if (level === null || stop.odometer === null) return undefined;
  const distance = stop.odometer - last.odometer;
  const expected = fuelFor(distance, rate);
  const drop = gaugeVolume(last.level - level, capacity);
  // A consumption's reading is taken at its end, so what its own gauges show was burnt after its start.
  const burntSinceStart = Math.max(0, fuelConsumed(stop.log, capacity) ?? 0);

  const allowed = Math.max(0, expected * (1 + TRIP_MARGIN) - burntSinceStart);
  if (drop - allowed <= TOLERANCE * capacity) return undefined;
  const missing = drop - Math.max(0, expected - burntSinceStart);
  return {
    stop,
    params: {
      previousLevel: exactly(last.level),
      level: exactly(level),
      distance: exactly(distance),
      missing: roughly(missing),
    },
    fuelAtStake: missing,
  };
}

function shortestRange({ vehicle, tank }: FuelHistory): number {
  if (vehicle.meter === 'hours') return SHORTEST_RANGE_HOURS * 1000;
  const kilometres = tank === 'only' ? SHORTEST_RANGE_KM : SHORTEST_SHARED_RANGE_KM;
  return convertDistance(kilometres * 1000, 'km', vehicle.distanceUnit);
}

export function* gaugeDrop(history: FuelHistory): Iterable<Finding> {
  const { stops, rates, vehicle } = history;
  const capacity = vehicle.fuelTankCapacity;
  if (capacity === null) return;
  const worstRate: Rate = { fuel: capacity, distance: shortestRange(history) };

  let last: KnownLevel | undefined;
  let odometer: number | null = null;
  for (const stop of stops) {
    const finding = last && judge(stop, last, rates.get(stop) ?? worstRate, capacity);
    if (finding) yield finding;
    odometer = stop.odometer ?? odometer;
    const level = finalLevel(stop.log);
    if (level !== null && odometer !== null) last = { level, odometer };
    // A charge with no level leaves the battery at one that nobody knows.
    else if (stop.log.kind === 'fill' && vehicle.fuelType === 'electric') last = undefined;
  }
}

export const gaugeDropReach: Reach = ({ stops, vehicle }, later) =>
  vehicle.fuelTankCapacity === null ||
  later.every(({ log, odometer }) => log.fuelGaugeInitial === null || odometer === null) ||
  stops.some(({ log, odometer }) => odometer !== null && finalLevel(log) !== null);
