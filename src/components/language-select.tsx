import TextField, { type TextFieldProps } from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES, languageOf, type Language } from '@/domain/preferences';

/** Each in its own words, so that anyone can find theirs. */
const NAMES: Record<Language, string> = { es: 'Español', en: 'English', zh: '中文', it: 'Italiano' };

interface LanguageSelectProps extends Pick<TextFieldProps, 'size' | 'sx'> {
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
          {NAMES[language]}
        </option>
      ))}
    </TextField>
  );
}
