import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Measures } from '@/domain/fuel/measures';
import type { MeasureName } from '@/client/format';
import { useFormat } from './use-format';

export type { MeasureName };

export interface MeasureWording {
  label: (name: MeasureName) => string;
  /** How it is worked out. */
  how: (name: MeasureName) => string;
  /** Rounded for reading, with its unit. */
  text: (name: MeasureName, value: number | null) => string;
  /** One of these measures, as `Stat` takes it. */
  stat: (
    measures: Partial<Measures>,
    name: MeasureName,
  ) => { label: string; how: string; value: string | undefined };
}

const FROM_FILLS: readonly MeasureName[] = ['cost', 'dailyCost', 'fuelBought', 'co2Kg'];

/** A measure as it is shown: a sum over nothing is no data, not a zero. */
export function shownValue(measures: Partial<Measures>, name: MeasureName): number | null {
  const isEmpty = FROM_FILLS.includes(name) ? !measures.refills : name !== 'vehicles' && !measures.logs;
  return isEmpty ? null : (measures[name] ?? null);
}

export function useMeasures(): MeasureWording {
  const { t } = useTranslation();
  const { measure: text } = useFormat();

  return useMemo(() => {
    const label: MeasureWording['label'] = (name) => t(`dashboard.measures.${name}.label`);
    const how: MeasureWording['how'] = (name) => t(`dashboard.measures.${name}.how`);
    const stat: MeasureWording['stat'] = (measures, name) => {
      const value = shownValue(measures, name);
      return { label: label(name), how: how(name), value: value === null ? undefined : text(name, value) };
    };
    return { label, how, text, stat };
  }, [t, text]);
}
