import ContentCopy from '@mui/icons-material/ContentCopy';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { Modal } from '@/components/modal';
import { API_URL } from '@/client/request';
import { useBusiness } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import type { DataOf } from '@/hooks/use-api';
import { vehicles } from '@/resources/vehicles';

export type NewToken = DataOf<'POST ./api-token'>;

const CODE = {
  fontFamily: 'monospace',
  fontSize: 13,
  whiteSpace: 'pre-wrap',
  wordBreak: 'break-all',
} as const;

export function SecretDialog({ created, onClose }: { created: NewToken; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const box = useRef<HTMLTextAreaElement>(null);
  const address = `${window.location.origin}${API_URL}/business/${useBusiness().id}/${vehicles.path}`;
  const example = `curl -H "Authorization: Bearer ${created.token}" \\\n  ${address}`;

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(created.token);
      notify('success', t('access.secret.copied'));
    } catch {
      // A page without HTTPS has no clipboard.
      notify('info', t('access.secret.copyByHand'));
    }
  }

  return (
    <Modal
      open
      title={t('access.secret.title', { name: created.name })}
      // The secret is shown once, so a stray click beside the dialog must not close it.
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
          label={t('access.secret.label')}
          value={created.token}
          inputRef={box}
          slotProps={{ input: { readOnly: true }, htmlInput: { style: CODE } }}
        />
        <div>
          <Typography variant="body2" color="text.secondary" gutterBottom>
            {t('access.secret.example')}
          </Typography>
          <Box component="pre" sx={{ ...CODE, m: 0, p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
            {example}
          </Box>
        </div>
      </Stack>
    </Modal>
  );
}
