import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import DevicesOutlined from '@mui/icons-material/DevicesOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LanguageSelect } from '@/components/language-select';
import { SettingsSection } from '@/components/settings-section';
import { THEMES, type Preferences, type ThemeChoice } from '@/domain/preferences';
import { errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { applyPreferences, preferencesStore } from '@/client/preferences';
import { useStore } from '@/client/store';
import { useSaveAccount } from './use-save-account';

const ICONS = {
  light: <LightModeOutlined fontSize="small" />,
  dark: <DarkModeOutlined fontSize="small" />,
  system: <DevicesOutlined fontSize="small" />,
};

export function PreferencesForm(): ReactNode {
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
