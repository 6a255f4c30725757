import {
  convertDistance,
  convertVolume,
  type DistanceUnit,
  type ECONOMY_UNITS,
  type Units,
  type VolumeUnit,
} from '@/domain/units';
import type { Dimension } from './field-types';

type EconomyUnit = (typeof ECONOMY_UNITS)[number];

/** The unit in which screens and files show a dimension. Only an economy's can differ from the one that it is stored in. */
export interface ShownUnit {
  unit: string;
  /** From the stored figure to the shown one. */
  convert: (value: number) => number;
  /** It counts fuel for a distance, so a lower figure is the better one. */
  isInverse: boolean;
}

export interface ShownSettings extends Units {
  economyUnit?: EconomyUnit | null;
}

/** Screens write `L` and `$`, and files `l` and `USD`. */
interface Symbols {
  litre: string;
  money: string;
}

interface EconomyScale {
  distance: DistanceUnit;
  volume: VolumeUnit;
  /** How many of `volume` its own unit of fuel holds. */
  size?: number;
  name?: string;
  isInverse?: true;
}

const LITRES_IN_A_UK_GALLON = 4.54609;

const ECONOMY_SCALES: Record<EconomyUnit, EconomyScale> = {
  kmPerL: { distance: 'km', volume: 'l' },
  lPer100Km: { distance: 'km', volume: 'l', isInverse: true },
  kmPerGal: { distance: 'km', volume: 'gal' },
  mpgUs: { distance: 'mi', volume: 'gal', name: 'mpg\u00a0US' },
  mpgUk: { distance: 'mi', volume: 'l', size: LITRES_IN_A_UK_GALLON, name: 'mpg\u00a0UK' },
};

export function shownUnits(settings: ShownSettings, { litre, money }: Symbols): Record<Dimension, ShownUnit> {
  const { distanceUnit, volumeUnit, economyUnit } = settings;
  const scale: EconomyScale = economyUnit
    ? ECONOMY_SCALES[economyUnit]
    : { distance: distanceUnit, volume: volumeUnit };
  const symbolOf = (unit: VolumeUnit): string => (unit === 'l' ? litre : unit);
  const volume = symbolOf(volumeUnit);
  const asStored = (unit: string): ShownUnit => ({ unit, convert: (value) => value, isInverse: false });

  /** Electricity and gas follow the choice too: beside l/100 km they are kWh/100 km and kg/100 km. */
  function economyOn(fuel: string, storedInOne = 1, name?: string): ShownUnit {
    const reach = (value: number): number =>
      convertDistance(value, distanceUnit, scale.distance) * storedInOne;
    return scale.isInverse
      ? {
          unit: `${fuel}/100\u00a0${scale.distance}`,
          convert: (value) => value && 100 / reach(value),
          isInverse: true,
        }
      : { unit: name ?? `${scale.distance}/${fuel}`, convert: reach, isInverse: false };
  }

  return {
    distance: asStored(distanceUnit),
    hours: asStored('h'),
    volume: asStored(volume),
    energy: asStored('kWh'),
    mass: asStored('kg'),
    money: asStored(money),
    unitPrice: asStored(`${money}/${volume}`),
    energyPrice: asStored(`${money}/kWh`),
    massPrice: asStored(`${money}/kg`),
    economy: economyOn(
      symbolOf(scale.volume),
      convertVolume(scale.size ?? 1, scale.volume, volumeUnit),
      scale.name,
    ),
    energyEconomy: economyOn('kWh'),
    massEconomy: economyOn('kg'),
    volumePerHour: asStored(`${volume}/h`),
    energyPerHour: asStored('kWh/h'),
    massPerHour: asStored('kg/h'),
    percent: asStored('%'),
    level: asStored('%'),
    plain: asStored(''),
  };
}
