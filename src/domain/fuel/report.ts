import { matchKey } from '@/domain/match-key';
import type { Dashboard } from './dashboard';
import { logMeasuresOf, type Measures } from './measures';
import { sum } from './statistics';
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
  const byModel = new Map<string, ModelledVehicle[]>();
  for (const vehicle of driven.filter((sums) => economyOf(sums) !== null)) {
    const key = matchKey(vehicle.model);
    byModel.set(key, [...(byModel.get(key) ?? []), vehicle]);
  }
  return (id, model, own) => {
    const others = byModel.get(matchKey(model))?.filter((vehicle) => vehicle.id !== id) ?? [];
    const economy = economyOf({
      stretchDistance: sum(others.map(({ stretchDistance }) => stretchDistance)),
      stretchFuel: sum(others.map(({ stretchFuel }) => stretchFuel)),
    });
    if (economy === null) return null;
    return { vehicles: others.length, economy, difference: own === null ? null : 100 * (own / economy - 1) };
  };
}
