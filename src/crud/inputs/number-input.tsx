import type { ReactElement } from 'react';
import { LevelGauge } from '@/components/level-gauge';
import { NumberField, type NumberFieldProps, type TypedNumber } from '@/components/number-field';
import { useFormat, type Format } from '@/hooks/use-format';
import { dimensionOf } from '@/schema/dimensions';
import type { FieldOf } from '@/schema/field-types';
import type { InputProps } from './input-props';

export type NumberBoxProps = Pick<
  NumberFieldProps,
  'last' | 'autoFocus' | 'onFocus' | 'onBlur' | 'sx' | 'slotProps'
>;

interface NumberInputProps extends InputProps<FieldOf<'integer' | 'quantity'>> {
  /** For the text box. A gauge takes none of them. */
  box?: NumberBoxProps;
  /** That of an asset, where the form's own values do not tell the unit. */
  format?: Format;
}

export function NumberInput(input: NumberInputProps): ReactElement {
  const { name, field, value, onChange, presentation, values, stored, box } = input;
  const businessFormat = useFormat();
  const format = input.format ?? businessFormat;
  const props = { ...presentation, value: (value ?? null) as TypedNumber, onChange };
  if (field.kind === 'integer') return <NumberField whole {...props} {...box} />;
  if (field.dimension === 'level') return <LevelGauge {...props} />;
  const dimension = dimensionOf(field, { ...stored, ...values });
  return (
    <NumberField
      {...props}
      {...box}
      unit={format.unit(dimension)}
      decimals={format.decimals(dimension)}
      max={field.dimension === 'percent' ? 100 : field.max}
      last={(stored?.[name] as number | null | undefined) ?? box?.last}
    />
  );
}
