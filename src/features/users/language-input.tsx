import type { ReactElement } from 'react';
import { LanguageSelect } from '@/components/language-select';
import type { InputProps } from '@/crud/inputs/input-props';
import { DEFAULT_LANGUAGE } from '@/domain/preferences';
import type { Structures } from '@/schema/field-types';

/** Until a language is saved, it shows the default one, which is what that user gets. */
export function LanguageInput({ value, onChange, presentation }: InputProps): ReactElement {
  const preferences = value as Structures['preferences'] | null;
  return (
    <LanguageSelect
      {...presentation}
      value={preferences?.language ?? DEFAULT_LANGUAGE}
      onChange={(language) => onChange({ language })}
    />
  );
}
