import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import CircularProgress from '@mui/material/CircularProgress';
import Pagination from '@mui/material/Pagination';
import Typography from '@mui/material/Typography';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { ApiError } from '@/client/api-error';
import { ActionButton } from '@/components/action-button';
import { Fact } from '@/crud/detail/fields-panel';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import type { Payment } from '@/domain/billing/contracts';
import { useBusiness } from '@/hooks/business-context';
import { useApiQuery, type ApiQuery, type BodyOf } from '@/hooks/use-api';
import { businesses } from '@/resources/businesses';
import { BillingLayout, usePricing } from './billing-layout';
import { PaymentLine } from './payment-line';
import { useBillingWords } from './use-billing-words';

const PAGE_SIZE = 10;

interface Payments extends ApiQuery<'GET ./payment'> {
  page: number;
  pageCount: number;
  setPage: (page: number) => void;
}

function usePayments(): Payments {
  const [page, setPage] = useState(1);
  const list = useApiQuery(
    'GET ./payment',
    { query: { page, pageSize: PAGE_SIZE } },
    { live: [businesses.name] },
  );
  return { ...list, page, pageCount: Math.ceil((list.answer?.total ?? 0) / PAGE_SIZE), setPage };
}

const ASK_AGAIN_AFTER = 4000;

type ProviderIds = BodyOf<'POST ./payphone/verify-payment'>;

interface Verification {
  payment: Payment | undefined;
  /** The answer, when it is a final no. */
  refusal: ApiError | undefined;
  /** It has been asked, and is not known yet. */
  isDelayed: boolean;
}

function isFinal(error: ApiError): boolean {
  return error.refused && error.problem.code !== 'paymentPending';
}

/** Verifies a payment until its outcome is known. The call can be repeated safely, so it is a query. */
function useVerification(ids: ProviderIds, onAnswer: () => void): Verification {
  const verification = useApiQuery(
    'POST ./payphone/verify-payment',
    { body: ids },
    {
      retry: false,
      gcTime: 0,
      refetchOnMount: 'always',
      refetchOnWindowFocus: false,
      refetchInterval: ({ state }) => (state.error && !isFinal(state.error) ? ASK_AGAIN_AFTER : false),
    },
  );
  const { data, error } = verification;
  const announce = useEffectEvent(onAnswer);
  useEffect(() => {
    if (data ?? error) announce();
  }, [data, error]);
  return {
    payment: data?.payment,
    refusal: error && isFinal(error) ? error : undefined,
    isDelayed: verification.state.errorUpdateCount > 0,
  };
}

interface ReturnNoticeProps {
  onAnswer: () => void;
}

function VerificationNotice({ ids, onAnswer }: ReturnNoticeProps & { ids: ProviderIds }): ReactElement {
  const { t } = useTranslation();
  const { choice, dollars } = useBillingWords();
  const { payment, refusal, isDelayed } = useVerification(ids, onAnswer);
  const ref = useRef<HTMLDivElement>(null);
  // The user may have asked for this check from a payment far down the page.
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
function ReturnNotice({ onAnswer }: ReturnNoticeProps): ReactNode {
  const { t } = useTranslation();
  const { search, key } = useLocation();
  const { id, clientTransactionId, outcome } = Object.fromEntries(new URLSearchParams(search));
  if (id && clientTransactionId)
    return <VerificationNotice key={key} ids={{ id, clientTransactionId }} onAnswer={onAnswer} />;
  if (outcome === 'cancelled') return <Alert severity="info">{t('payment.return.cancelled')}</Alert>;
  if (outcome === 'failed') return <Alert severity="error">{t('payment.return.failed')}</Alert>;
  return outcome === 'unknown' && <Alert severity="error">{t('errors.paymentUnknown')}</Alert>;
}

function PaymentHistory({ history }: { history: Payments }): ReactElement {
  const { t } = useTranslation();
  const { data: payments, page, pageCount, setPage, error, retry } = history;
  return (
    <Panel title={t('payment.history.title')}>
      {error ? <LoadFailure error={error} onRetry={retry} /> : !payments && <LoadingRows count={2} />}
      {payments?.length === 0 && <Typography color="text.secondary">{t('payment.history.empty')}</Typography>}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {payments?.map((payment) => (
          <PaymentLine key={payment.id} payment={payment} />
        ))}
      </Box>
      {pageCount > 1 && (
        <Pagination
          size="small"
          page={page}
          count={pageCount}
          onChange={(_event, chosen) => setPage(chosen)}
          sx={{ display: 'flex', justifyContent: 'center', mt: 1 }}
        />
      )}
    </Panel>
  );
}

const DETAILS = ['legalName', 'taxId', 'address'] as const;

function BillingDetails(): ReactElement {
  const { t } = useTranslation();
  const business = useBusiness();
  const edit = <ActionButton action="edit" size="small" variant="text" to={`/business/${business.id}`} />;
  return (
    <Panel title={t('payment.details.title')} actions={edit}>
      <Box
        component="dl"
        sx={{ display: 'grid', gridTemplateColumns: { sm: 'repeat(3, 1fr)' }, gap: '16px 32px', m: 0 }}
      >
        {DETAILS.map((field) => (
          <Fact key={field} label={t(`resources.businesses.fields.${field}`)}>
            {business[field]}
          </Fact>
        ))}
      </Box>
      <Typography variant="body2" color="text.secondary" sx={{ mt: 2 }}>
        {t('payment.details.note')}
      </Typography>
    </Panel>
  );
}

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
          {(charging || history.error || Boolean(history.data?.length)) && (
            <PaymentHistory history={history} />
          )}
          <BillingDetails />
        </>
      )}
    </BillingLayout>
  );
}
