import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { notify } from '@/client/toasts';
import { NumberField, type TypedNumber } from '@/components/number-field';
import type { RowDialogProps } from '@/crud/extensions/extension';
import { ReasonDialog } from '@/crud/queue/reason-dialog';
import { useWording } from '@/crud/use-wording';
import type { VerdictStatus } from '@/domain/fuel/review';
import type { Problem } from '@/domain/problem';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { useVerdict, type Verdict } from './use-verdict';

const WORDS = {
  accepted: { area: 'accept', action: 'accept' },
  void: { area: 'void', action: 'void' },
  loss: { area: 'loss', action: 'confirmLoss' },
  reopened: { area: 'reopen', action: 'undo' },
} as const;

const field = 'fuelLost';

interface VerdictDialogProps {
  status: VerdictStatus;
  logs: FuelLog[];
  /** If it fails, the dialog stays open and says why. */
  onConfirm: (verdict: Verdict) => Promise<void>;
  onClose: () => void;
}

function checkLoss(lost: TypedNumber, { fuelAmount }: FuelLog): Problem | undefined {
  if (typeof lost !== 'number') return { code: lost === null ? 'required' : 'notANumber', field };
  if (lost <= 0) return { code: 'mustBePositive', field };
  return fuelAmount !== null && lost > fuelAmount
    ? { code: 'tooBig', field, params: { max: fuelAmount } }
    : undefined;
}

/** Asks for a verdict's reason, which voiding and a loss cannot do without, and how much of one log was lost. */
export function VerdictDialog({ status, logs, onConfirm, onClose }: VerdictDialogProps): ReactElement {
  const { t } = useTranslation();
  const partial = status === 'loss' && logs.length === 1 ? logs[0] : undefined;
  const format = useFormat().of(partial);
  const wording = useWording(fuelLogs, partial);
  const input = useRef<HTMLInputElement>(null);
  const [lost, setLost] = useState<TypedNumber>(partial?.fuelAmount ?? null);
  const [problem, setProblem] = useState<Problem>();
  const { area, action } = WORDS[status];
  const isGrave = status === 'void' || status === 'loss';
  const whole = partial?.fuelAmount ?? undefined;

  function validate(): boolean {
    const found = partial && checkLoss(lost, partial);
    setProblem(found);
    if (found) input.current?.focus();
    return !found;
  }

  return (
    <ReasonDialog
      title={t(`review.${area}.title`, { count: logs.length })}
      message={t(`review.${area}.message`)}
      confirmLabel={t(`review.actions.${action}`)}
      danger={isGrave}
      required={isGrave}
      validate={validate}
      onConfirm={(reason) => onConfirm({ logs, status, reason, fuelLost: partial && Number(lost) })}
      onClose={onClose}
    >
      {partial && (
        <NumberField
          required
          label={wording.field(field)}
          unit={format.unit('volume')}
          last={whole}
          value={lost}
          inputRef={input}
          error={problem !== undefined}
          helperText={
            problem
              ? wording.problem(problem)
              : whole && t('review.loss.whole', { amount: format.quantity(whole, 'volume') })
          }
          onChange={(value) => {
            setLost(value);
            setProblem(undefined);
          }}
        />
      )}
    </ReasonDialog>
  );
}

function dialogFor(status: VerdictStatus): (props: RowDialogProps<FuelLog>) => ReactElement {
  return function RowVerdictDialog({ row, onClose }) {
    const { t } = useTranslation();
    const send = useVerdict();
    async function confirm(verdict: Verdict): Promise<void> {
      await send(verdict);
      notify('success', t(`review.done.${status}`, { count: 1 }));
    }
    return <VerdictDialog status={status} logs={[row]} onConfirm={confirm} onClose={onClose} />;
  };
}

export const AcceptDialog = dialogFor('accepted');
export const VoidDialog = dialogFor('void');
export const LossDialog = dialogFor('loss');
export const ReopenDialog = dialogFor('reopened');
