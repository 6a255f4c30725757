import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PageHeader } from '@/components/page-header';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import type { Pricing } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import { REMINDER_DAYS } from '@/domain/billing/standing';
import { useApiQuery, type ApiQuery } from '@/hooks/use-api';
import { resources } from '@/resources/registry';
import { ChangeDialog } from './change-dialog';
import { SubscriptionPanel } from './subscription-panel';

const WATCHED = resources.filter(({ root, planLimit }) => root ?? planLimit).map(({ name }) => name);

export type PricingQuery = ApiQuery<'GET ./pricing'>;

export function usePricing(): PricingQuery {
  return useApiQuery('GET ./pricing', {}, { live: WATCHED, refetchOnMount: 'always' });
}

const TOPICS = ['billing.faq.change', 'billing.faq.over', 'billing.faq.count'] as const;
const CHARGING_TOPICS = ['payment.faq.when', 'payment.faq.renewal', 'payment.faq.card'] as const;

function Questions({ charging }: { charging: boolean }): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('billing.faq.title')}>
      <Box
        component="dl"
        sx={{ display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: '16px 32px', m: 0 }}
      >
        {[...TOPICS, ...(charging ? CHARGING_TOPICS : [])].map((topic) => (
          <div key={topic}>
            <Typography component="dt" variant="body2" gutterBottom sx={{ fontWeight: 600 }}>
              {t(`${topic}.question`)}
            </Typography>
            <Typography component="dd" variant="body2" color="text.secondary">
              {t(`${topic}.answer`, { days: REMINDER_DAYS })}
            </Typography>
          </div>
        ))}
      </Box>
    </Panel>
  );
}

interface BillingLayoutProps {
  title: string;
  /** The other of the two pages. */
  link: { to: string; label: string };
  query: PricingQuery;
  notice?: ReactNode;
  children: (pricing: Pricing, choose: (choice: Choice) => void) => ReactNode;
}

/** What the pricing and payment pages share: the subscription above, the questions below, and the change of plan. */
export function BillingLayout({ title, link, query, notice, children }: BillingLayoutProps): ReactElement {
  const { t } = useTranslation();
  const { data: pricing, error, retry: reload } = query;
  const [choice, setChoice] = useState<Choice>();

  function finish(): void {
    setChoice(undefined);
    reload();
  }

  const action = (
    <Button variant="outlined" component={Link} to={link.to}>
      {link.label}
    </Button>
  );

  return (
    <Box sx={{ maxWidth: 1120, mx: 'auto' }}>
      <PageHeader title={title} actions={action} />
      <Stack spacing={2}>
        {notice}
        {error ? <LoadFailure error={error} onRetry={reload} /> : !pricing && <LoadingRows />}
        {pricing?.charging === false && (
          <Alert severity="info" role="note">
            {t('billing.noCharge')}
          </Alert>
        )}
        {pricing && (
          <>
            <SubscriptionPanel pricing={pricing} onChoose={setChoice} />
            {children(pricing, setChoice)}
            <Questions charging={pricing.charging} />
          </>
        )}
      </Stack>
      {choice && <ChangeDialog choice={choice} onChanged={finish} onClose={() => setChoice(undefined)} />}
    </Box>
  );
}
