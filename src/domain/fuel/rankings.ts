import { logMeasuresOf } from './measures';
import type { LogSums } from './sums';

/** A ranking by a ratio leaves out whoever has fewer stretches behind it than this. */
export const FEWEST_RANKED_STRETCHES = 3;
export const PLACES = 3;

/** All that a ranking by efficiency reads. */
export const EFFICIENCY_SUMS = ['comparedStretches', 'expectedFuel', 'comparedFuel'] as const;

/** A vehicle, an employee or a tire brand, with the sums of its logs. */
export interface Contender {
  id: string;
  label: string;
  sums: LogSums;
}

export interface Placing {
  id: string;
  label: string;
  /** The measure that the ranking is by, in whole units. */
  value: number;
}

export interface Contenders {
  vehicles: readonly Contender[];
  /** Each with the logs that they are responsible for. */
  employees: readonly Contender[];
  /** Each with the logs that end a stretch driven while the brand was fitted. */
  tireBrands: readonly Contender[];
}

/** The first three places of each. */
export interface Rankings {
  mostEconomical: Placing[];
  leastEconomical: Placing[];
  mostCostEffective: Placing[];
  leastCostEffective: Placing[];
  highestFuelUsed: Placing[];
  highestCost: Placing[];
  mostEfficientEmployees: Placing[];
  mostEfficientTireBrands: Placing[];
  // Unlike units are never ranked together. These are empty in a fleet that has no such assets.
  mostEconomicalElectric: Placing[];
  mostEconomicalGas: Placing[];
  highestVolumePerHour: Placing[];
  highestCostPerHour: Placing[];
}

/** For each measure that ranks, whether these sums are enough to take part. */
const QUALIFIES = {
  economy: (sums) => sums.stretches >= FEWEST_RANKED_STRETCHES,
  energyEconomy: (sums) => sums.energyStretches >= FEWEST_RANKED_STRETCHES,
  massEconomy: (sums) => sums.massStretches >= FEWEST_RANKED_STRETCHES,
  costPerDistance: (sums) => sums.costedStretches >= FEWEST_RANKED_STRETCHES,
  volumePerHour: (sums) => sums.hourStretches >= FEWEST_RANKED_STRETCHES,
  costPerHour: (sums) => sums.hourStretches >= FEWEST_RANKED_STRETCHES,
  efficiency: (sums) => sums.comparedStretches >= FEWEST_RANKED_STRETCHES,
  fuelUsed: (sums) => sums.fuelUsed > 0,
  cost: (sums) => sums.cost > 0,
} satisfies Record<string, (sums: LogSums) => boolean>;

export type RankedMeasure = keyof typeof QUALIFIES;

/** Everyone who qualifies, in order. Ties go by label, then id, so that no database's row order shows. */
export function rank(
  contenders: readonly Contender[],
  measure: RankedMeasure,
  first: 'highest' | 'lowest',
): Placing[] {
  const direction = first === 'highest' ? -1 : 1;
  return contenders
    .filter(({ sums }) => QUALIFIES[measure](sums))
    .map(({ id, label, sums }) => ({ id, label, value: logMeasuresOf(sums)[measure] }))
    .filter((placing): placing is Placing => placing.value !== null)
    .sort(
      (a, b) =>
        direction * (a.value - b.value) ||
        a.label.localeCompare(b.label, 'en') ||
        a.id.localeCompare(b.id, 'en'),
    );
}

function top(...ranking: Parameters<typeof rank>): Placing[] {
  return rank(...ranking).slice(0, PLACES);
}

export function rankingsOf({ vehicles, employees, tireBrands }: Contenders): Rankings {
  return {
    mostEconomical: top(vehicles, 'economy', 'highest'),
    leastEconomical: top(vehicles, 'economy', 'lowest'),
    mostCostEffective: top(vehicles, 'costPerDistance', 'lowest'),
    leastCostEffective: top(vehicles, 'costPerDistance', 'highest'),
    highestFuelUsed: top(vehicles, 'fuelUsed', 'highest'),
    highestCost: top(vehicles, 'cost', 'highest'),
    mostEfficientEmployees: top(employees, 'efficiency', 'highest'),
    mostEfficientTireBrands: top(tireBrands, 'efficiency', 'highest'),
    mostEconomicalElectric: top(vehicles, 'energyEconomy', 'highest'),
    mostEconomicalGas: top(vehicles, 'massEconomy', 'highest'),
    highestVolumePerHour: top(vehicles, 'volumePerHour', 'highest'),
    highestCostPerHour: top(vehicles, 'costPerHour', 'highest'),
  };
}
