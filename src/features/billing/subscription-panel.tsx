import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PlanChip } from '@/components/plan-chip';
import { StatusChip } from '@/components/status-chip';
import { Fact } from '@/crud/detail/fields-panel';
import { Panel } from '@/crud/panel';
import type { Pricing } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import { effectivePlan, LIMITED_ENTITIES, PLANS } from '@/domain/plans';
import { useFormat } from '@/hooks/use-format';
import { SubscriptionActions } from './subscription-actions';
import { SubscriptionNotice } from './subscription-notice';

function Usage({ name, used, limit }: { name: string; used: number; limit: number | null }): ReactElement {
  const { t } = useTranslation();
  const isOver = limit !== null && used > limit;
  const text = limit === null ? t('billing.usageUnlimited', { used }) : t('billing.usage', { used, limit });
  return (
    <div>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 24, mb: 0.75 }}>
        <Typography variant="body2" color="text.secondary" sx={{ mr: 'auto' }}>
          {name}
        </Typography>
        {isOver && <StatusChip label={t('billing.overLimit')} tone="error" />}
        <Typography variant="body2" sx={{ fontWeight: 600 }}>
          {text}
        </Typography>
      </Box>
      <LinearProgress
        role="meter"
        aria-label={name}
        aria-valuetext={text}
        variant="determinate"
        value={limit === null ? 0 : Math.min(100, (100 * used) / limit)}
        color={isOver ? 'error' : used === limit ? 'warning' : 'primary'}
        sx={{ height: 8, borderRadius: 4, bgcolor: 'divider' }}
      />
    </div>
  );
}

export function SubscriptionPanel({
  pricing,
  onChoose,
}: {
  pricing: Pricing;
  onChoose: (choice: Choice) => void;
}): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { plan, state, period, nextBillingDate, renewal } = pricing.subscription;
  const { limits } = PLANS[effectivePlan(pricing.subscription)];
  const actions = <SubscriptionActions subscription={pricing.subscription} onChoose={onChoose} />;

  return (
    <Panel title={t('billing.current')} actions={actions}>
      <Box
        component="dl"
        sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' }, gap: 2, m: 0 }}
      >
        <Fact label={t('fields.plan')}>
          <PlanChip plan={plan} />
        </Fact>
        <Fact label={t('fields.status')}>
          <StatusChip
            label={t(`billing.states.${state}`)}
            tone={state === 'active' ? 'success' : 'warning'}
          />
        </Fact>
        {plan !== 'free' && <Fact label={t('fields.period')}>{t(`billing.periods.${period}`)}</Fact>}
        <Fact label={t(nextBillingDate && !renewal ? 'payment.endsOn' : 'billing.nextBilling')}>
          {nextBillingDate ? format.date(nextBillingDate) : t('billing.never')}
        </Fact>
      </Box>
      <Box sx={{ display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: '16px 32px', mt: 3 }}>
        {LIMITED_ENTITIES.map((entity) => (
          <Usage
            key={entity}
            name={t(`resources.${entity}.many`)}
            used={pricing.usage[entity]}
            limit={limits[entity]}
          />
        ))}
      </Box>
      <SubscriptionNotice subscription={pricing.subscription} />
    </Panel>
  );
}
