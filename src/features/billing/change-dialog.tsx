import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import type { ChangeKind } from '@/domain/billing/changes';
import type { Preview } from '@/domain/billing/contracts';
import type { Choice } from '@/domain/billing/prices';
import { LoadingRows } from '@/crud/list/list-states';
import { useFormat } from '@/hooks/use-format';
import { ChangeCost } from './change-cost';
import { ChangeLosses } from './change-losses';
import { useBillingWords } from './use-billing-words';
import { PAYMENT_METHODS, usePlanChange, type PaymentMethod } from './use-plan-change';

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
