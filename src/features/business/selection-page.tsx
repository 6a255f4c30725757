import Box from '@mui/material/Box';
import { useList } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { ErrorView } from '@/components/error-view';
import { MessageView } from '@/components/message-view';
import { NamedIcon } from '@/components/named-icon';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { ACCOUNT_TYPES } from '@/domain/roles';
import type { ApiError } from '@/client/api-error';
import { useAccount } from '@/hooks/business-context';
import { businesses, type Business } from '@/resources/businesses';
import { BusinessCard } from './business-card';
import { Invitations } from './invitations';
import { useSelection } from './use-selection';

const GRID = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(290px, 100%), 1fr))',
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
