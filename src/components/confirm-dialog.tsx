import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { ActionButton } from './action-button';
import { Modal } from './modal';

export interface ConfirmDialogProps {
  open: boolean;
  title: ReactNode;
  message?: ReactNode;
  onConfirm: () => void;
  onClose: () => void;
  confirmLabel?: string;
  cancelLabel?: string;
  /** Confirming destroys something. */
  danger?: boolean;
  busy?: boolean;
  /** There is nothing to confirm yet. */
  disabled?: boolean;
  /** It holds a list to choose from, and fills a phone's screen. */
  wide?: boolean;
  /** Why the last attempt failed. */
  error?: ReactNode;
  /** Goes under the message: a list of consequences, or a field to fill in. */
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { open, title, message, onConfirm, onClose, confirmLabel, cancelLabel, danger, busy, error } = props;
  return (
    <Modal
      open={open}
      title={title}
      onClose={onClose}
      onSubmit={() => onConfirm()}
      busy={busy}
      maxWidth={props.wide ? 'sm' : 'xs'}
      compact={!props.wide}
      actions={
        <>
          <ActionButton action="cancel" onClick={onClose} disabled={busy}>
            {cancelLabel}
          </ActionButton>
          <ActionButton
            action="confirm"
            type="submit"
            color={danger ? 'error' : 'primary'}
            busy={busy}
            disabled={props.disabled}
          >
            {confirmLabel}
          </ActionButton>
        </>
      }
    >
      <Stack spacing={2}>
        {message && <Typography color="text.secondary">{message}</Typography>}
        {props.children}
        {error && <Alert severity="error">{error}</Alert>}
      </Stack>
    </Modal>
  );
}
