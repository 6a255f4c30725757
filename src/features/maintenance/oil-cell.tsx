import type { ReactElement } from 'react';
import type { RowProps } from '@/crud/extensions/extension';
import { KindValue } from '@/crud/values/kind-value';
import type { OilStatus } from '@/domain/maintenance/next-oil-change';
import { oilChanges } from '@/resources/oil-changes';
import type { Vehicle } from '@/resources/vehicles';
import { useOilSchedule } from './use-oil-schedule';

export function OilStatusChip({ status }: { status: OilStatus | null | undefined }): ReactElement {
  return <KindValue resource={oilChanges} name="status" value={status} labels={{}} />;
}

export function OilCell({ row }: RowProps<Vehicle>): ReactElement {
  const next = useOilSchedule().changes.find(({ vehicleId }) => vehicleId === row.id);
  return <OilStatusChip status={next?.status} />;
}
