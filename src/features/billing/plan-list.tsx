import Box from '@mui/material/Box';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pricing } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import { BILLING_PERIODS, MONTHS_BILLED_PER_YEAR } from '@/domain/plans';
import { PlanCard } from './plan-card';

export function PlanList({
  pricing,
  onChoose,
}: {
  pricing: Pricing;
  onChoose: (choice: Choice) => void;
}): ReactElement {
  const { t } = useTranslation();
  const [period, setPeriod] = useState(pricing.subscription.period);
  return (
    <Box component="section" aria-label={t('billing.plans')} sx={{ py: 1 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2, mb: 2 }}>
        <Box sx={{ mr: 'auto' }}>
          <Typography variant="h2">{t('billing.plans')}</Typography>
          <Typography variant="body2" color="text.secondary">
            {t('billing.annualSaving', { months: MONTHS_BILLED_PER_YEAR })}
          </Typography>
        </Box>
        <ToggleButtonGroup
          exclusive
          size="small"
          color="primary"
          aria-label={t('fields.period')}
          value={period}
        >
          {BILLING_PERIODS.map((option) => (
            <ToggleButton key={option} value={option} onClick={() => setPeriod(option)} sx={{ px: 1.5 }}>
              {t(`billing.periods.${option}`)}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      </Box>
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr', lg: 'repeat(4, 1fr)' }, gap: 2 }}>
        {pricing.plans.map((offer) => (
          <PlanCard
            key={offer.id}
            offer={offer}
            period={period}
            pricing={pricing}
            onChoose={() => onChoose({ plan: offer.id, period })}
          />
        ))}
      </Box>
    </Box>
  );
}
