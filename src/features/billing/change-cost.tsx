import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '@/domain/billing/contracts';
import { useFormat } from '@/hooks/use-format';
import { useBillingWords } from './use-billing-words';

const TOTAL_STYLE = {
  typography: 'body1',
  fontWeight: 700,
  borderTop: 1,
  borderColor: 'divider',
  mt: 0.5,
  pt: 1,
};

function Line({ label, value, total }: { label: string; value: string; total?: boolean }): ReactElement {
  return (
    <Box
      sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, py: 0.5, ...(total && TOTAL_STYLE) }}
    >
      <dt>{label}</dt>
      <Box component="dd" sx={{ m: 0, whiteSpace: 'nowrap' }}>
        {value}
      </Box>
    </Box>
  );
}

/** The sum behind a change that buys days. */
export function ChangeCost({ preview }: { preview: Preview }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { choice, dollars } = useBillingWords();
  const { price, credit, amount, nextBillingDate } = preview;
  return (
    <Box component="dl" sx={{ typography: 'body2' }}>
      <Line label={choice(preview)} value={dollars(price)} />
      {credit > 0 && <Line label={t('payment.credit')} value={dollars(-credit)} />}
      <Line total label={t('payment.change.dueNow')} value={dollars(amount)} />
      <Line label={t('billing.nextBilling')} value={format.date(nextBillingDate)} />
    </Box>
  );
}
