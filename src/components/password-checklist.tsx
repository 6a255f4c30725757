import CheckCircle from '@mui/icons-material/CheckCircle';
import RadioButtonUnchecked from '@mui/icons-material/RadioButtonUnchecked';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { passwordChecklist } from '@/domain/credentials';

const RULES = ['digit', 'length'] as const;
const COLORS = { met: 'success.main', unmet: 'text.secondary' };

/** Marks each rule that a password meets, as it is typed. */
export function PasswordChecklist({ password }: { password: string }): ReactNode {
  const { t } = useTranslation();
  const met = passwordChecklist(password);
  return (
    <Box
      component="ul"
      aria-live="polite"
      sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, m: 0, mt: 1, p: 0, typography: 'caption' }}
    >
      {RULES.map((rule) => {
        const Icon = met[rule] ? CheckCircle : RadioButtonUnchecked;
        const color = met[rule] ? COLORS.met : COLORS.unmet;
        return (
          <Box component="li" key={rule} sx={{ display: 'flex', alignItems: 'center', gap: 0.5, color }}>
            <Icon
              titleAccess={t(met[rule] ? 'auth.checklist.met' : 'auth.checklist.unmet')}
              sx={{ fontSize: 16 }}
            />
            {t(`auth.checklist.${rule}`)}
          </Box>
        );
      })}
    </Box>
  );
}
