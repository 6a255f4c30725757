import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { StatusChip, type Tone } from '@/components/status-chip';
import { useDownload } from '@/crud/download/use-download';
import type { Payment, PaymentStatus } from '@/domain/billing/contracts';
import { useFormat } from '@/hooks/use-format';
import { useBillingWords } from './use-billing-words';

const TONES: Record<PaymentStatus, Tone> = {
  open: 'default',
  cancelled: 'default',
  confirming: 'info',
  paid: 'success',
  refused: 'warning',
  unresolved: 'error',
  mismatch: 'error',
};

function PaymentAction({ payment }: { payment: Payment }): ReactNode {
  const { t } = useTranslation();

  const download = useDownload();
  const { id, status, transactionId, clientTransactionId } = payment;
  const look = { size: 'small', variant: 'text' } as const;
  if (status === 'paid') {
    const save = (): void => download.start('GET ./payment/:id/receipt', { params: { id } });
    return (
      <ActionButton action="pdf" {...look} busy={download.isBusy} onClick={save}>
        {t('payment.receipt.title')}
      </ActionButton>
    );
  }
  if (status !== 'confirming' && status !== 'unresolved' && status !== 'mismatch') return null;
  const query = new URLSearchParams({ id: String(transactionId), clientTransactionId });
  return (
    <ActionButton action="refresh" {...look} to={`/payment?${query}`}>
      {t('payment.history.check')}
    </ActionButton>
  );
}

export function PaymentLine({ payment }: { payment: Payment }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { choice, dollars } = useBillingWords();
  return (
    <Box
      component="li"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '1fr auto', sm: '1fr auto 130px 130px' },
        alignItems: 'center',
        gap: { xs: '6px 12px', sm: 3 },
        py: 1.25,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <div>
        <Typography sx={{ fontWeight: 600 }}>{choice(payment)}</Typography>
        <Typography
          variant="body2"
          color="text.secondary"
          sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5 }}
        >
          <span>{format.dateTime(payment.createdAt)}</span>
          <span>{payment.clientTransactionId}</span>
        </Typography>
      </div>
      <Typography sx={{ textAlign: 'right', fontWeight: 600 }}>{dollars(payment.amount)}</Typography>
      <div>
        <StatusChip label={t(`payment.statuses.${payment.status}`)} tone={TONES[payment.status]} />
      </div>
      <Box sx={{ textAlign: 'right' }}>
        <PaymentAction payment={payment} />
      </Box>
    </Box>
  );
}
