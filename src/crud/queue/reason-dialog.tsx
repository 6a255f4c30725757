import TextField from '@mui/material/TextField';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { errorMessage } from '@/client/api-error';
import { ConfirmDialog, type ConfirmDialogProps } from '@/components/confirm-dialog';
import { LIMITS } from '@/domain/limits';

interface ReasonDialogProps extends Pick<
  ConfirmDialogProps,
  'title' | 'message' | 'confirmLabel' | 'danger' | 'onClose' | 'children'
> {
  required?: boolean;
  /** Checks the children's own fields, and shows what is wrong with them. */
  validate?: () => boolean;
  /** If it fails, the dialog stays open and says why. */
  onConfirm: (reason: string | undefined) => Promise<void>;
}

/** Asks for the reason of a decision. Enter confirms it. Children go under the reason. */
export function ReasonDialog({
  required,
  validate,
  onConfirm,
  children,
  ...dialog
}: ReasonDialogProps): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [reason, setReason] = useState('');
  const [state, setState] = useState<{ busy?: boolean; isMissing?: boolean; error?: string }>({});

  function confirm(): void {
    if (state.busy) return;
    if (required && !reason.trim()) {
      input.current?.focus();
      return setState({ isMissing: true });
    }
    if (validate && !validate()) return setState({});
    setState({ busy: true });
    onConfirm(reason.trim() || undefined).then(dialog.onClose, (error: unknown) =>
      setState({ error: errorMessage(error) }),
    );
  }

  function confirmOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    confirm();
  }

  return (
    <ConfirmDialog open {...dialog} busy={state.busy} error={state.error} onConfirm={confirm}>
      <TextField
        autoFocus
        multiline
        label={t('fields.reason')}
        required={required}
        value={reason}
        error={state.isMissing}
        helperText={state.isMissing && t('errors.required', { field: t('fields.reason') })}
        inputRef={input}
        onChange={({ target }) => setReason(target.value)}
        onKeyDown={confirmOnEnter}
        slotProps={{ htmlInput: { maxLength: LIMITS.noteLength } }}
      />
      {children}
    </ConfirmDialog>
  );
}
