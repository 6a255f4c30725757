import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import DevicesOutlined from '@mui/icons-material/DevicesOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { useList } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { errorMessage, type ApiError } from '@/client/api-error';
import { applyPreferences, preferencesStore } from '@/client/preferences';
import { closeSession, tabHistory } from '@/client/session';
import { useStore } from '@/client/store';
import { notify, reportFailure } from '@/client/toasts';
import { ActionButton } from '@/components/action-button';
import { LanguageSelect } from '@/components/language-select';
import { NewPasswordFields } from '@/components/new-password-fields';
import { PageHeader } from '@/components/page-header';
import { PasswordDialog } from '@/components/password-dialog';
import { PasswordInput } from '@/components/password-input';
import { SettingsSection } from '@/components/settings-section';
import { Spinner } from '@/components/spinner';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { DeletionSummary } from '@/crud/deletion-summary';
import { THEMES, type Preferences, type ThemeChoice } from '@/domain/preferences';
import { linkInBusiness, useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { useApiMutation } from '@/hooks/use-api';
import { businesses, type Business } from '@/resources/businesses';
import { DetailsForm, useSaveAccount } from './details-form';
import { DigestForm } from './digest-form';
import { Memberships } from './memberships';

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

function AccountDeletion(): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  const business = useOptionalBusiness();
  const [isAsking, setAsking] = useState(false);
  const { sendAsync, isBusy } = useApiMutation(business ? 'DELETE ./user/2/:id' : 'DELETE /account');

  async function remove(currentPassword: string): Promise<void> {
    // The socket may end the session before the answer comes, and the login should not lead back here.
    tabHistory.loggedOut = true;
    await sendAsync({ params: { id: account.id }, body: { currentPassword } }).catch((error: unknown) => {
      tabHistory.loggedOut = false;
      throw error;
    });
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

function PasswordForm(): ReactNode {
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

const ICONS = {
  light: <LightModeOutlined fontSize="small" />,
  dark: <DarkModeOutlined fontSize="small" />,
  system: <DevicesOutlined fontSize="small" />,
};

function PreferencesForm(): ReactNode {
  const { t } = useTranslation();
  const current = useStore(preferencesStore);
  const { save } = useSaveAccount();

  function change(preferences: Preferences): void {
    applyPreferences(preferences);
    save({ preferences }).catch((error: unknown) => {
      applyPreferences(current);
      notify('error', errorMessage(error));
    });
  }

  return (
    <SettingsSection title={t('profile.preferences.title')} intro={t('profile.preferences.intro')}>
      <ToggleButtonGroup
        exclusive
        fullWidth
        color="primary"
        aria-label={t('profile.preferences.theme')}
        value={current.theme}
        onChange={(_event, theme: ThemeChoice | null) => theme && change({ theme })}
      >
        {THEMES.map((theme) => (
          <ToggleButton key={theme} value={theme} sx={{ gap: 0.75, px: 1 }}>
            {ICONS[theme]}
            {t(`profile.preferences.${theme}`)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <LanguageSelect value={current.language} onChange={(language) => change({ language })} />
    </SettingsSection>
  );
}

export function ProfilePage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Box sx={{ maxWidth: 960, mx: 'auto' }}>
      <PageHeader title={t('profile.title')} />
      <Stack spacing={2}>
        <DetailsForm />
        <PreferencesForm />
        <DigestForm />
        <PasswordForm />
        <Memberships />
        <AccountDeletion />
      </Stack>
    </Box>
  );
}
