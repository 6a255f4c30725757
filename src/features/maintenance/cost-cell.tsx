import type { ReactNode } from 'react';
import type { RowProps } from '@/crud/extensions/extension';
import type { Tire } from '@/resources/tires';
import { useCostText } from './use-cost-text';

export function CostCell({ row }: RowProps<Tire>): ReactNode {
  return useCostText()(row.costPerDistance);
}
