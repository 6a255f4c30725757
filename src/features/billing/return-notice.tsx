import Alert from '@mui/material/Alert';
import CircularProgress from '@mui/material/CircularProgress';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useBillingWords } from './use-billing-words';
import { useVerification, type ProviderIds } from './use-verification';

interface ReturnNoticeProps {
  onAnswer: () => void;
}

function VerificationNotice({ ids, onAnswer }: ReturnNoticeProps & { ids: ProviderIds }): ReactElement {
  const { t } = useTranslation();
  const { choice, dollars } = useBillingWords();
  const { payment, refusal, isDelayed } = useVerification(ids, onAnswer);
  const ref = useRef<HTMLDivElement>(null);
  // A check can be asked for from far down the history.
  useEffect(() => void ref.current?.scrollIntoView({ block: 'nearest' }), []);

  if (payment)
    return (
      <Alert severity="success">
        {t('payment.return.paid', { amount: dollars(payment.amount), choice: choice(payment) })}
      </Alert>
    );
  if (refusal)
    return (
      <Alert severity="error">{refusal.problem.field ? t('errors.paymentUnknown') : refusal.message}</Alert>
    );
  return (
    <Alert ref={ref} severity="info" icon={<CircularProgress aria-hidden size={20} color="inherit" />}>
      {t(isDelayed ? 'errors.paymentPending' : 'payment.return.verifying')}
    </Alert>
  );
}

/** What became of the payment that the address names. A reload shows the same. */
export function ReturnNotice({ onAnswer }: ReturnNoticeProps): ReactNode {
  const { t } = useTranslation();
  const { search, key } = useLocation();
  const { id, clientTransactionId, outcome } = Object.fromEntries(new URLSearchParams(search));
  if (id && clientTransactionId)
    return <VerificationNotice key={key} ids={{ id, clientTransactionId }} onAnswer={onAnswer} />;
  if (outcome === 'cancelled') return <Alert severity="info">{t('payment.return.cancelled')}</Alert>;
  if (outcome === 'failed') return <Alert severity="error">{t('payment.return.failed')}</Alert>;
  return outcome === 'unknown' && <Alert severity="error">{t('errors.paymentUnknown')}</Alert>;
}
