import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { TO_OUTBOX } from '@/features/capture/capture-route';
import { useBusiness } from '@/hooks/business-context';
import { isUnsent, showsInOutbox, useIsUnreadable, useLocalLogs } from './local-logs';
import { OutboxRow } from './outbox-row';
import { sendNow } from './sender';

/** An iPhone or iPad gives Safari and the app on its home screen a storage each. Which of them this is, if either. */
export function appleStorage(): 'browser' | 'installed' | undefined {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  if (!/iPhone|iPad|Macintosh/.test(navigator.userAgent) || navigator.maxTouchPoints === 0) return undefined;
  return window.matchMedia('(display-mode: standalone)').matches ? 'installed' : 'browser';
}

function UnsentLogs(): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const businessId = useBusiness().id;
  const unsent = useLocalLogs()?.filter(showsInOutbox) ?? [];
  const logs = unsent.filter((log) => log.businessId === businessId);
  const elsewhere = unsent.length - logs.length;
  const storage = appleStorage();
  const panel = useRef<HTMLElement>(null);
  const location = useLocation();
  useEffect(() => {
    if (location.hash === TO_OUTBOX) panel.current?.scrollIntoView();
  }, [location]);
  if (unsent.length === 0) return null;

  return (
    <Paper
      ref={panel}
      component="section"
      variant="outlined"
      aria-labelledby={titleId}
      sx={{ p: 2, mb: 2, scrollMarginTop: 72 }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography id={titleId} variant="h3" component="h2">
          {t('capture.outbox.title', { total: logs.length })}
        </Typography>
        {logs.some(({ state }) => state === 'waiting') && (
          <Button onClick={sendNow} sx={{ my: -1, mr: -1 }}>
            {t('capture.outbox.sendNow')}
          </Button>
        )}
      </Box>
      <Typography variant="body2" color="text.secondary" sx={{ mt: 0.5 }}>
        {logs.some(isUnsent) && t('capture.outbox.help')}{' '}
        {elsewhere > 0 && t('capture.outbox.elsewhere', { total: elsewhere })}
      </Typography>
      {storage && (
        <Alert severity="info" sx={{ mt: 1.5 }}>
          {t(`capture.outbox.apple.${storage}`)}
        </Alert>
      )}
      <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
        {logs.map((log) => (
          <OutboxRow key={log.id} log={log} />
        ))}
      </Box>
    </Paper>
  );
}

/** This user's logs for this business that are still only on this device. */
export function OutboxPanel(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {useIsUnreadable() && (
        <Alert severity="error" sx={{ mb: 2 }}>
          {t('capture.outbox.unreadable')} {t('capture.outbox.unreadableHelp')}
          <Button color="inherit" variant="outlined" onClick={sendNow} sx={{ display: 'flex', mt: 1 }}>
            {t('common.retry')}
          </Button>
        </Alert>
      )}
      <UnsentLogs />
    </>
  );
}
