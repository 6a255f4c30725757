import TextField from '@mui/material/TextField';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import type { RowDialogProps } from '@/crud/extensions/extension';
import { useWording } from '@/crud/use-wording';
import type { VerdictStatus } from '@/domain/fuel/review';
import { LIMITS } from '@/domain/limits';
import { errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { useVerdict } from './use-verdict';

const WORDS = {
  accepted: { area: 'accept', action: 'accept' },
  void: { area: 'void', action: 'void' },
  reopened: { area: 'reopen', action: 'undo' },
} as const;

interface VerdictDialogProps {
  status: VerdictStatus;
  count: number;
  /** If it fails, the dialog stays open and says why. */
  onConfirm: (reason: string | undefined) => Promise<void>;
  onClose: () => void;
}

/** Asks for a verdict's reason, which only voiding cannot do without. */
export function VerdictDialog({ status, count, onConfirm, onClose }: VerdictDialogProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  const input = useRef<HTMLInputElement>(null);
  const [reason, setReason] = useState('');
  const [state, setState] = useState<{ busy?: boolean; isMissing?: boolean; error?: string }>({});
  const { area, action } = WORDS[status];
  const isVoiding = status === 'void';
  const missing = wording.problem({ code: 'required', field: 'reason' });

  function confirm(): void {
    if (state.busy) return;
    if (isVoiding && !reason.trim()) {
      input.current?.focus();
      return setState({ isMissing: true });
    }
    setState({ busy: true });
    onConfirm(reason.trim() || undefined).then(onClose, (error: unknown) =>
      setState({ error: errorMessage(error) }),
    );
  }

  function confirmOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    confirm();
  }

  return (
    <ConfirmDialog
      open
      title={t(`review.${area}.title`, { count })}
      message={t(`review.${area}.message`)}
      confirmLabel={t(`review.actions.${action}`)}
      danger={isVoiding}
      busy={state.busy}
      error={state.error}
      onConfirm={confirm}
      onClose={onClose}
    >
      <TextField
        autoFocus
        multiline
        label={t('fields.reason')}
        required={isVoiding}
        value={reason}
        error={state.isMissing}
        helperText={state.isMissing && missing}
        inputRef={input}
        onChange={({ target }) => setReason(target.value)}
        onKeyDown={confirmOnEnter}
        slotProps={{ htmlInput: { maxLength: LIMITS.noteLength } }}
      />
    </ConfirmDialog>
  );
}

function dialogFor(status: VerdictStatus): (props: RowDialogProps<FuelLog>) => ReactElement {
  return function RowVerdictDialog({ row, onClose }) {
    const { t } = useTranslation();
    const send = useVerdict();
    async function confirm(reason: string | undefined): Promise<void> {
      await send({ logs: [row], status, reason });
      notify('success', t(`review.done.${status}`, { count: 1 }));
    }
    return <VerdictDialog status={status} count={1} onConfirm={confirm} onClose={onClose} />;
  };
}

export const AcceptDialog = dialogFor('accepted');
export const VoidDialog = dialogFor('void');
export const ReopenDialog = dialogFor('reopened');
