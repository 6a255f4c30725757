import SendOutlined from '@mui/icons-material/SendOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Pagination from '@mui/material/Pagination';
import Switch from '@mui/material/Switch';
import Typography from '@mui/material/Typography';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CODE_STYLE } from '@/components/secret-dialog';
import { StatusChip } from '@/components/status-chip';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { useApiMutation, useApiQuery, type DataOf } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { webhooks, type Webhook } from '@/resources/webhooks';

type Delivery = DataOf<'GET ./webhook/:id/delivery'>[number];

const PAGE_SIZE = 10;
const TONES = { pending: 'warning', delivered: 'success', failed: 'error' } as const;
const SENDING = { toastErrors: true, invalidates: webhooks.name };

function DeliveryLine({ webhookId, delivery }: { webhookId: string; delivery: Delivery }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { send, isBusy } = useApiMutation('POST ./webhook/:id/delivery/:deliveryId/resend', SENDING);
  const { id, type, state, attempts, status, fault, body, createdAt } = delivery;
  const facts = [
    format.dateTime(createdAt),
    attempts > 1 && t('webhooks.attempts', { count: attempts }),
    fault && t(`webhooks.faults.${fault}`, { status }),
  ];
  return (
    <Box component="li" sx={{ py: 1.25, borderTop: 1, borderColor: 'divider', typography: 'body2' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5 }}>
        <StatusChip label={t(`webhooks.states.${state}`)} tone={TONES[state]} />
        <code>{type}</code>
        <Button
          size="small"
          loading={isBusy}
          sx={{ ml: 'auto' }}
          onClick={() => send({ params: { id: webhookId, deliveryId: id } })}
        >
          {t('webhooks.resend')}
        </Button>
      </Box>
      <Box sx={{ color: 'text.secondary' }}>{facts.filter(Boolean).join(' · ')}</Box>
      <details>
        <Box component="summary" sx={{ color: 'text.secondary', cursor: 'pointer', width: 'fit-content' }}>
          {t('webhooks.body')}
        </Box>
        <Box component="pre" sx={{ ...CODE_STYLE, mb: 0, p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
          {JSON.stringify(JSON.parse(body), null, 2)}
        </Box>
      </details>
    </Box>
  );
}

export function DeliveriesPanel({ row }: RowProps<Webhook>): ReactElement {
  const { t } = useTranslation();
  const [{ page, onlyFailed }, show] = useState({ page: 1, onlyFailed: false });
  const params = { id: row.id };
  const { answer, error, retry } = useApiQuery(
    'GET ./webhook/:id/delivery',
    { params, query: { page, pageSize: PAGE_SIZE, state: onlyFailed ? 'failed' : undefined } },
    { live: [webhooks.name], cachedWith: webhooks.name, placeholderData: keepPreviousData },
  );
  const test = useApiMutation('POST ./webhook/:id/test', SENDING);
  const pages = Math.ceil((answer?.total ?? 0) / PAGE_SIZE);
  const testButton = (
    <Button
      size="small"
      startIcon={<SendOutlined />}
      loading={test.isBusy}
      onClick={() => test.send({ params }, () => show({ page: 1, onlyFailed: false }))}
    >
      {t('webhooks.test')}
    </Button>
  );

  return (
    <Panel title={t('webhooks.deliveries')} actions={testButton}>
      {(onlyFailed || pages > 1) && (
        <FormControlLabel
          label={t('webhooks.onlyFailed')}
          control={
            <Switch checked={onlyFailed} onChange={() => show({ page: 1, onlyFailed: !onlyFailed })} />
          }
        />
      )}
      {error ? <LoadFailure error={error} onRetry={retry} /> : !answer && <LoadingRows count={2} />}
      {answer?.total === 0 && (
        <Typography color="text.secondary">
          {t(onlyFailed ? 'webhooks.noneFailed' : 'webhooks.none')}
        </Typography>
      )}
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {answer?.data.map((delivery) => (
          <DeliveryLine key={delivery.id} webhookId={row.id} delivery={delivery} />
        ))}
      </Box>
      {pages > 1 && (
        <Pagination
          size="small"
          count={pages}
          page={page}
          getItemAriaLabel={(type, number) =>
            type === 'next' || type === 'previous' ? t(`crud.list.pages.${type}`) : String(number)
          }
          onChange={(_event, next) => show({ page: next, onlyFailed })}
        />
      )}
    </Panel>
  );
}
