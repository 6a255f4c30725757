import { fuelFor, type Rate } from '@/domain/fuel/expected-fuel';
import { finalLevel, fuelConsumed, gaugeVolume } from '@/domain/fuel/gauge';
import type { Stop } from '@/domain/fuel/stops';
import { convertDistance } from '@/domain/units';
import { exactly, roughly, type Finding, type History } from './finding';

/** As a share of the tank: more than one mark of a needle that is read in eighths. */
const TOLERANCE = 0.15;
/** The share by which a trip may be thirstier than the vehicle's rate, or its needle fall faster. */
const TRIP_MARGIN = 0.25;
/** Until a vehicle has a rate of its own, a tank is taken to last no further than this. */
const SHORTEST_RANGE_KM = 150;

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

export function* gaugeDrop({ stops, rates, vehicle }: History): Iterable<Finding> {
  const capacity = vehicle.fuelTankCapacity;
  if (capacity === null) return;
  const shortestRange = convertDistance(SHORTEST_RANGE_KM * 1000, 'km', vehicle.distanceUnit);
  const worstRate: Rate = { fuel: capacity, distance: shortestRange };

  let last: KnownLevel | undefined;
  let odometer: number | null = null;
  for (const stop of stops) {
    const finding = last && judge(stop, last, rates.get(stop) ?? worstRate, capacity);
    if (finding) yield finding;
    odometer = stop.odometer ?? odometer;
    const level = finalLevel(stop.log);
    if (level !== null && odometer !== null) last = { level, odometer };
  }
}
