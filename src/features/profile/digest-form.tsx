import Alert from '@mui/material/Alert';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { SettingsSection } from '@/components/settings-section';
import { DEFAULT_DIGEST, DIGEST_FREQUENCIES, type DigestFrequency } from '@/domain/digest';
import { ROLES } from '@/domain/roles';
import { useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { useSaveAccount } from './details-form';

export function DigestForm(): ReactNode {
  const { t } = useTranslation();
  const { email, preferences } = useAccount();
  const { save } = useSaveAccount();
  if (useOptionalBusiness()?.role === ROLES.operator) return null;

  const change = (digest: DigestFrequency): void =>
    void save({ preferences: { digest } }).catch((error: unknown) => notify('error', errorMessage(error)));
  return (
    <SettingsSection title={t('digest.settings.title')} intro={t('digest.settings.intro')}>
      <ToggleButtonGroup
        exclusive
        fullWidth
        color="primary"
        aria-label={t('digest.settings.title')}
        value={preferences.digest ?? DEFAULT_DIGEST}
        onChange={(_event, digest: DigestFrequency | null) => digest && change(digest)}
      >
        {DIGEST_FREQUENCIES.map((digest) => (
          <ToggleButton key={digest} value={digest}>
            {t(`digest.settings.${digest}`)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      {!email && <Alert severity="info">{t('digest.settings.noEmail')}</Alert>}
    </SettingsSection>
  );
}
