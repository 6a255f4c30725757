import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Asset } from '@/schema/format';
import { NumberField, type TypedNumber } from '@/components/number-field';
import { useFormat } from '@/hooks/use-format';
import type { InputProps } from './input-props';
import type { NumberBoxProps } from './number-input';

interface ReadingInputProps extends InputProps {
  /** By default, the row of the form. */
  vehicle?: Asset;
  box?: NumberBoxProps;
}

/** Shows and takes a reading as the panel has it. Its value is in the business's unit, as on the wire. */
export function ReadingInput(props: ReadingInputProps): ReactElement {
  const { name, value, values, stored, onChange, presentation, box } = props;
  const format = useFormat().of(props.vehicle ?? values);
  const [typed, setTyped] = useState<{ shown: number; value: number }>();
  const current = typed?.value === value ? typed?.shown : undefined;
  const last = stored?.[name] ?? box?.last;

  function type(shown: TypedNumber): void {
    if (typeof shown !== 'number') return onChange(shown);
    const next = format.fromPanel(shown);
    setTyped({ shown, value: next });
    onChange(next);
  }

  // What was typed is what the panel shows, also when its unit is chosen afterwards.
  const retype = useEffectEvent(() => current !== undefined && type(current));
  useEffect(() => void retype(), [format.panelUnit]);

  return (
    <NumberField
      {...presentation}
      {...box}
      value={
        current ?? (typeof value === 'number' ? format.toPanel(value) : ((value ?? null) as TypedNumber))
      }
      onChange={type}
      unit={format.panelUnit}
      decimals={format.decimals('distance')}
      last={typeof last === 'number' ? format.toPanel(last) : undefined}
    />
  );
}
