import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { NewPasswordFields } from '@/components/new-password-fields';
import { PasswordInput } from '@/components/password-input';
import { SettingsSection } from '@/components/settings-section';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { notify, reportFailure } from '@/client/toasts';
import { useSaveAccount } from './use-save-account';

export function PasswordForm(): ReactNode {
  const { t } = useTranslation();
  const check = useAccountChecks();
  const { save, isSaving } = useSaveAccount();
  const form = useCheckedForm({ currentPassword: '', newPassword: '', repeat_password: '' });
  const { currentPassword, newPassword, repeat_password } = form.values;

  async function send(): Promise<void> {
    await save({ currentPassword, newPassword });
    form.reset();
    notify('success', t('profile.password.saved'));
  }

  const submit = form.submit(
    [
      check.required('currentPassword', currentPassword),
      ...check.newPassword('newPassword', newPassword, repeat_password),
    ],
    () => void send().catch((error: unknown) => reportFailure(error, form.reject)),
  );

  return (
    <SettingsSection
      title={t('profile.password.title')}
      intro={t('profile.password.intro')}
      onSubmit={submit}
      actions={
        <ActionButton action="confirm" type="submit" busy={isSaving}>
          {t('profile.password.submit')}
        </ActionButton>
      }
    >
      {/* A password manager fills in the current password unasked, so that alone is no change. */}
      <UnsavedChangesGuard when={newPassword !== ''} />
      <PasswordInput
        {...form.bind('currentPassword')}
        label={t('fields.currentPassword')}
        autoComplete="current-password"
      />
      <NewPasswordFields
        label={t('fields.newPassword')}
        password={form.bind('newPassword')}
        repetition={form.bind('repeat_password')}
      />
    </SettingsSection>
  );
}
