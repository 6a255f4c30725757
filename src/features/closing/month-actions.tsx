import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import LockOutlined from '@mui/icons-material/LockOutlined';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { errorMessage } from '@/client/api-error';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { DownloadDialog } from '@/crud/download/download-dialog';
import { useDownload } from '@/crud/download/use-download';
import { sum } from '@/domain/fuel/statistics';
import { ROLES } from '@/domain/roles';
import { useViewer } from '@/hooks/business-context';
import { useApiMutation } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useMonthName, type MonthProps } from './month-report';

const FILE_FORMATS = ['pdf', 'xlsx'] as const;

type DialogProps = MonthProps & { onClose: () => void };

function CloseDialog({ report: { month, totals, open }, onClose }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const close = useApiMutation('POST ./period', { success: t('closing.close.done'), invalidates: 'all' });
  const count = sum(Object.values(open).map((items) => items.count));
  return (
    <ConfirmDialog
      open
      title={t('closing.close.title', { month: useMonthName()(month) })}
      message={t('closing.close.message', { total: format.quantity(totals.total, 'money') })}
      confirmLabel={t('closing.close.confirm')}
      onConfirm={() => close.send({ body: { month } }, onClose)}
      onClose={onClose}
      busy={close.isBusy}
      error={close.error && errorMessage(close.error)}
    >
      {count > 0 && <Alert severity="warning">{t('closing.close.stillOpen', { count })}</Alert>}
    </ConfirmDialog>
  );
}

function ReopenDialog({ report: { month }, onClose }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const [reason, setReason] = useState('');
  const reopen = useApiMutation('DELETE ./period/:month', {
    success: t('closing.reopen.done'),
    invalidates: 'all',
  });
  const message = reopen.error && errorMessage(reopen.error);
  const isOfReason = reopen.error?.problem.field === 'reason';
  return (
    <ConfirmDialog
      open
      title={t('closing.reopen.title', { month: useMonthName()(month) })}
      message={t('closing.reopen.message')}
      confirmLabel={t('closing.reopen.action')}
      onConfirm={() => reopen.send({ params: { month }, body: { reason } }, onClose)}
      onClose={onClose}
      busy={reopen.isBusy}
      error={!isOfReason && message}
    >
      <TextField
        required
        autoFocus
        multiline
        minRows={2}
        label={t('closing.reopen.reason')}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
        error={isOfReason}
        helperText={isOfReason && message}
      />
    </ConfirmDialog>
  );
}

/** Closing an open month, or the files of a closed one and reopening it. */
export function MonthActions({ report }: MonthProps): ReactElement {
  const { t } = useTranslation();
  const { month, status } = report;
  const name = useMonthName()(month);
  const isAdmin = useViewer().role === ROLES.admin;
  const download = useDownload();
  const [dialog, setDialog] = useState<'close' | 'reopen'>();
  const dialogProps = { report, onClose: () => setDialog(undefined) };

  return (
    <Box
      sx={{
        display: 'flex',
        gap: 1,
        flex: { xs: '1 1 100%', sm: 'none' },
        '& > button': { flex: { xs: 1, sm: 'none' } },
      }}
    >
      {status === 'open' && isAdmin && (
        <Button variant="contained" startIcon={<LockOutlined />} onClick={() => setDialog('close')}>
          {t('closing.close.action', { month: name })}
        </Button>
      )}
      {status === 'closed' &&
        FILE_FORMATS.map((format) => (
          <Button
            key={format}
            variant="outlined"
            startIcon={<FileDownloadOutlined />}
            aria-label={t('reports.downloadAs', { format: t(`reports.formats.${format}`) })}
            onClick={() => download.start(`GET ./period/:month/${format}`, { params: { month } })}
          >
            {t(`reports.formats.${format}`)}
          </Button>
        ))}
      {status === 'closed' && isAdmin && (
        <Button onClick={() => setDialog('reopen')}>{t('closing.reopen.action')}</Button>
      )}
      {dialog === 'close' && <CloseDialog {...dialogProps} />}
      {dialog === 'reopen' && <ReopenDialog {...dialogProps} />}
      <DownloadDialog download={download} />
    </Box>
  );
}
