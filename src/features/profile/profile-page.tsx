import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '@/components/page-header';
import { AccountDeletion } from './account-deletion';
import { DetailsForm } from './details-form';
import { Memberships } from './memberships';
import { PasswordForm } from './password-form';
import { PreferencesForm } from './preferences-form';

export function ProfilePage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Box sx={{ maxWidth: 960, mx: 'auto' }}>
      <PageHeader title={t('profile.title')} />
      <Stack spacing={2}>
        <DetailsForm />
        <PreferencesForm />
        <PasswordForm />
        <Memberships />
        <AccountDeletion />
      </Stack>
    </Box>
  );
}
