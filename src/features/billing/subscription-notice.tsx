import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Subscription } from '@/domain/billing/contracts';
import { REMINDER_DAYS } from '@/domain/billing/standing';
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
export function SubscriptionNotice({ subscription }: { subscription: Subscription }): ReactNode {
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
