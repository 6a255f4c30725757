import type { ReactElement } from 'react';
import type { RowProps } from '@/crud/extensions/extension';
import type { Vehicle } from '@/resources/vehicles';
import { OilStatusChip } from './oil-status-chip';
import { useOilSchedule } from './use-oil-schedule';

export function OilCell({ row }: RowProps<Vehicle>): ReactElement {
  const next = useOilSchedule().changes.find(({ vehicleId }) => vehicleId === row.id);
  return <OilStatusChip status={next?.status} />;
}
