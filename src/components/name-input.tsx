import TextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keepNameCharacters } from '@/domain/credentials';
import type { Checks } from './use-checked-form';

/** A person's name. Characters that no name has are dropped, but never while an input method is composing. */
export function NameInput({ form }: { form: Pick<Checks<'name'>, 'bind' | 'setText'> }): ReactNode {
  const { t } = useTranslation();
  const field = form.bind('name');
  return (
    <TextField
      {...field}
      label={t('fields.name')}
      autoComplete="name"
      onChange={({ target: { value }, nativeEvent }) => {
        const isComposing = nativeEvent instanceof InputEvent && nativeEvent.isComposing;
        form.setText('name', isComposing ? value : keepNameCharacters(value));
      }}
      onCompositionEnd={({ target }) => {
        if (target instanceof HTMLInputElement) form.setText('name', keepNameCharacters(target.value));
      }}
    />
  );
}
