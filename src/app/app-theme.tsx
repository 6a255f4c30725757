import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import useMediaQuery from '@mui/material/useMediaQuery';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { preferencesStore } from '@/client/preferences';
import { useStore } from '@/client/store';
import { themes } from './theme';

export function AppTheme({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const choice = useStore(preferencesStore).theme;
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)', { noSsr: true });
  const mode = choice === 'dark' || (choice === 'system' && systemIsDark) ? 'dark' : 'light';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = mode;
  }, [mode]);

  const theme = useMemo(() => {
    const { components } = themes[mode];
    const words = t('shell.picker', { returnObjects: true });
    const MuiAutocomplete = { ...components?.MuiAutocomplete, defaultProps: words };
    const MuiAlert = { ...components?.MuiAlert, defaultProps: { closeText: t('common.close') } };
    return { ...themes[mode], components: { ...components, MuiAutocomplete, MuiAlert } };
  }, [mode, t]);

  return (
    <ThemeProvider theme={theme}>
      <CssBaseline enableColorScheme />
      {children}
    </ThemeProvider>
  );
}
