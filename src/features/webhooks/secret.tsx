import KeyOutlined from '@mui/icons-material/KeyOutlined';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { SecretDialog } from '@/components/secret-dialog';
import type { RowDialogProps, RowProps } from '@/crud/extensions/extension';
import { useApiMutation } from '@/hooks/use-api';
import type { Webhook } from '@/resources/webhooks';

export function NewSecretDialog({ row, onClose }: RowDialogProps<Webhook>): ReactElement {
  const { t } = useTranslation();
  return (
    <SecretDialog
      title={t('webhooks.secret.title')}
      label={t('resources.webhooks.fields.secret')}
      secret={row.secret ?? ''}
      onClose={onClose}
    >
      <Typography variant="body2" color="text.secondary">
        {t('webhooks.secret.use')}
      </Typography>
    </SecretDialog>
  );
}

export function RenewSecretButton({ resource, row }: RowProps<Webhook>): ReactElement {
  const { t } = useTranslation();
  const { send, isBusy, error } = useApiMutation('POST ./webhook/:id/secret');
  const [isAsking, setAsking] = useState(false);
  const [secret, setSecret] = useState<string>();
  const renew = (): void =>
    send({ params: { id: row.id } }, (renewed) => {
      setAsking(false);
      setSecret(renewed.secret);
    });
  return (
    <>
      <Button variant="outlined" startIcon={<KeyOutlined />} onClick={() => setAsking(true)}>
        {t('webhooks.secret.renew')}
      </Button>
      <ConfirmDialog
        danger
        open={isAsking}
        title={t('webhooks.secret.renew')}
        message={t('webhooks.secret.renewMessage')}
        confirmLabel={t('webhooks.secret.renew')}
        onConfirm={renew}
        onClose={() => setAsking(false)}
        busy={isBusy}
        error={error?.message}
      />
      {secret && (
        <NewSecretDialog resource={resource} row={{ ...row, secret }} onClose={() => setSecret(undefined)} />
      )}
    </>
  );
}
