import type { ReactElement } from 'react';
import { KindValue } from '@/crud/values/kind-value';
import type { OilStatus } from '@/domain/maintenance/next-oil-change';
import { oilChanges } from '@/resources/oil-changes';

export function OilStatusChip({ status }: { status: OilStatus | null | undefined }): ReactElement {
  return <KindValue resource={oilChanges} name="status" value={status} labels={{}} />;
}
