import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { LoadingRows } from '@/crud/list/list-states';
import type { ChangeKind } from '@/domain/billing/changes';
import type { Preview } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import { planHas, PLANS } from '@/domain/plans';
import { useBusiness } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { useBillingWords } from './use-billing-words';
import { PAYMENT_METHODS, usePlanChange, type PaymentMethod } from './use-plan-change';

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
function ChangeCost({ preview }: { preview: Preview }): ReactElement {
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

/** What would be over the new plan's limits, and what it lacks. */
function ChangeLosses({ preview: { plan, overLimit } }: { preview: Preview }): ReactNode {
  const { t } = useTranslation();
  const excesses = overLimit.map(({ entity, used, limit }) =>
    t('billing.change.over', { entity: t(`resources.${entity}.many`), used, limit }),
  );
  const losses = PLANS[useBusiness().plan].features
    .filter((feature) => !planHas(plan, feature))
    .map((feature) => t('billing.change.loses', { feature: t(`billing.features.${feature}`) }));
  if (excesses.length + losses.length === 0) return null;
  return (
    <Alert severity="warning">
      <Box component="ul" sx={{ m: 0, pl: 2 }}>
        {[...excesses, ...losses].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </Box>
      {excesses.length > 0 && <Box sx={{ mt: 1 }}>{t('billing.faq.over.answer')}</Box>}
    </Alert>
  );
}

const BUYING: readonly ChangeKind[] = ['purchase', 'upgrade', 'renewal'];

interface ChangeDialogProps {
  choice: Choice;
  onChanged: () => void;
  onClose: () => void;
}

interface Wording {
  title: string;
  message?: string;
  confirmLabel?: string;
  cancelLabel?: string;
}

function useChangeWording(choice: Choice, preview: Preview | undefined): Wording {
  const { t } = useTranslation();
  const format = useFormat();
  const { dollars } = useBillingWords();
  const plan = t(`options.plan.${choice.plan}`);
  const title = t(choice.plan === 'free' ? 'billing.change.cancelTitle' : 'billing.change.title', { plan });
  if (!preview) return { title, confirmLabel: t('common.retry') };

  const { kind, amount } = preview;
  const change = { title, confirmLabel: t('billing.change.confirm'), cancelLabel: t('billing.change.keep') };
  if (kind === 'switch') return { ...change, message: t('billing.change.message') };
  const values = { plan, date: format.date(preview.appliesOn), price: dollars(preview.price) };
  const message = t(`payment.change.${kind === 'upgrade' && amount === 0 ? 'surplus' : kind}`, values);
  if (kind === 'resumption') return { title: t('payment.change.resumeTitle', values), message };
  if (amount === 0) return { ...change, message };
  return {
    title: kind === 'renewal' ? t('payment.change.renewTitle', values) : title,
    message,
    confirmLabel: t('payment.change.pay'),
  };
}

export function ChangeDialog({ choice, onChanged, onClose }: ChangeDialogProps): ReactElement {
  const { t } = useTranslation();
  const [method, setMethod] = useState<PaymentMethod>('card');
  const { preview, confirm, isBusy, error } = usePlanChange(choice, method, onChanged);
  const wording = useChangeWording(choice, preview);
  return (
    <ConfirmDialog
      open
      {...wording}
      onConfirm={confirm}
      onClose={onClose}
      busy={isBusy}
      error={error?.message}
    >
      {!preview && !error && <LoadingRows count={2} />}
      {preview && BUYING.includes(preview.kind) && <ChangeCost preview={preview} />}
      {preview && <ChangeLosses preview={preview} />}
      {preview && preview.amount > 0 && (
        <RadioGroup row aria-label={t('payment.change.method')} value={method}>
          {PAYMENT_METHODS.map((option) => (
            <FormControlLabel
              key={option}
              value={option}
              label={t(`payment.change.methods.${option}`)}
              disabled={isBusy}
              control={<Radio onChange={() => setMethod(option)} />}
            />
          ))}
        </RadioGroup>
      )}
    </ConfirmDialog>
  );
}
