import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import FormHelperText from '@mui/material/FormHelperText';
import type { ReactElement } from 'react';
import type { InputProps } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import type { FieldOf } from '@/schema/field-types';

const TRACK = {
  display: 'flex',
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
};
const OPTION = {
  flex: '1 1 0',
  minHeight: 44,
  borderRadius: 1,
  font: 'inherit',
  fontWeight: 600,
  // A tint would not show in the sun.
  '&[aria-pressed=true]': { bgcolor: 'text.primary', color: 'background.paper' },
};

/** A choice among few, in one tap. */
export function ChoiceButtons(props: InputProps<FieldOf<'choice'>>): ReactElement {
  const { resource, name, field, value, onChange, presentation } = props;
  const wording = useWording(resource);
  return (
    <>
      <Box role="group" aria-label={presentation.label} sx={TRACK}>
        {field.options.map((option) => (
          <ButtonBase
            key={option}
            aria-pressed={option === value}
            onClick={() => option !== value && onChange(option)}
            sx={OPTION}
          >
            {wording.option(name, option)}
          </ButtonBase>
        ))}
      </Box>
      {presentation.helperText && (
        <FormHelperText error={presentation.error}>{presentation.helperText}</FormHelperText>
      )}
    </>
  );
}
