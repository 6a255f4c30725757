import ContentCopy from '@mui/icons-material/ContentCopy';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from './action-button';
import { Modal } from './modal';

export const CODE_STYLE = {
  fontFamily: 'monospace',
  fontSize: 13,
  whiteSpace: 'pre-wrap',
  wordBreak: 'break-all',
} as const;

interface SecretDialogProps {
  title: string;
  label: string;
  secret: string;
  /** How to use it. */
  children: ReactNode;
  onClose: () => void;
}

/** Shows a secret that will never be shown again. */
export function SecretDialog({ title, label, secret, children, onClose }: SecretDialogProps): ReactElement {
  const { t } = useTranslation();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(secret);
      setOutcome('copied');
    } catch {
      // A page without HTTPS has no clipboard.
      setOutcome('copyByHand');
    }
  }

  return (
    <Modal
      open
      title={title}
      // A stray click beside the dialog must not close it.
      onClose={(_event?: unknown, reason?: string) => reason !== 'backdropClick' && onClose()}
      actions={
        <>
          <Button variant="outlined" startIcon={<ContentCopy />} onClick={() => void copy()}>
            {t('access.secret.copy')}
          </Button>
          <ActionButton action="done" onClick={onClose} />
        </>
      }
    >
      <Stack spacing={2.5}>
        <Alert severity="warning">{t('access.secret.once')}</Alert>
        <TextField
          multiline
          label={label}
          value={secret}
          inputRef={box}
          helperText={outcome && t(`access.secret.${outcome}`)}
          slotProps={{
            input: { readOnly: true },
            htmlInput: { style: CODE_STYLE },
            formHelperText: { role: 'status' },
          }}
        />
        {children}
      </Stack>
    </Modal>
  );
}
