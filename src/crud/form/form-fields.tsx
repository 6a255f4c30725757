import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { isPicture } from '@/crud/field-groups';
import { browserKindOf } from '@/crud/field-kinds';
import type { Field } from '@/schema/field-types';
import { FieldInput } from './field-input';
import type { ResourceFormState } from './use-resource-form';

interface FormFieldsProps {
  form: ResourceFormState;
  /** Which of the form's fields to show, in this order. By default, all. */
  names?: readonly string[];
  /** Those whose inputs the form waits for. */
  steady?: readonly string[];
}

function isWide(field: Field): boolean {
  return browserKindOf(field).isWide?.(field) ?? isPicture(field);
}

/** Inputs in two columns where there is room. */
export function FormFields({ form, names, steady }: FormFieldsProps): ReactElement {
  const fields = names?.flatMap((wanted) => form.fields.filter(([name]) => name === wanted)) ?? form.fields;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2.5,
        gridTemplateColumns: 'repeat(auto-fill, minmax(max(min(260px, 100%), 40%), 1fr))',
      }}
    >
      {fields.map(([name, field]) => (
        <Box key={name} sx={{ minWidth: 0, gridColumn: isWide(field) ? '1 / -1' : undefined }}>
          <FieldInput form={form} name={name} isSteady={steady?.includes(name)} />
        </Box>
      ))}
    </Box>
  );
}
