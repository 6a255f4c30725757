import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog, type ConfirmDialogProps } from './confirm-dialog';
import { PasswordInput } from './password-input';
import { useAccountChecks } from './use-account-checks';
import { useCheckedForm, type Checks } from './use-checked-form';

interface PasswordDialogProps extends Omit<ConfirmDialogProps, 'open' | 'onConfirm'> {
  /** `reject` puts a refusal under the password. */
  onConfirm: (currentPassword: string, reject: Checks<string>['reject']) => void;
}

/** Confirms something that cannot be undone, with the current password. Mount it to open it. */
export function PasswordDialog({ onConfirm, children, ...props }: PasswordDialogProps): ReactNode {
  const { t } = useTranslation();
  const check = useAccountChecks();
  const form = useCheckedForm({ currentPassword: '' });
  const { currentPassword } = form.values;
  const confirm = form.submit([check.required('currentPassword', currentPassword)], () =>
    onConfirm(currentPassword, form.reject),
  );
  return (
    <ConfirmDialog {...props} open danger onConfirm={confirm}>
      {children}
      <PasswordInput
        {...form.bind('currentPassword')}
        label={t('fields.currentPassword')}
        autoComplete="current-password"
      />
    </ConfirmDialog>
  );
}
