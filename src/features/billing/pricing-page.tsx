import Check from '@mui/icons-material/Check';
import Close from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import Typography from '@mui/material/Typography';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pricing } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import {
  BILLING_PERIODS,
  effectivePlan,
  LIMITED_ENTITIES,
  MONTHS_BILLED_PER_YEAR,
  PLAN_FEATURES,
  PLANS,
  type BillingPeriod,
} from '@/domain/plans';
import { BillingLayout, usePricing } from './billing-layout';
import { useBillingWords } from './use-billing-words';

function Line({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <Box
      component="li"
      sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1, py: 0.5 }}
    >
      <Box sx={{ color: 'text.secondary' }}>{name}</Box>
      <Box sx={{ display: 'flex', fontWeight: 600 }}>{children}</Box>
    </Box>
  );
}

interface PlanCardProps {
  offer: Pricing['plans'][number];
  period: BillingPeriod;
  pricing: Pricing;
  onChoose: () => void;
}

function PlanCard({ offer, period, pricing, onChoose }: PlanCardProps): ReactElement {
  const { t } = useTranslation();
  const { dollars } = useBillingWords();
  const titleId = useId();
  const { id, limits, features, prices } = offer;
  const { color } = PLANS[id];
  const plan = t(`options.plan.${id}`);
  const isHeld = id === effectivePlan(pricing.subscription);
  const isCurrent = isHeld && (id === 'free' || period === pricing.subscription.period);
  const price = dollars(prices[period], Number.isInteger(prices[period]) ? 0 : 2);
  const invitation = isHeld ? t(`billing.switchTo.${period}`) : t('billing.choose', { plan });

  return (
    <Paper
      component="article"
      variant="outlined"
      aria-labelledby={titleId}
      sx={({ palette }) => ({
        p: 2.5,
        borderTop: `4px solid ${palette.plan[color].main}`,
        outline: isHeld ? `2px solid ${palette.plan[color].main}` : undefined,
        outlineOffset: -2,
      })}
    >
      <Typography id={titleId} variant="h3" sx={({ palette }) => ({ color: palette.plan[color].text })}>
        {plan}
      </Typography>
      <Typography variant="body2" color="text.secondary" sx={{ mt: 1 }}>
        <Box component="span" sx={{ fontSize: 28, fontWeight: 700, color: 'text.primary' }}>
          {price}
        </Box>{' '}
        {t(`billing.per.${period}`)}
      </Typography>
      <Box component="ul" sx={{ my: 2, p: 0, typography: 'body2' }}>
        {LIMITED_ENTITIES.map((entity) => (
          <Line key={entity} name={t(`resources.${entity}.many`)}>
            {limits[entity] ?? t('business.plan.unlimited')}
          </Line>
        ))}
        {PLAN_FEATURES.map((feature) => (
          <Line key={feature} name={t(`billing.features.${feature}`)}>
            {features.includes(feature) ? (
              <Check fontSize="small" color="success" titleAccess={t('common.yes')} />
            ) : (
              <Close fontSize="small" color="action" titleAccess={t('common.no')} />
            )}
          </Line>
        ))}
      </Box>
      <Button fullWidth variant="outlined" disabled={isCurrent} onClick={onChoose}>
        {isCurrent ? t('billing.isCurrent') : invitation}
      </Button>
    </Paper>
  );
}

function PlanList({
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

export function PricingPage(): ReactElement {
  const { t } = useTranslation();
  return (
    <BillingLayout
      title={t('billing.title')}
      link={{ to: '/payment', label: t('payment.title') }}
      query={usePricing()}
    >
      {(pricing, choose) => <PlanList pricing={pricing} onChoose={choose} />}
    </BillingLayout>
  );
}
