import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ListItemText from '@mui/material/ListItemText';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '@/crud/panel';
import { useFormat } from '@/hooks/use-format';
import { useInvitationWrites, usePendingInvitations } from './use-invitations';

export function PendingInvitations(): ReactElement | null {
  const { t } = useTranslation();
  const format = useFormat();
  const invitations = usePendingInvitations();
  const { withdraw, isBusy } = useInvitationWrites();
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
              <Button size="small" color="error" disabled={isBusy} onClick={() => withdraw(id)}>
                {t('users.invitations.withdraw')}
              </Button>
            </Box>
          ))}
        </Box>
      </Panel>
    </Box>
  );
}
