import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BillingLayout } from './billing-layout';
import { PlanList } from './plan-list';
import { usePricing } from './use-pricing';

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
