import type { ReactElement } from 'react';
import { LevelGauge } from '@/components/level-gauge';
import { NumberField, type TypedNumber } from '@/components/number-field';
import { useFormat } from '@/providers/use-format';
import type { FieldOf } from '@/schema/field-types';
import type { InputProps } from './input-props';

export function NumberInput({
  field,
  value,
  onChange,
  presentation,
}: InputProps<FieldOf<'integer' | 'quantity'>>): ReactElement {
  const format = useFormat();
  const props = { ...presentation, value: (value ?? null) as TypedNumber, onChange };
  if (field.kind === 'integer') return <NumberField whole {...props} />;
  if (field.dimension === 'level') return <LevelGauge {...props} />;
  return <NumberField unit={format.unit(field.dimension)} {...props} />;
}
