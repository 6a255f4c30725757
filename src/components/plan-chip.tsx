import Chip from '@mui/material/Chip';
import { alpha } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PLANS, type PlanName } from '@/domain/plans';

export function PlanChip({ plan }: { plan: PlanName }): ReactNode {
  const { t } = useTranslation();
  const { color } = PLANS[plan];
  return (
    <Chip
      component="span"
      size="small"
      label={t(`options.plan.${plan}`)}
      sx={({ palette }) => ({
        color: palette.plan[color].text,
        bgcolor: alpha(palette.plan[color].main, 0.18),
      })}
    />
  );
}
