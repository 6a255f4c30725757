import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBusiness } from '@/providers/business-context';
import { isUnsent, useLocalLogs } from './local-logs';
import { OutboxRow } from './outbox-row';
import { sendNow } from './sender';

/** This user's logs for this business that are still only on this device. */
export function OutboxPanel(): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const businessId = useBusiness().id;
  const unsent = useLocalLogs()?.filter(isUnsent) ?? [];
  const logs = unsent.filter((log) => log.businessId === businessId);
  const elsewhere = unsent.length - logs.length;
  if (unsent.length === 0) return null;

  return (
    <Paper component="section" variant="outlined" aria-labelledby={titleId} sx={{ p: 2, mb: 2 }}>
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
        {t('capture.outbox.help')} {elsewhere > 0 && t('capture.outbox.elsewhere', { total: elsewhere })}
      </Typography>
      <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
        {logs.map((log) => (
          <OutboxRow key={log.id} log={log} />
        ))}
      </Box>
    </Paper>
  );
}
