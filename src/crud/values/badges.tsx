import type { ReactElement } from 'react';
import { StatusChip } from '@/components/status-chip';
import type { RowProps } from '@/crud/extensions/extension';
import { useAdditions } from '@/crud/extensions/use-additions';
import { useWording } from '@/crud/use-wording';

export function Badges({ resource, row }: RowProps): ReactElement[] {
  const wording = useWording(resource);
  return useAdditions(resource)
    .badges.filter(({ field }) => row[field] === true)
    .map(({ field, tone }) => <StatusChip key={field} label={wording.field(field)} tone={tone} />);
}
