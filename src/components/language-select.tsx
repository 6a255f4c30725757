import TextField, { type TextFieldProps } from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_NAMES, LANGUAGES, languageOf, type Language } from '@/domain/preferences';

interface LanguageSelectProps extends Pick<
  TextFieldProps,
  'size' | 'sx' | 'disabled' | 'error' | 'helperText' | 'inputRef'
> {
  value: Language;
  onChange: (language: Language) => void;
}

export function LanguageSelect({ value, onChange, ...props }: LanguageSelectProps): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      {...props}
      select
      label={t('fields.language')}
      value={value}
      onChange={({ target }) => onChange(languageOf(target.value) ?? value)}
      slotProps={{ select: { native: true } }}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {LANGUAGE_NAMES[language]}
        </option>
      ))}
    </TextField>
  );
}
