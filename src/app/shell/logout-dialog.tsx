import { useLogout } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { LogoutNotices } from './feature-slots';

export function LogoutDialog({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const logout = useLogout();
  return (
    <ConfirmDialog
      open={open}
      title={t('shell.logout.title')}
      message={t('shell.logout.message')}
      busy={logout.isPending}
      error={logout.isError && t('shell.logout.failed')}
      onConfirm={() => logout.mutate()}
      onClose={() => {
        logout.reset();
        onClose();
      }}
    >
      <LogoutNotices />
    </ConfirmDialog>
  );
}
