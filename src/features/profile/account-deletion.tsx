import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useList } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { PasswordDialog } from '@/components/password-dialog';
import { SettingsSection } from '@/components/settings-section';
import { Spinner } from '@/components/spinner';
import { DeletionSummary } from '@/crud/deletion-summary';
import type { ApiError } from '@/client/api-error';
import { linkInBusiness, useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { notify, reportFailure } from '@/client/toasts';
import { closeSession } from '@/client/session';
import { useApiMutation } from '@/hooks/use-api';
import { businesses, type Business } from '@/resources/businesses';

function OwnedBusinesses(): ReactNode {
  const { t } = useTranslation();
  const { query } = useList<Business, ApiError>({
    resource: businesses.name,
    pagination: { mode: 'off' },
    errorNotification: false,
  });
  if (query.error) return <Alert severity="error">{query.error.message}</Alert>;
  if (!query.data) return <Spinner />;
  return query.data.data
    .filter(({ owner }) => owner)
    .map((business) => (
      <DeletionSummary
        key={business.id}
        business={business}
        handover={
          <Button
            size="small"
            variant="outlined"
            component={Link}
            to={linkInBusiness(`/business/${business.id}#handover`, business.id)}
          >
            {t('business.handover.instead')}
          </Button>
        }
      />
    ));
}

export function AccountDeletion(): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  const business = useOptionalBusiness();
  const [isAsking, setAsking] = useState(false);
  const { sendAsync, isBusy } = useApiMutation(business ? 'DELETE ./user/2/:id' : 'DELETE /account');

  async function remove(currentPassword: string): Promise<void> {
    await sendAsync({ params: { id: account.id }, body: { currentPassword } });
    closeSession();
    notify('success', t('profile.deletion.done'));
  }

  return (
    <>
      <SettingsSection
        danger
        title={t('profile.deletion.title')}
        intro={t('profile.deletion.intro')}
        actions={
          <ActionButton action="delete" onClick={() => setAsking(true)}>
            {t('profile.deletion.title')}
          </ActionButton>
        }
      />
      {isAsking && (
        <PasswordDialog
          title={t('profile.deletion.question')}
          message={t('profile.deletion.message')}
          confirmLabel={t('profile.deletion.title')}
          busy={isBusy}
          onClose={() => setAsking(false)}
          onConfirm={(password, reject) =>
            void remove(password).catch((error: unknown) => reportFailure(error, reject))
          }
        >
          <OwnedBusinesses />
        </PasswordDialog>
      )}
    </>
  );
}
