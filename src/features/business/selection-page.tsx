import ChevronRight from '@mui/icons-material/ChevronRight';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import CardActionArea from '@mui/material/CardActionArea';
import Chip from '@mui/material/Chip';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useList } from '@refinedev/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, type Location } from 'react-router';
import type { ApiError } from '@/client/api-error';
import { returnPathIn } from '@/client/return-path';
import { leaveBusiness } from '@/client/session-sync';
import { ActionButton } from '@/components/action-button';
import { ErrorView } from '@/components/error-view';
import { MessageView } from '@/components/message-view';
import { NamedIcon } from '@/components/named-icon';
import { PageHeader } from '@/components/page-header';
import { Picture } from '@/components/picture';
import { PlanChip } from '@/components/plan-chip';
import { Spinner } from '@/components/spinner';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { linkInBusiness, useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { useApiMutation, useApiQuery, type DataOf } from '@/hooks/use-api';
import { useNotificationEvent } from '@/hooks/use-notification-event';
import { businesses, type Business } from '@/resources/businesses';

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

function Invitations(): ReactNode {
  const { data, retry } = useApiQuery('GET /invitation', {}, { toastErrors: true });
  useNotificationEvent('invited', retry);
  return data?.map((invitation) => <InvitationCard key={invitation.id} invitation={invitation} />);
}

function BusinessCard({ business, to }: { business: Business; to: string }): ReactNode {
  const { t } = useTranslation();
  const standing = business.owner
    ? t('resources.businesses.fields.owner')
    : t(`options.role.${business.role}`);
  return (
    <Card sx={{ overflow: 'visible', '&:hover': { borderColor: 'primary.main' } }}>
      <CardActionArea component={Link} to={to} replace sx={{ display: 'flex', gap: 2, p: 2, height: '100%' }}>
        <Picture name={business.name} src={business.image} size={56} variant="rounded" />
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h3" component="h2">
            {business.name}
          </Typography>
          <Typography variant="body2" color="text.secondary" sx={{ overflowWrap: 'anywhere' }}>
            {business.legalName}
          </Typography>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, mt: 1 }}>
            <Chip size="small" label={standing} />
            <PlanChip plan={business.plan} />
          </Box>
        </Box>
        <ChevronRight color="action" />
      </CardActionArea>
    </Card>
  );
}

// Selecting a business in any tab remounts this page, which must not then leave that business again.
const visitsBegun = new WeakSet<Location>();

interface Selection {
  /** Where to go instead of choosing, once there is a business. */
  onward?: string;
  linkTo: (businessId: string) => string;
}

/** Coming to the list to change business leaves the current one. An account made by a business stays in it. */
function useSelection(): Selection {
  const location = useLocation();
  const business = useOptionalBusiness();
  const isManaged = useAccount().type === ACCOUNT_TYPES.managed;
  const wasRedirected = (location.state as { redirected?: boolean } | null)?.redirected === true;
  const [leaves] = useState(() => !isManaged && !wasRedirected && !visitsBegun.has(location));
  const destination = returnPathIn(location.search) ?? '/';

  useEffect(() => {
    visitsBegun.add(location);
    if (leaves) leaveBusiness();
  }, [leaves, location]);

  return {
    onward: business && !leaves ? destination : undefined,
    linkTo: (businessId) => linkInBusiness(destination, businessId),
  };
}

const GRID = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(340px, 100%), 1fr))',
};

export function SelectionPage(): ReactNode {
  const { t } = useTranslation();
  const isManaged = useAccount().type === ACCOUNT_TYPES.managed;
  const { onward, linkTo } = useSelection();
  const { query } = useList<Business, ApiError>({
    resource: businesses.name,
    pagination: { mode: 'off' },
    errorNotification: false,
  });
  const rows = query.data?.data;

  if (onward) return <Navigate to={onward} replace />;
  if (isManaged && rows?.[0]) return <Navigate to={linkTo(rows[0].id)} replace />;
  if (query.error) return <ErrorView message={query.error.message} onRetry={() => void query.refetch()} />;

  const create = !isManaged && (
    <ActionButton action="create" to="/business/new">
      {t('resources.businesses.add')}
    </ActionButton>
  );
  return (
    <Box sx={{ maxWidth: 960, mx: 'auto' }}>
      <PageHeader
        title={t('business.selection.title')}
        subtitle={Boolean(rows?.length) && t('business.selection.intro')}
        actions={Boolean(rows?.length) && create}
      />
      {!isManaged && <Invitations />}
      {!rows && <Spinner />}
      {rows?.length === 0 && (
        <MessageView
          level="h2"
          icon={<NamedIcon name={businesses.page.icon} fontSize="large" />}
          title={t('business.selection.none')}
          message={t('resources.businesses.empty')}
        >
          {create}
        </MessageView>
      )}
      <Box sx={GRID}>
        {rows?.map((business) => (
          <BusinessCard key={business.id} business={business} to={linkTo(business.id)} />
        ))}
      </Box>
    </Box>
  );
}
