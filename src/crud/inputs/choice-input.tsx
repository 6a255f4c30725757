import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '@/crud/use-wording';
import { valueAt } from '@/schema/custom-fields';
import type { FieldOf } from '@/schema/field-types';
import type { InputProps } from './input-props';

export function ChoiceInput(props: InputProps<FieldOf<'choice'>>): ReactElement {
  const { resource, name, field, value, onChange, presentation, stored } = props;
  const { t } = useTranslation();
  const wording = useWording(resource);
  // An archived option stays only in the row that has it.
  const isOffered = (option: string | number): boolean =>
    !field.custom?.archivedOptions.includes(String(option)) ||
    [value, stored && valueAt(stored, name)].includes(option);
  return (
    <TextField
      select
      {...presentation}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value === '' ? null : target.value)}
    >
      {field.optional && !presentation.required && (
        <MenuItem value="" sx={{ color: 'text.secondary' }}>
          {t('crud.picker.unset')}
        </MenuItem>
      )}
      {field.options.filter(isOffered).map((option) => (
        <MenuItem key={option} value={option}>
          {wording.option(name, option)}
        </MenuItem>
      ))}
    </TextField>
  );
}
