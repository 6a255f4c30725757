import InputAdornment from '@mui/material/InputAdornment';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { readDecimal } from '@/domain/decimal';

/** A number, `null` when blank, or the text as typed when it is no number, so that validation can say so. */
export type TypedNumber = number | string | null;

export type NumberFieldProps = Omit<TextFieldProps, 'value' | 'onChange'> & {
  value: TypedNumber;
  onChange: (value: TypedNumber) => void;
  unit?: string;
  whole?: boolean;
};

function read(text: string): TypedNumber {
  return text.trim() === '' ? null : (readDecimal(text) ?? text);
}

function write(value: TypedNumber, language: string): string {
  if (typeof value !== 'number') return value ?? '';
  return value.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 10 });
}

/** A text box with a numeric keypad that takes either decimal mark, and never rewrites what is being typed. */
export function NumberField({
  value,
  onChange,
  unit,
  whole,
  slotProps,
  ...props
}: NumberFieldProps): ReactElement {
  const { i18n } = useTranslation();
  const [typed, setTyped] = useState('');

  return (
    <TextField
      autoComplete="off"
      {...props}
      value={read(typed) === value ? typed : write(value, i18n.language)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
      slotProps={{
        ...slotProps,
        htmlInput: { inputMode: whole ? 'numeric' : 'decimal', ...slotProps?.htmlInput },
        input: { endAdornment: unit && <InputAdornment position="end">{unit}</InputAdornment> },
      }}
    />
  );
}
