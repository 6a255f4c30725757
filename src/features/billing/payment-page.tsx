import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BillingDetails } from './billing-details';
import { BillingLayout } from './billing-layout';
import { PaymentHistory } from './payment-history';
import { ReturnNotice } from './return-notice';
import { usePayments } from './use-payments';
import { usePricing } from './use-pricing';

export function PaymentPage(): ReactElement {
  const { t } = useTranslation();
  const query = usePricing();
  const history = usePayments();

  function reload(): void {
    query.retry();
    history.retry();
  }

  return (
    <BillingLayout
      title={t('payment.title')}
      link={{ to: '/pricing', label: t('payment.seePlans') }}
      query={query}
      notice={<ReturnNotice onAnswer={reload} />}
    >
      {({ charging }) => (
        <>
          {(charging || history.data?.length !== 0) && <PaymentHistory history={history} />}
          <BillingDetails />
        </>
      )}
    </BillingLayout>
  );
}
