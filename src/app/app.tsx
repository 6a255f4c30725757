import Alert from '@mui/material/Alert';
import CssBaseline from '@mui/material/CssBaseline';
import Snackbar from '@mui/material/Snackbar';
import { ThemeProvider } from '@mui/material/styles';
import useMediaQuery from '@mui/material/useMediaQuery';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { preferencesStore } from '@/client/preferences';
import { useStore } from '@/client/store';
import { currentToast } from '@/client/toasts';
import { routes } from './routes';
import { themes } from './theme';

function AppTheme({ children }: { children: ReactNode }): ReactNode {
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

const dismiss = (): void => currentToast.set(undefined);

function ToastHost(): ReactNode {
  const toast = useStore(currentToast);
  const isNarrow = useMediaQuery('(max-width: 800px)', { noSsr: true });
  if (!toast) return null;
  return (
    <Snackbar
      key={toast.id}
      open
      autoHideDuration={toast.duration}
      anchorOrigin={{ vertical: isNarrow ? 'top' : 'bottom', horizontal: 'center' }}
      onClose={(_event, reason) => reason !== 'clickaway' && dismiss()}
    >
      <Alert
        severity={toast.severity}
        variant="filled"
        onClose={dismiss}
        sx={{
          width: '100%',
          maxWidth: 560,
          whiteSpace: 'pre-line',
          boxShadow: 6,
          bgcolor: `${toast.severity}.main`,
          color: `${toast.severity}.contrastText`,
        }}
      >
        {toast.text}
      </Alert>
    </Snackbar>
  );
}

const router = createBrowserRouter(routes);

export function App(): ReactNode {
  return (
    <AppTheme>
      <RouterProvider router={router} />
      <ToastHost />
    </AppTheme>
  );
}
