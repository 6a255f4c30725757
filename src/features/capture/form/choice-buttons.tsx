import FormHelperText from '@mui/material/FormHelperText';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { ReactElement } from 'react';
import type { InputProps } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import type { FieldOf } from '@/schema/field-types';

// A tint would not show in the sun.
const CHOSEN = {
  '&.Mui-selected, &.Mui-selected:hover': { bgcolor: 'text.primary', color: 'background.paper' },
};

/** A choice among few, in one tap. */
export function ChoiceButtons(props: InputProps<FieldOf<'choice'>>): ReactElement {
  const { resource, name, field, value, onChange, presentation } = props;
  const wording = useWording(resource);
  return (
    <>
      <ToggleButtonGroup
        exclusive
        fullWidth
        aria-label={presentation.label}
        value={value}
        onChange={(_event, option: unknown) => option !== null && onChange(option)}
        sx={{ bgcolor: 'background.paper' }}
      >
        {field.options.map((option) => (
          <ToggleButton key={option} value={option} sx={{ ...CHOSEN, p: 0, minHeight: 44, fontSize: 15 }}>
            {wording.option(name, option)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      {presentation.helperText && (
        <FormHelperText error={presentation.error}>{presentation.helperText}</FormHelperText>
      )}
    </>
  );
}
