import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { useDelete, useList } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { inBackground, leaveBusiness, refreshBusiness } from '@/client/session-sync';
import { notify, reportFailure } from '@/client/toasts';
import { ActionButton } from '@/components/action-button';
import { PasswordDialog } from '@/components/password-dialog';
import { SettingsSection } from '@/components/settings-section';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { DeletionSummary } from '@/crud/deletion-summary';
import { ROLES } from '@/domain/roles';
import { useAccount, useBusiness } from '@/hooks/business-context';
import { useApiMutation } from '@/hooks/use-api';
import { businesses } from '@/resources/businesses';
import { users } from '@/resources/users';
import type { BasicRow } from '@/schema/row';

function HandoverDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();

  const check = useAccountChecks();
  const form = useCheckedForm({ userId: '' });
  const { userId } = form.values;
  const { sendAsync, isBusy } = useApiMutation('POST ./handover', { success: t('business.handover.done') });
  const { query } = useList<BasicRow>({
    resource: users.name,
    pagination: { mode: 'off' },
    filters: [{ field: 'role', operator: 'eq', value: ROLES.admin }],
    meta: { query: { justBasicInfo: true } },
  });
  const candidates = query.data?.data.filter(({ id }) => id !== account.id);

  async function handOver(currentPassword: string): Promise<void> {
    await sendAsync({ body: { userId, currentPassword } });
    inBackground(refreshBusiness);
    onClose();
  }

  return (
    <PasswordDialog
      title={t('business.handover.action')}
      message={t('business.handover.message')}
      confirmLabel={t('business.handover.confirm')}
      busy={isBusy}
      onClose={onClose}
      onConfirm={(password, reject) =>
        form.submit([check.required('userId', userId)], () => {
          handOver(password).catch((error: unknown) => reportFailure(error, reject));
        })()
      }
    >
      {candidates?.length === 0 ? (
        <Alert severity="info">{t('business.handover.nobody')}</Alert>
      ) : (
        <TextField {...form.bind('userId')} select label={t('business.handover.newOwner')}>
          {(candidates ?? []).map(({ id, label }) => (
            <MenuItem key={id} value={id}>
              {label}
            </MenuItem>
          ))}
        </TextField>
      )}
    </PasswordDialog>
  );
}

export function DangerZone(): ReactNode {
  const { t } = useTranslation();
  const business = useBusiness();
  const { hash } = useLocation();
  const [dialog, setDialog] = useState<'handover' | 'deletion' | undefined>(
    hash === '#handover' ? 'handover' : undefined,
  );
  const { mutateAsync, mutation } = useDelete();
  const close = (): void => setDialog(undefined);

  async function remove(currentPassword: string): Promise<void> {
    await mutateAsync({
      resource: businesses.name,
      id: business.id,
      values: { currentPassword },
      invalidates: [],
      successNotification: false,
      errorNotification: false,
    });
    leaveBusiness();
    notify('success', t('resources.businesses.deleted'));
  }

  return (
    <>
      <SettingsSection
        danger
        title={t('business.danger.title')}
        intro={t('business.danger.intro')}
        actions={
          <>
            <Button variant="outlined" onClick={() => setDialog('handover')}>
              {t('business.handover.action')}
            </Button>
            <ActionButton action="delete" onClick={() => setDialog('deletion')}>
              {t('business.deletion.action')}
            </ActionButton>
          </>
        }
      />
      {dialog === 'handover' && <HandoverDialog onClose={close} />}
      {dialog === 'deletion' && (
        <PasswordDialog
          title={t('business.deletion.title')}
          message={t('business.deletion.message')}
          confirmLabel={t('business.deletion.action')}
          busy={mutation.isPending}
          onClose={close}
          onConfirm={(password, reject) =>
            void remove(password).catch((error: unknown) => reportFailure(error, reject))
          }
        >
          <DeletionSummary
            business={business}
            handover={
              <Button size="small" variant="outlined" onClick={() => setDialog('handover')}>
                {t('business.handover.instead')}
              </Button>
            }
          />
        </PasswordDialog>
      )}
    </>
  );
}
