import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ErrorOutline from '@mui/icons-material/ErrorOutline';
import QrCode2 from '@mui/icons-material/QrCode2';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LABELS_PER_SHEET } from './sheet/sheet-order';
import type { PrintState } from './use-printer';

const ICONS = {
  ready: <QrCode2 color="action" fontSize="large" />,
  generating: <QrCode2 color="primary" fontSize="large" />,
  done: <CheckCircleOutlined color="success" fontSize="large" />,
  failed: <ErrorOutline color="error" fontSize="large" />,
};

const STYLE = {
  alignItems: 'center',
  justifyContent: 'center',
  textAlign: 'center',
  gap: 1,
  p: 2.5,
  minHeight: 180,
  borderRadius: 1,
  bgcolor: 'action.hover',
};

/** `planned` is how many labels the form asks for. */
export function PrintStatus({ state, planned }: { state: PrintState; planned?: number }): ReactElement {
  const { t } = useTranslation();
  const count = ('count' in state && state.count) || planned;
  return (
    <Stack sx={STYLE}>
      {ICONS[state.step]}
      <Typography role="status" sx={{ fontWeight: 600 }}>
        {state.step === 'failed' ? state.message : t(`labels.print.${state.step}`)}
      </Typography>
      {state.step === 'generating' && (
        <LinearProgress
          aria-label={t('labels.print.generating')}
          variant={state.count ? 'determinate' : 'indeterminate'}
          value={state.count && (100 * state.drawn) / state.count}
          sx={{ width: '100%', maxWidth: 280, '& span': { transitionDuration: '0.1s' } }}
        />
      )}
      {count !== undefined && state.step !== 'failed' && (
        <Typography variant="body2" color="text.secondary">
          {state.step === 'generating'
            ? t('labels.print.progress', { drawn: state.drawn, total: count })
            : `${t('labels.print.labels', { count })} · ${t('labels.print.sheets', { count: Math.ceil(count / LABELS_PER_SHEET) })}`}
        </Typography>
      )}
      {state.step === 'done' && (
        <Button size="small" onClick={state.download}>
          {t('labels.print.again')}
        </Button>
      )}
    </Stack>
  );
}
