import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { updateSession } from '@/client/session';
import { ActionButton } from '@/components/action-button';
import { NameInput } from '@/components/name-input';
import { PasswordInput } from '@/components/password-input';
import { SettingsSection } from '@/components/settings-section';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { ImageInput } from '@/crud/inputs/image-input';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { notify, reportFailure } from '@/client/toasts';
import { useApiMutation, type BodyOf } from '@/hooks/use-api';
import { users } from '@/resources/users';

/** Changes the caller's own account, and the session with it. A failure is the caller's to show. */
export function useSaveAccount(): {
  save: (body: BodyOf<'PUT /account'>) => Promise<void>;
  isSaving: boolean;
} {
  const { sendAsync, isBusy } = useApiMutation(useOptionalBusiness() ? 'PUT ./user' : 'PUT /account');
  return { isSaving: isBusy, save: async (body) => updateSession({ user: await sendAsync({ body }) }) };
}

function VerificationNotice({ email }: { email: string | null }): ReactNode {
  const { t } = useTranslation();
  const { send, isBusy } = useApiMutation('POST /account/send-verification', {
    success: t('profile.email.sent', { email }),
    toastErrors: true,
  });
  if (email === null) return <Alert severity="info">{t('profile.email.add')}</Alert>;
  return (
    <Alert severity="info" sx={{ overflowWrap: 'anywhere' }}>
      <div>{t('profile.email.verify', { email })}</div>
      <Button
        size="small"
        variant="outlined"
        color="inherit"
        sx={{ mt: 1 }}
        loading={isBusy}
        onClick={() => send({})}
      >
        {t('profile.email.sendAgain')}
      </Button>
    </Alert>
  );
}

export function DetailsForm(): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  const check = useAccountChecks();
  const { save, isSaving } = useSaveAccount();
  const saved = { name: account.name, username: account.username, email: account.email ?? '' };
  const initial = { ...saved, currentPassword: '' };
  const form = useCheckedForm(initial, { values: initial, resetOptions: { keepDirtyValues: true } });
  // A new file, `null` for the generated picture, or `undefined` while it is unchanged.
  const [picture, setPicture] = useState<unknown>();
  const { currentPassword, ...details } = form.values;
  const { name, username, email } = details;
  const { recoveryEmail = account.email } = account;
  const isUnconfirmed = recoveryEmail !== account.email;
  const isNewEmail = email.trim() !== saved.email;
  const asksPassword = isNewEmail || isUnconfirmed;
  const changed = Object.entries(details)
    .filter(([field, value]) => saved[field as keyof typeof saved] !== value)
    .map(([field, value]) => [field, value.trim() || null]);
  const passwordBox = form.bind('currentPassword');

  async function send(): Promise<void> {
    const confirmation = asksPassword &&
      currentPassword !== '' && { email: email.trim() || null, currentPassword };
    await save({ ...Object.fromEntries(changed), ...confirmation, profilePicture: picture });
    form.reset(undefined, { keepDirtyValues: false });
    setPicture(undefined);
    notify('success', t('profile.details.saved'));
  }

  const submit = form.submit(
    [
      check.required('name', name),
      ...check.username(username),
      ...(account.type === ACCOUNT_TYPES.managed ? [] : [check.required('email', email)]),
      check.email(email),
      ...(isNewEmail ? [check.required('currentPassword', currentPassword)] : []),
    ],
    () => void send().catch((error: unknown) => reportFailure(error, form.reject)),
  );

  return (
    <SettingsSection
      title={t('profile.details.title')}
      intro={t('profile.details.intro')}
      onSubmit={submit}
      actions={<ActionButton action="save" type="submit" busy={isSaving} />}
    >
      <UnsavedChangesGuard when={changed.length > 0 || picture !== undefined} />
      <ImageInput
        resource={users}
        name="profilePicture"
        field={users.fields.profilePicture}
        value={picture === undefined ? account.profile_picture_url : picture}
        values={form.values}
        onChange={setPicture}
        presentation={{ label: t('fields.profilePicture') }}
      />
      <NameInput form={form} />
      <TextField {...form.bind('username')} label={t('fields.username')} autoComplete="username" />
      <TextField {...form.bind('email')} type="email" label={t('fields.email')} autoComplete="email" />
      {isUnconfirmed && (
        <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
          {recoveryEmail
            ? t('profile.email.unconfirmed', { email: recoveryEmail })
            : t('profile.email.noRecovery')}
        </Alert>
      )}
      {asksPassword && (
        <PasswordInput
          {...passwordBox}
          label={t('fields.currentPassword')}
          helperText={passwordBox.helperText ?? t('profile.email.password')}
          autoComplete="current-password"
        />
      )}
      {account.needsVerification && <VerificationNotice email={account.email} />}
    </SettingsSection>
  );
}
