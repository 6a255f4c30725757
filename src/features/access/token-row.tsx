import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { StatusChip } from '@/components/status-chip';
import type { ApiToken } from '@/domain/api-tokens';
import { useApiMutation } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';

export function TokenRow({ token, onRevoked }: { token: ApiToken; onRevoked: () => void }): ReactElement {
  const { id, name, access, ending, creatorName, createdAt, lastUsedAt } = token;
  const { t } = useTranslation();
  const format = useFormat();
  const { send, isBusy, error } = useApiMutation('DELETE ./api-token/:id', {
    success: t('access.revoke.done'),
  });
  const [isAsking, setAsking] = useState(false);
  const facts = [
    t('access.created', { name: creatorName, date: format.date(createdAt) }),
    lastUsedAt ? t('access.used', { date: format.dateTime(lastUsedAt) }) : t('access.unused'),
  ];

  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        mt: 1.5,
        pt: 1.5,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 12px', mb: 0.5 }}>
          <strong>{name}</strong>
          <code>{`…${ending}`}</code>
          <StatusChip
            label={t(`access.levels.${access}`)}
            tone={access === 'write' ? 'warning' : 'default'}
          />
        </Box>
        <Typography variant="body2" color="text.secondary">
          {facts.join(' · ')}
        </Typography>
      </Box>
      <Button
        size="small"
        color="error"
        aria-label={`${t('access.revoke.action')}: ${name}`}
        onClick={() => setAsking(true)}
      >
        {t('access.revoke.action')}
      </Button>
      <ConfirmDialog
        danger
        open={isAsking}
        title={t('access.revoke.title', { name })}
        message={t('access.revoke.message')}
        confirmLabel={t('access.revoke.action')}
        onConfirm={() => send({ params: { id } }, onRevoked)}
        onClose={() => setAsking(false)}
        busy={isBusy}
        error={error?.message}
      />
    </Box>
  );
}
