import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import TextField from '@mui/material/TextField';
import { useLogin } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordInput } from '@/components/password-input';
import { useCheckedForm } from '@/components/use-checked-form';
import { errorMessage } from '@/client/api-error';
import type { Credentials } from '@/client/session';
import { i18n, showLanguage } from '@/client/i18n';
import { notify } from '@/client/toasts';
import { preferencesStore } from '@/client/preferences';
import { AuthCard, AuthLink } from './auth-card';

async function welcome(): Promise<void> {
  await showLanguage(preferencesStore.get().language);
  notify('success', i18n.t('auth.login.success'));
}

export function LoginForm(): ReactNode {
  const { t } = useTranslation();
  const form = useCheckedForm({ username: '', password: '' });
  const [remember, setRemember] = useState(false);
  const { mutate: login, isPending: loggingIn } = useLogin<Credentials>({
    mutationOptions: { onSuccess: welcome, onError: (error) => notify('error', errorMessage(error)) },
  });
  const { username, password } = form.values;
  const submit = form.submit(
    [
      ['username', username.trim() !== '', t('auth.login.usernameRequired')],
      ['password', password !== '', t('auth.login.passwordRequired')],
    ],
    () => login({ username: username.trim(), password, remember }),
  );

  return (
    <AuthCard
      title={t('auth.login.title')}
      intro={t('auth.login.intro')}
      onSubmit={submit}
      footer={
        <>
          {t('auth.login.noAccount')} <AuthLink to="/register">{t('auth.login.signUp')}</AuthLink>
        </>
      }
    >
      <TextField
        {...form.bind('username')}
        label={t('auth.login.username')}
        autoComplete="username"
        slotProps={{ htmlInput: { autoCapitalize: 'none', spellCheck: false } }}
      />
      <PasswordInput
        {...form.bind('password')}
        label={t('fields.password')}
        autoComplete="current-password"
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between' }}>
        <FormControlLabel
          label={t('auth.login.remember')}
          slotProps={{ typography: { variant: 'body2' } }}
          control={<Checkbox size="small" checked={remember} onChange={(_event, on) => setRemember(on)} />}
        />
        <AuthLink to="/forgot-password">{t('auth.login.forgot')}</AuthLink>
      </Box>
      <Button type="submit" variant="contained" size="large" loading={loggingIn} loadingPosition="start">
        {t(loggingIn ? 'auth.login.loggingIn' : 'auth.login.submit')}
      </Button>
    </AuthCard>
  );
}
