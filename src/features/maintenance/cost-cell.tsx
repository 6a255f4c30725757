import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_VALUE } from '@/schema/format';
import type { RowProps } from '@/crud/extensions/extension';
import { useFormat } from '@/hooks/use-format';
import type { Tire } from '@/resources/tires';

/** A tire costs well under a cent for one kilometre, so its cost reads better for this many. */
const BASIS = 1000;

export function useCostText(tire?: Tire): (costPerDistance: number | null) => string {
  const { t } = useTranslation();
  const format = useFormat().of(tire);
  return (costPerDistance) =>
    costPerDistance === null
      ? NO_VALUE
      : t('maintenance.perDistance', {
          cost: format.quantity(costPerDistance * BASIS, 'money'),
          distance: format.quantity(BASIS, 'distance'),
        });
}

export function CostCell({ row }: RowProps<Tire>): ReactNode {
  return useCostText(row)(row.costPerDistance);
}
