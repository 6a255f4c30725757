import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PlanChip } from '@/components/plan-chip';
import { StatusChip } from '@/components/status-chip';
import { Fact } from '@/crud/detail/fields-panel';
import { Panel } from '@/crud/panel';
import type { Pricing, Subscription } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import { REMINDER_DAYS } from '@/domain/billing/standing';
import { effectivePlan, LIMITED_ENTITIES, PLANS } from '@/domain/plans';
import { useFormat } from '@/hooks/use-format';
import { useBillingWords } from './use-billing-words';

function useNotice({ state, upcoming, nextBillingDate }: Subscription): string | undefined {
  const { t } = useTranslation();
  const format = useFormat();
  const { choice } = useBillingWords();
  if (state === 'inactive') return t('payment.notice.expired');
  if (!nextBillingDate) return undefined;
  if (!upcoming)
    return t('payment.notice.manual', { date: format.date(nextBillingDate), days: REMINDER_DAYS });
  const values = { choice: choice(upcoming), date: format.date(upcoming.startsOn) };
  if (upcoming.plan === 'free') return t('payment.notice.cancelled', values);
  return t(upcoming.paid ? 'payment.notice.paid' : 'payment.notice.unpaid', values);
}

/** What happens next to a subscription that is paid for, or was. */
function SubscriptionNotice({ subscription }: { subscription: Subscription }): ReactNode {
  const text = useNotice(subscription);
  const needsCare = subscription.state === 'inactive' || subscription.upcoming?.paid === false;
  return (
    text && (
      <Alert role="note" severity={needsCare ? 'warning' : 'info'} sx={{ mt: 2 }}>
        {text}
      </Alert>
    )
  );
}

interface SubscriptionActionsProps {
  subscription: Subscription;
  onChoose: (choice: Choice) => void;
}

function SubscriptionActions({ subscription, onChoose }: SubscriptionActionsProps): ReactElement {
  const { t } = useTranslation();
  const { plan, state, nextBillingDate, renewal, resumable } = subscription;
  const isCancelled = nextBillingDate !== null && renewal === null;
  const due = state === 'inactive' ? subscription : renewal;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, py: 0.75 }}>
      {due && (
        <Button size="small" variant="contained" sx={{ ml: 0.5 }} onClick={() => onChoose(due)}>
          {t('payment.renew')}
        </Button>
      )}
      {resumable && (
        <Button size="small" onClick={() => onChoose(resumable)}>
          {t('payment.resume')}
        </Button>
      )}
      {plan !== 'free' && !isCancelled && (
        <Button size="small" color="error" onClick={() => onChoose({ plan: 'free', period: 'monthly' })}>
          {t('billing.cancel')}
        </Button>
      )}
    </Box>
  );
}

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
