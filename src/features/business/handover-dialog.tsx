import Alert from '@mui/material/Alert';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { useList } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordDialog } from '@/components/password-dialog';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { ROLES } from '@/domain/roles';
import { useAccount } from '@/hooks/business-context';
import { reportFailure } from '@/client/toasts';
import { inBackground, refreshBusiness } from '@/client/session-sync';
import { useApiMutation } from '@/hooks/use-api';
import { users } from '@/resources/users';
import type { BasicRow } from '@/schema/row';

export function HandoverDialog({ onClose }: { onClose: () => void }): ReactNode {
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
