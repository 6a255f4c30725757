import Button from '@mui/material/Button';
import { useDelete } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { PasswordDialog } from '@/components/password-dialog';
import { SettingsSection } from '@/components/settings-section';
import { DeletionSummary } from '@/crud/deletion-summary';
import { useBusiness } from '@/hooks/business-context';
import { notify, reportFailure } from '@/client/toasts';
import { leaveBusiness } from '@/client/session-sync';
import { businesses } from '@/resources/businesses';
import { HandoverDialog } from './handover-dialog';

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
