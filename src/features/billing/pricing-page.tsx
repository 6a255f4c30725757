import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '@/components/page-header';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { ChangeDialog } from './change-dialog';
import { PlanList } from './plan-list';
import { SubscriptionPanel } from './subscription-panel';
import { usePricing, type PlanChoice } from './use-pricing';

const QUESTIONS = ['change', 'over', 'count'] as const;

function Questions(): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('billing.faq.title')}>
      <Box
        component="dl"
        sx={{ display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: '16px 32px', m: 0 }}
      >
        {QUESTIONS.map((topic) => (
          <div key={topic}>
            <Typography component="dt" variant="body2" gutterBottom sx={{ fontWeight: 600 }}>
              {t(`billing.faq.${topic}.question`)}
            </Typography>
            <Typography component="dd" variant="body2" color="text.secondary">
              {t(`billing.faq.${topic}.answer`)}
            </Typography>
          </div>
        ))}
      </Box>
    </Panel>
  );
}

export function PricingPage(): ReactElement {
  const { t } = useTranslation();
  const { pricing, error, reload } = usePricing();
  const [choice, setChoice] = useState<PlanChoice>();

  function finish(): void {
    setChoice(undefined);
    reload();
  }

  return (
    <Box sx={{ maxWidth: 1120, mx: 'auto' }}>
      <PageHeader title={t('billing.title')} />
      {error ? <LoadFailure error={error} onRetry={reload} /> : !pricing && <LoadingRows />}
      {pricing && (
        <Stack spacing={2}>
          <Alert severity="info" role="note">
            {t(pricing.charging ? 'billing.noCheckout' : 'billing.noCharge')}
          </Alert>
          <SubscriptionPanel
            pricing={pricing}
            onCancel={() => setChoice({ plan: 'free', period: 'monthly' })}
          />
          <PlanList pricing={pricing} onChoose={setChoice} />
          <Questions />
          {choice && (
            <ChangeDialog
              pricing={pricing}
              choice={choice}
              onChanged={finish}
              onClose={() => setChoice(undefined)}
            />
          )}
        </Stack>
      )}
    </Box>
  );
}
