import { useTranslation } from 'react-i18next';
import { BILLING_CURRENCY, type Choice } from '@/domain/billing/prices';

interface BillingWords {
  dollars: (amount: number, fewestDecimals?: number) => string;
  choice: (choice: Choice) => string;
}

export function useBillingWords(): BillingWords {
  const { t, i18n } = useTranslation();
  return {
    dollars: (amount, minimumFractionDigits) =>
      amount.toLocaleString(i18n.language, {
        style: 'currency',
        currency: BILLING_CURRENCY,
        minimumFractionDigits,
      }),
    choice: ({ plan, period }) =>
      plan === 'free'
        ? t('options.plan.free')
        : t('payment.choice', { plan: t(`options.plan.${plan}`), period: t(`billing.periods.${period}`) }),
  };
}
