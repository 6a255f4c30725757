import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Measures } from '@/domain/fuel/measures';
import { measuresFor, measuresIn, sharingColumn, type MeasureName } from '@/domain/fuel/shown-measures';
import { useFormat } from './use-format';

export type { MeasureName };

type Figures = Partial<Measures>;

/** A table's column in which each vehicle has its own measure, such as hours where the others have a distance. */
interface MeasureColumn {
  label: string;
  text: (row: Figures) => string;
  /** The number that `text` starts with. */
  value: (row: Figures) => number | null;
  /** Only the rows of one group are in one unit, and so can be compared. */
  group: (row: Figures) => number;
}

export interface MeasureWording {
  label: (name: MeasureName) => string;
  /** How it is worked out. */
  how: (name: MeasureName) => string;
  /** Rounded for reading, with its unit. */
  text: (name: MeasureName, value: number | null) => string;
  /** The number that `text` writes. */
  shown: (name: MeasureName, value: number | null) => number | null;
  /** Whether that number falls as the measure rises, as an economy in l/100 km does. */
  isInverse: (name: MeasureName) => boolean;
  /** One of these measures, as `Stat` takes it. */
  stat: (measures: Figures, name: MeasureName) => { label: string; how: string; value: string | undefined };
  /** What the carbon footprint leaves out, in sentences. */
  leftOutOfCo2: (measures: Measures) => string[];
  column: (rows: readonly Figures[], name: MeasureName) => MeasureColumn;
}

const FROM_FILLS: readonly MeasureName[] = ['cost', 'dailyCost', 'fuelBought', 'co2Kg'];

/** A measure as it is shown: a sum over nothing is no data, not a zero. */
export function shownValue(measures: Figures, name: MeasureName): number | null {
  const hasFills = measures.refills || measures.additiveBought;
  const isEmpty = FROM_FILLS.includes(name) ? !hasFills : name !== 'vehicles' && !measures.logs;
  return isEmpty ? null : (measures[name] ?? null);
}

function isEconomy(name: MeasureName): name is 'economy' | 'energyEconomy' | 'massEconomy' {
  return name === 'economy' || name === 'energyEconomy' || name === 'massEconomy';
}

export function useMeasures(): MeasureWording {
  const { t } = useTranslation();
  const format = useFormat();

  return useMemo(() => {
    const text = format.measure;
    const label: MeasureWording['label'] = (name) => t(`dashboard.measures.${name}.label`);
    const isInverse: MeasureWording['isInverse'] = (name) => isEconomy(name) && format.isInverse(name);
    const how: MeasureWording['how'] = (name) =>
      t(`dashboard.measures.${name}.how`) + (isInverse(name) ? ` ${t('dashboard.inverse')}` : '');
    const shown: MeasureWording['shown'] = (name, value) =>
      value !== null && isEconomy(name) ? format.shown(value, name) : value;
    const stat: MeasureWording['stat'] = (measures, name) => {
      const value = shownValue(measures, name);
      return { label: label(name), how: how(name), value: value === null ? undefined : text(name, value) };
    };
    const leftOutOfCo2: MeasureWording['leftOutOfCo2'] = ({
      fuelWithoutCo2: fuel,
      energyWithoutCo2: energy,
    }) => [
      ...(fuel > 0 ? [t('dashboard.withoutCo2', { amount: text('fuelBought', fuel) })] : []),
      ...(energy > 0 ? [t('dashboard.energyWithoutCo2', { amount: text('energyBought', energy) })] : []),
    ];
    const column: MeasureWording['column'] = (rows, name) => {
      const [held = name, ...more] = measuresIn(rows, name);
      const first = (row: Figures): MeasureName => measuresFor(row, name)[0];
      return {
        label:
          more.length > 0
            ? t([`dashboard.mixed.${name}`, `dashboard.measures.${name}.label`] as never)
            : label(held),
        text: (row) =>
          measuresFor(row, name)
            .map((own) => text(own, shownValue(row, own)))
            .join(' + '),
        value: (row) => shown(first(row), shownValue(row, first(row))),
        group: (row) => sharingColumn(name).indexOf(first(row)),
      };
    };
    return { label, how, text, shown, isInverse, stat, leftOutOfCo2, column };
  }, [t, format]);
}
