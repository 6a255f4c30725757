import CheckCircle from '@mui/icons-material/CheckCircle';
import RadioButtonUnchecked from '@mui/icons-material/RadioButtonUnchecked';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordInput } from '@/components/password-input';
import { passwordChecklist } from '@/domain/credentials';
import { asText, type InputProps } from './input-props';

const CHECKS = ['length', 'digit'] as const;

function Checklist({ password }: { password: string }): ReactElement {
  const { t } = useTranslation();
  const checks = passwordChecklist(password);
  return (
    <Box
      component="ul"
      sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, m: 0, mt: 0.5, p: 0, fontSize: 13 }}
    >
      {CHECKS.map((check) => {
        const Icon = checks[check] ? CheckCircle : RadioButtonUnchecked;
        return (
          <Box
            key={check}
            component="li"
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 0.5,
              color: checks[check] ? 'success.main' : 'text.secondary',
            }}
          >
            <Icon
              fontSize="inherit"
              titleAccess={t(checks[check] ? 'auth.checklist.met' : 'auth.checklist.unmet')}
            />
            {t(`auth.checklist.${check}`)}
          </Box>
        );
      })}
    </Box>
  );
}

export function NewPasswordInput({ value, stored, onChange, presentation }: InputProps): ReactElement {
  const { t } = useTranslation();
  const password = asText(value);
  const isKept = stored !== undefined && password === '';
  return (
    <div>
      <PasswordInput
        {...presentation}
        autoComplete="new-password"
        helperText={presentation.helperText ?? (isKept && t('crud.form.keepPassword'))}
        value={password}
        onChange={({ target }) => onChange(target.value)}
      />
      {!isKept && <Checklist password={password} />}
    </div>
  );
}
