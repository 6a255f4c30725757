import Close from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import Dialog, { type DialogProps } from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import IconButton from '@mui/material/IconButton';
import useMediaQuery from '@mui/material/useMediaQuery';
import { useId, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface ModalProps {
  open: boolean;
  title: ReactNode;
  onClose: () => void;
  /** While its work is under way, nothing closes it. */
  busy?: boolean;
  actions?: ReactNode;
  /** Makes it a form, which Enter or a submit button among the actions sends. */
  onSubmit?: (event: FormEvent) => void;
  maxWidth?: DialogProps['maxWidth'];
  /** A short question does not fill a phone's screen. */
  compact?: boolean;
  children?: ReactNode;
}

export function Modal(props: ModalProps): ReactNode {
  const { open, title, onClose, busy, actions, onSubmit, maxWidth = 'sm', compact, children } = props;
  const { t } = useTranslation();
  const titleId = useId();
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });

  function submit(event: FormEvent): void {
    event.preventDefault();
    // React bubbles events through portals, up to any form that opened this one.
    event.stopPropagation();
    // A dialog that is fading out still takes clicks and keys.
    if (open && !busy) onSubmit?.(event);
  }

  function dismiss(event: { detail?: number }): void {
    // The second half of the double click that opened it lands on the backdrop.
    if ((event.detail ?? 0) < 2) onClose();
  }

  const asForm = onSubmit && { component: 'form' as const, noValidate: true, onSubmit: submit };
  return (
    <Dialog
      open={open}
      onClose={busy ? undefined : dismiss}
      fullScreen={isPhone && !compact}
      fullWidth
      maxWidth={maxWidth}
      aria-labelledby={titleId}
    >
      <Box {...asForm} sx={{ display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 }}>
        <Box sx={{ display: 'flex', alignItems: 'center', pr: 1.5 }}>
          <DialogTitle id={titleId} sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            {title}
          </DialogTitle>
          {!compact && (
            <IconButton aria-label={t('common.close')} onClick={onClose} disabled={busy}>
              <Close />
            </IconButton>
          )}
        </Box>
        <DialogContent sx={{ pt: 1 }}>{children}</DialogContent>
        {actions && <DialogActions>{actions}</DialogActions>}
      </Box>
    </Dialog>
  );
}
