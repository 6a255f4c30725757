import type { ReactElement } from 'react';
import type { Pointer } from '@/crud/rights';
import { asIds, type InputProps } from './input-props';
import { RowPicker } from './row-picker';

export function ReferenceInput({
  field,
  value,
  stored,
  onChange,
  presentation,
}: InputProps<Pointer>): ReactElement {
  const multiple = field.kind === 'links';
  return (
    <RowPicker
      target={field.target}
      filter={field.filter}
      pageSize={field.pageSize}
      multiple={multiple}
      ids={asIds(value)}
      labels={stored?.labels}
      onChange={(ids) => onChange(multiple ? ids : (ids[0] ?? null))}
      presentation={presentation}
    />
  );
}
