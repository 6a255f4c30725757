import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Subscription } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';

interface SubscriptionActionsProps {
  subscription: Subscription;
  onChoose: (choice: Choice) => void;
}

export function SubscriptionActions({ subscription, onChoose }: SubscriptionActionsProps): ReactElement {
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
