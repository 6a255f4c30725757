import Alert from '@mui/material/Alert';
import Snackbar from '@mui/material/Snackbar';
import useMediaQuery from '@mui/material/useMediaQuery';
import type { ReactNode } from 'react';
import { currentToast } from '@/client/toasts';
import { useStore } from '@/client/store';

const dismiss = (): void => currentToast.set(undefined);

export function ToastHost(): ReactNode {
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
