import type { ReactElement } from 'react';
import { Picture } from '@/components/picture';
import { StatusChip } from '@/components/status-chip';
import type { RowProps } from '@/crud/extensions/extension';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { isPicture } from '@/crud/field-groups';
import { asText } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import { valueAt } from '@/schema/custom-fields';
import { KindValue } from './kind-value';

interface FieldValueProps extends RowProps {
  name: string;
  brief?: boolean;
}

/** One field of a row, by its kind unless an extension replaces it. */
export function FieldValue({ resource, row, name, brief }: FieldValueProps): ReactElement {
  const Cell = useAdditions(resource).cells[name];
  if (Cell) return <Slot awaited parts={[Cell]} props={{ resource, row, brief }} />;
  const field = resource.fields[name];
  if (field && isPicture(field)) {
    return <Picture name={row.label} src={asText(row[name]) || null} size={brief ? 28 : 56} />;
  }
  return <KindValue {...{ resource, name, row, brief }} value={valueAt(row, name)} labels={row.labels} />;
}

export function Badges({ resource, row }: RowProps): ReactElement[] {
  const wording = useWording(resource);
  return useAdditions(resource)
    .badges.filter(({ field }) => row[field] === true)
    .map(({ field, tone }) => <StatusChip key={field} label={wording.field(field)} tone={tone} />);
}
