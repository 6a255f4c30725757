import CheckCircle from '@mui/icons-material/CheckCircle';
import RadioButtonUnchecked from '@mui/icons-material/RadioButtonUnchecked';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { passwordChecklist } from '@/domain/credentials';
import { PasswordInput } from './password-input';
import type { TextBinding } from './use-checked-form';

const RULES = ['digit', 'length'] as const;

interface NewPasswordFieldsProps {
  label: string;
  password: TextBinding;
  repetition: TextBinding;
}

/** A password with its live checklist, and its repetition. */
export function NewPasswordFields({ label, password, repetition }: NewPasswordFieldsProps): ReactNode {
  const { t } = useTranslation();
  const met = passwordChecklist(password.value);
  return (
    <>
      <div>
        <PasswordInput {...password} label={label} autoComplete="new-password" />
        <Box
          component="ul"
          aria-live="polite"
          sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, m: 0, mt: 1, p: 0, typography: 'caption' }}
        >
          {RULES.map((rule) => (
            <Box
              component="li"
              key={rule}
              sx={{
                display: 'flex',
                alignItems: 'center',
                gap: 0.5,
                color: met[rule] ? 'success.main' : 'text.secondary',
              }}
            >
              {met[rule] ? (
                <CheckCircle titleAccess={t('auth.checklist.met')} sx={{ fontSize: 16 }} />
              ) : (
                <RadioButtonUnchecked titleAccess={t('auth.checklist.unmet')} sx={{ fontSize: 16 }} />
              )}
              {t(`auth.checklist.${rule}`)}
            </Box>
          ))}
        </Box>
      </div>
      <PasswordInput
        {...repetition}
        label={t('auth.repeatPassword')}
        autoComplete="new-password"
        disabled={password.value === ''}
      />
    </>
  );
}
