import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { NameInput } from '@/components/name-input';
import { SettingsSection } from '@/components/settings-section';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { useAccountChecks } from '@/components/use-account-checks';
import { useCheckedForm } from '@/components/use-checked-form';
import { ImageInput } from '@/crud/inputs/image-input';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { useAccount } from '@/hooks/business-context';
import { notify, reportFailure } from '@/client/toasts';
import { users } from '@/resources/users';
import { useSaveAccount } from './use-save-account';

export function DetailsForm(): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  const check = useAccountChecks();
  const { save, isSaving } = useSaveAccount();
  const saved = { name: account.name, username: account.username, email: account.email ?? '' };
  const form = useCheckedForm(saved, { values: saved, resetOptions: { keepDirtyValues: true } });
  // A new file, `null` for the generated picture, or `undefined` while it is unchanged.
  const [picture, setPicture] = useState<unknown>();
  const { name, username, email } = form.values;

  async function send(): Promise<void> {
    const changed = Object.entries(form.values)
      .filter(([field, value]) => saved[field as keyof typeof saved] !== value)
      .map(([field, value]) => [field, value.trim() || null]);
    await save({ ...Object.fromEntries(changed), profilePicture: picture });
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
      <UnsavedChangesGuard when={form.formState.isDirty || picture !== undefined} />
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
    </SettingsSection>
  );
}
