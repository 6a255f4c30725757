import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useCustom, useCustomMutation, useInvalidate } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture } from '@/components/picture';
import type { Role } from '@/domain/roles';
import { notify } from '@/client/toasts';
import { useNotificationEvent } from '@/hooks/use-notification-event';

interface Invitation {
  id: string;
  businessName: string;
  inviterName: string;
  role: Role;
}

function InvitationCard({ invitation }: { invitation: Invitation }): ReactNode {
  const { id, businessName: name, inviterName: inviter, role } = invitation;
  const { t } = useTranslation();
  const invalidate = useInvalidate();
  const { mutate, mutation } = useCustomMutation();

  function answer(accepts: boolean): void {
    mutate(
      {
        url: `/invitation/${id}${accepts ? '/accept' : ''}`,
        method: accepts ? 'post' : 'delete',
        values: {},
      },
      {
        onSuccess: () =>
          notify('success', t(`business.invitation.${accepts ? 'accepted' : 'declined'}`, { name })),
        onSettled: () => void invalidate({ invalidates: ['all'] }),
      },
    );
  }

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
        <Button color="inherit" disabled={mutation.isPending} onClick={() => answer(false)}>
          {t('business.invitation.decline')}
        </Button>
        <Button variant="contained" disabled={mutation.isPending} onClick={() => answer(true)}>
          {t('business.invitation.accept')}
        </Button>
      </Box>
    </Paper>
  );
}

export function Invitations(): ReactNode {
  const { query } = useCustom<Invitation[]>({ url: '/invitation', method: 'get' });
  useNotificationEvent('invited', () => void query.refetch());
  return query.data?.data.map((invitation) => <InvitationCard key={invitation.id} invitation={invitation} />);
}
