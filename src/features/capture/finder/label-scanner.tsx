import PhotoCameraOutlined from '@mui/icons-material/PhotoCameraOutlined';
import PhotoLibraryOutlined from '@mui/icons-material/PhotoLibraryOutlined';
import QrCodeScanner from '@mui/icons-material/QrCodeScanner';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhotoPicker } from '@/features/capture/photos/use-photo-picker';
import { useScanner } from './use-scanner';

const VIEWFINDER = {
  position: 'relative',
  aspectRatio: '1',
  overflow: 'hidden',
  borderRadius: 1.5,
  bgcolor: 'common.black',
  '& video': { position: 'absolute', width: '100%', height: '100%', objectFit: 'cover' },
  '&::after': {
    content: '""',
    position: 'absolute',
    inset: '16%',
    border: '3px solid #fff',
    borderRadius: 2,
    boxShadow: '0 0 0 100vmax rgb(0 0 0 / 35%)',
  },
};

export function LabelScanner({ onToken }: { onToken: (token: string) => void }): ReactNode {
  const { t } = useTranslation();
  const { video, state, trouble, start, stop, readPhoto } = useScanner(onToken);
  const { input, openCamera, openGallery } = usePhotoPicker(
    t('capture.scan.photo'),
    (file) => void readPhoto(file),
  );

  return (
    <Stack spacing={1} useFlexGap>
      {input}
      {state === 'live' ? (
        <>
          <Box sx={VIEWFINDER}>
            <video ref={video} autoPlay muted playsInline aria-label={t('capture.scan.aim')} />
          </Box>
          <Button variant="outlined" onClick={stop}>
            {t('capture.scan.stop')}
          </Button>
        </>
      ) : (
        <Button
          variant="contained"
          loading={state === 'reading'}
          onClick={start}
          sx={{ flexDirection: 'column', gap: 1, py: 3, borderRadius: 1.5, fontSize: '1.125rem' }}
        >
          <QrCodeScanner sx={{ fontSize: 56 }} />
          {t('capture.scan.start')}
        </Button>
      )}
      {trouble && <Alert severity="warning">{t(`capture.scan.${trouble}`)}</Alert>}
      <Box sx={{ display: 'flex', '& > *': { flex: '1 1 auto' } }}>
        <Button startIcon={<PhotoCameraOutlined />} onClick={openCamera}>
          {t('capture.scan.photo')}
        </Button>
        {openGallery && (
          <Button startIcon={<PhotoLibraryOutlined />} onClick={openGallery}>
            {t('capture.photo.gallery')}
          </Button>
        )}
      </Box>
    </Stack>
  );
}
