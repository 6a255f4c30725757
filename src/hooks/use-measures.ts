import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { NUMBER_STYLE } from '@/domain/decimal';
import type { Measures } from '@/domain/fuel/measures';
import { useBusiness } from './business-context';
import { NO_VALUE } from '@/client/format';
import { useFormat } from './use-format';

export type MeasureName = Exclude<keyof Measures, 'fuelWithoutCo2'>;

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
  const { t, i18n } = useTranslation();
  const { currency } = useBusiness();
  const format = useFormat();
  const { language } = i18n;

  return useMemo(() => {
    const rate = new Intl.NumberFormat(language, { ...NUMBER_STYLE, maximumSignificantDigits: 3 });
    const price = new Intl.NumberFormat(language, {
      ...NUMBER_STYLE,
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
      minimumFractionDigits: 3,
      maximumFractionDigits: 3,
    });
    const [distance, volume] = [format.unit('distance'), format.unit('volume')];
    const money = (value: number): string => format.quantity(value, 'money');
    const fuel = (value: number): string => `${format.number(value, 1, 1)}\u00a0${volume}`;
    const writers: Record<MeasureName, (value: number) => string> = {
      logs: format.number,
      refills: format.number,
      vehicles: format.number,
      cost: money,
      dailyCost: money,
      savings: money,
      fuelBought: fuel,
      fuelUsed: fuel,
      distance: (value) => format.aligned(value, 'distance'),
      economy: (value) => format.quantity(value, 'economy'),
      costPerVolume: (value) => format.aligned(value, 'unitPrice'),
      costPerDistance: (value) => `${price.format(value)}/${distance}`,
      volumePerDistance: (value) => `${rate.format(value)}\u00a0${volume}/${distance}`,
      costEfficiency: (value) => `${rate.format(value)}\u00a0${distance}/${format.unit('money')}`,
      efficiency: (value) => format.aligned(value, 'percent'),
      co2Kg: (value) => `${format.number(value, 0)}\u00a0kg\u00a0CO₂`,
    };
    const label: MeasureWording['label'] = (name) => t(`dashboard.measures.${name}.label`);
    const how: MeasureWording['how'] = (name) => t(`dashboard.measures.${name}.how`);
    return {
      label,
      how,
      text: (name, value) => (value === null ? NO_VALUE : writers[name](value)),
      stat: (measures, name) => {
        const value = shownValue(measures, name);
        return {
          label: label(name),
          how: how(name),
          value: value === null ? undefined : writers[name](value),
        };
      },
    };
  }, [t, language, currency, format]);
}
