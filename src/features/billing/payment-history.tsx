import Box from '@mui/material/Box';
import Pagination from '@mui/material/Pagination';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { PaymentLine } from './payment-line';
import type { Payments } from './use-payments';

export function PaymentHistory({ history }: { history: Payments }): ReactElement {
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
