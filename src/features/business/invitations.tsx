import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture } from '@/components/picture';
import { useApiMutation, useApiQuery, type DataOf } from '@/hooks/use-api';
import { useNotificationEvent } from '@/hooks/use-notification-event';

type Invitation = DataOf<'GET /invitation'>[number];

function InvitationCard({ invitation }: { invitation: Invitation }): ReactNode {
  const { id, businessName: name, inviterName: inviter, role } = invitation;
  const { t } = useTranslation();
  const options = { invalidates: 'all', toastErrors: true };
  const accept = useApiMutation('POST /invitation/:id/accept', {
    ...options,
    success: t('business.invitation.accepted', { name }),
  });
  const decline = useApiMutation('DELETE /invitation/:id', {
    ...options,
    success: t('business.invitation.declined', { name }),
  });
  const isBusy = accept.isBusy || decline.isBusy;

  return (
    <Paper
      variant="outlined"
      role="group"
      aria-label={t('business.invitation.title', { name })}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 2,
        p: 2,
        mb: 2,
        borderColor: 'primary.main',
      }}
    >
      <Picture name={name} size={44} variant="rounded" />
      <Box sx={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>{t('business.invitation.title', { name })}</Typography>
        <Typography variant="body2" color="text.secondary">
          {t('business.invitation.detail', { inviter, role: t(`options.role.${role}`) })}
        </Typography>
      </Box>
      <Box sx={{ display: 'flex', gap: 1, ml: 'auto' }}>
        <Button color="inherit" disabled={isBusy} onClick={() => decline.send({ params: { id } })}>
          {t('business.invitation.decline')}
        </Button>
        <Button variant="contained" disabled={isBusy} onClick={() => accept.send({ params: { id } })}>
          {t('business.invitation.accept')}
        </Button>
      </Box>
    </Paper>
  );
}

export function Invitations(): ReactNode {
  const { data, retry } = useApiQuery('GET /invitation', {}, { toastErrors: true });
  useNotificationEvent('invited', retry);
  return data?.map((invitation) => <InvitationCard key={invitation.id} invitation={invitation} />);
}
