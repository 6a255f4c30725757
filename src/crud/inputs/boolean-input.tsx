import Box from '@mui/material/Box';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import Switch from '@mui/material/Switch';
import { useId, type ReactElement } from 'react';
import { useWording } from '@/crud/use-wording';
import type { Structures } from '@/schema/field-types';
import type { InputProps } from './input-props';

export function BooleanInput({ value, onChange, presentation }: InputProps): ReactElement {
  const { label, disabled, error, helperText, inputRef } = presentation;
  const helpId = useId();
  const input = { role: 'switch', 'aria-invalid': error, 'aria-describedby': helperText && helpId };
  return (
    <FormControl disabled={disabled} error={error}>
      <FormControlLabel
        label={label}
        sx={{ color: error ? 'error.main' : undefined }}
        control={
          <Switch
            checked={value === true}
            onChange={(_event, on) => onChange(on)}
            inputRef={inputRef}
            inputProps={input}
          />
        }
      />
      {helperText && <FormHelperText id={helpId}>{helperText}</FormHelperText>}
    </FormControl>
  );
}

/** A switch for each of `keys`: by default, those that the value has. One that the value lacks is on. */
export function SwitchesInput(props: InputProps & { keys?: string[] }): ReactElement {
  const { resource, name, onChange, presentation } = props;
  const wording = useWording(resource);
  const switches = props.value as Structures['switches'];
  return (
    <Box role="group" aria-label={presentation.label}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))' }}>
        {(props.keys ?? Object.keys(switches)).map((key) => (
          <BooleanInput
            key={key}
            {...props}
            value={switches[key] !== false}
            onChange={(on) => onChange({ ...switches, [key]: on })}
            presentation={{ label: wording.option(name, key), disabled: presentation.disabled }}
          />
        ))}
      </Box>
      {presentation.helperText && (
        <FormHelperText error={presentation.error}>{presentation.helperText}</FormHelperText>
      )}
    </Box>
  );
}
