import type { ReactElement } from 'react';
import { BooleanInput, SwitchesInput } from './boolean-input';
import { ChoiceInput } from './choice-input';
import { DateInput, InstantInput } from './date-input';
import { ImageInput } from './image-input';
import type { InputProps } from './input-props';
import { NumberInput } from './number-input';
import { ReferenceInput } from './reference-input';
import { TextInput } from './text-input';

/** The input that a field's kind gets. */
export function KindInput({ field, ...props }: InputProps): ReactElement | null {
  switch (field.kind) {
    case 'text':
      return <TextInput field={field} {...props} />;
    case 'integer':
    case 'quantity':
      return <NumberInput field={field} {...props} />;
    case 'boolean':
      return <BooleanInput field={field} {...props} />;
    case 'choice':
      return <ChoiceInput field={field} {...props} />;
    case 'date':
      return <DateInput field={field} {...props} />;
    case 'instant':
      return <InstantInput field={field} {...props} />;
    case 'reference':
    case 'links':
      return <ReferenceInput field={field} {...props} />;
    case 'image':
      return <ImageInput field={field} {...props} />;
    case 'data':
      return field.structure === 'switches' ? <SwitchesInput field={field} {...props} /> : null;
  }
}
