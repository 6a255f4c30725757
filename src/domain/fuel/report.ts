import { matchKey } from '@/domain/match-key';
import type { Dashboard } from './dashboard';
import { logMeasuresOf, type Measures } from './measures';
import { NO_SUMS, type LogSums } from './sums';

/** With more logs than this, a PDF keeps to the summary. */
export const MOST_PDF_LOGS = 3000;

/** The other vehicles of one brand and model that have an economy in the period, taken together. */
export interface Peers {
  vehicles: number;
  economy: number;
  /** How far the vehicle's own economy is above theirs, in percent. */
  difference: number | null;
}

export interface ReportedVehicle extends Measures {
  vehicleId: string;
  label: string;
  /** With its brand. */
  model: string | null;
  peers: Peers | null;
}

export interface FuelReport extends Pick<Dashboard, 'period' | 'totals' | 'daily' | 'byFuelType'> {
  /** Those with a log, the highest cost first. */
  vehicles: ReportedVehicle[];
}

export type StretchSums = Pick<LogSums, 'stretchDistance' | 'stretchFuel'>;

export interface ModelledVehicle extends StretchSums {
  id: string;
  model: string;
}

function economyOf({ stretchDistance, stretchFuel }: StretchSums): number | null {
  return logMeasuresOf({ ...NO_SUMS, stretchDistance, stretchFuel }).economy;
}

/** Gives the function that compares a vehicle with the rest of its model, however that was spelled. */
export function peersAmong(
  driven: readonly ModelledVehicle[],
): (id: string, model: string, economy: number | null) => Peers | null {
  const counted = new Map(driven.filter((sums) => economyOf(sums) !== null).map((one) => [one.id, one]));
  const none = { vehicles: 0, stretchDistance: 0, stretchFuel: 0 };
  const plus = (total: typeof none, vehicle: StretchSums, sign: 1 | -1): typeof none => ({
    vehicles: total.vehicles + sign,
    stretchDistance: total.stretchDistance + sign * vehicle.stretchDistance,
    stretchFuel: total.stretchFuel + sign * vehicle.stretchFuel,
  });
  const byModel = new Map<string, typeof none>();
  for (const vehicle of counted.values()) {
    const key = matchKey(vehicle.model);
    byModel.set(key, plus(byModel.get(key) ?? none, vehicle, 1));
  }
  return (id, model, own) => {
    const [all, self] = [byModel.get(matchKey(model)) ?? none, counted.get(id)];
    const others = self ? plus(all, self, -1) : all;
    const economy = economyOf(others);
    if (economy === null) return null;
    return {
      vehicles: others.vehicles,
      economy,
      difference: own === null ? null : 100 * (own / economy - 1),
    };
  };
}
