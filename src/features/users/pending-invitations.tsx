import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ListItemText from '@mui/material/ListItemText';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '@/crud/panel';
import { useApiMutation, useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { users } from '@/resources/users';

export function PendingInvitations(): ReactElement | null {
  const { t } = useTranslation();
  const format = useFormat();
  // Cached with the users, since an accepted invitation becomes one.
  const { data: invitations = [] } = useApiQuery(
    'GET ./invitation',
    {},
    { enabled: useMay(users, 'create'), cachedWith: users.name, toastErrors: true },
  );
  const { send, isBusy } = useApiMutation('DELETE ./invitation/:id', {
    success: t('users.invitations.withdrawn'),
    invalidates: users.name,
    toastErrors: true,
  });
  if (invitations.length === 0) return null;

  return (
    <Box sx={{ mb: 2 }}>
      <Panel title={t('users.invitations.pending')}>
        <Box component="ul" sx={{ my: -1, p: 0 }}>
          {invitations.map(({ id, login, role, createdAt }) => (
            <Box
              key={id}
              component="li"
              sx={{ display: 'flex', alignItems: 'center', gap: 1, overflowWrap: 'anywhere' }}
            >
              <ListItemText
                primary={login}
                secondary={`${t(`options.role.${role}`)} · ${format.date(createdAt)}`}
              />
              <Button size="small" color="error" disabled={isBusy} onClick={() => send({ params: { id } })}>
                {t('users.invitations.withdraw')}
              </Button>
            </Box>
          ))}
        </Box>
      </Panel>
    </Box>
  );
}
