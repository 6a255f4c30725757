import Autocomplete, { createFilterOptions } from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useMemo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '@/crud/use-wording';
import { codeOf } from '@/domain/coded-text';
import { useApiQuery } from '@/hooks/use-api';
import type { FieldOf } from '@/schema/field-types';
import { asText, type InputProps } from './input-props';

interface SuggestedInputProps extends InputProps {
  suggestions: string[];
  /** What a suggestion is listed as, and found by. */
  describe?: (suggestion: string) => string;
}

/** Offers texts while typing, and takes any other. */
function SuggestedInput({
  suggestions,
  describe = String,
  value,
  onChange,
  presentation,
}: SuggestedInputProps): ReactElement {
  const text = asText(value);
  return (
    <Autocomplete
      freeSolo
      forcePopupIcon
      disableClearable
      selectOnFocus
      disabled={presentation.disabled}
      options={suggestions}
      filterOptions={createFilterOptions({
        stringify: (option) => `${option} ${describe(option)}`,
        trim: true,
      })}
      renderOption={({ key, ...props }, option) => (
        <li key={key} {...props}>
          {describe(option)}
        </li>
      )}
      value={suggestions.includes(text) ? text : ''}
      inputValue={text}
      onChange={(_event, chosen) => onChange(chosen)}
      onInputChange={(_event, typed, reason) => reason === 'input' && onChange(typed)}
      renderInput={(props) => <TextField {...props} {...presentation} />}
    />
  );
}

export function ServerSuggestedInput({
  path,
  ...props
}: InputProps<FieldOf<'text'>> & { path: string }): ReactElement {
  const { resource, name, field, value, stored, onChange } = props;
  const wording = useWording(resource);
  const { data } = useApiQuery('GET ./*suggestions', { params: { suggestions: path } });
  // Only the exact word becomes a code. A looser match would rewrite a longer text while it is being typed.
  const codes = Object.keys(field.codes ?? {});
  const toCode = (text: unknown): unknown =>
    codes.find((code) => wording.option(name, code) === text) ?? text;
  const code =
    value === stored?.[name] ? codeOf(field.codes, asText(value)) : codes.find((one) => one === value);
  return (
    <SuggestedInput
      {...props}
      value={code ? wording.option(name, code) : value}
      onChange={(text) => onChange(toCode(text))}
      suggestions={data?.map(({ label }) => label) ?? []}
    />
  );
}

export function CurrencyInput(props: InputProps): ReactElement {
  const { language } = useTranslation().i18n;
  const names = useMemo(() => new Intl.DisplayNames(language, { type: 'currency' }), [language]);
  return (
    <SuggestedInput
      {...props}
      onChange={(code) => props.onChange(asText(code).toUpperCase())}
      suggestions={Intl.supportedValuesOf('currency')}
      describe={(code) => `${code} · ${names.of(code) ?? code}`}
    />
  );
}

export function TimeZoneInput(props: InputProps): ReactElement {
  const zones = useMemo(() => Intl.supportedValuesOf('timeZone'), []);
  return <SuggestedInput {...props} suggestions={zones} describe={(zone) => zone.replaceAll('_', ' ')} />;
}
