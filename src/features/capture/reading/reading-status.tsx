import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '@/client/store';
import { ProgressLine } from '@/components/progress-line';
import type { ReadablePhoto } from '@/domain/reading/figures';
import type { LogForm } from '@/features/capture/form/use-log-form';
import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { useBusiness } from '@/hooks/business-context';
import { deviceReader, fetchReader } from './device-reader';
import { READER_BYTES } from './reader-files';
import { useIsOnline, usePhotoReading } from './use-photo-reading';

interface ReadingStatusProps {
  form: LogForm;
  vehicle: LoggableVehicle;
  isSending: boolean;
}

const LINE = { display: 'flex', alignItems: 'center', gap: 1, typography: 'body2', color: 'text.secondary' };

/** The driver's say on the download, and its progress. */
function ReaderOffer(): ReactNode {
  const { t } = useTranslation();
  const reader = useStore(deviceReader);
  const isOnline = useIsOnline();
  if (reader.state === 'fetched')
    return (
      <Box role="status" sx={LINE}>
        {t('photoReader.ready')}
      </Box>
    );
  if (reader.state === 'fetching') {
    return (
      <Box sx={LINE}>
        <ProgressLine label={t('photoReader.progress')} fraction={reader.progress} />
        <Button onClick={reader.stop}>{t('photoReader.stop')}</Button>
      </Box>
    );
  }
  if (reader.state !== 'failed' && (reader.state !== 'absent' || !isOnline)) return null;
  return (
    <>
      {reader.state === 'failed' && <Alert severity="warning">{t('photoReader.failed')}</Alert>}
      <Button size="small" startIcon={<DownloadOutlined />} onClick={() => void fetchReader()}>
        {t('photoReader.offer', { size: Math.round(READER_BYTES / 1e6) })}
      </Button>
    </>
  );
}

function Reading({ form, vehicle, isSending }: ReadingStatusProps): ReactNode {
  const { t } = useTranslation();
  const states = {
    panelImage: usePhotoReading(form, vehicle, 'panelImage', isSending),
    billImage: usePhotoReading(form, vehicle, 'billImage', isSending),
  };
  const isFetching = useStore(deviceReader).state === 'fetching';
  const photos = Object.keys(states) as ReadablePhoto[];
  const busy = photos.find((name) => states[name] === 'busy');
  return (
    <>
      {photos.map((name) => {
        const state = states[name];
        if (!state || state === 'busy') return null;
        return (
          <Alert key={name} severity={state === 'nothing' ? 'info' : 'warning'}>
            {t(`photoReader.${state}`, { photo: form.words.field(name) })}
          </Alert>
        );
      })}
      {busy && (
        <Box role="status" sx={{ ...LINE, justifyContent: 'center' }}>
          <CircularProgress size={14} aria-hidden />
          {t('photoReader.busy', { photo: form.words.field(busy) })}
        </Box>
      )}
      {(!busy || isFetching) && <ReaderOffer />}
    </>
  );
}

/** Under the photos: reads them, and says how that goes. It stops as soon as reading is switched off. */
export function ReadingStatus(props: ReadingStatusProps): ReactNode {
  const { readPhotos, serverReadsPhotos } = useBusiness();
  return readPhotos && serverReadsPhotos ? <Reading {...props} /> : null;
}
