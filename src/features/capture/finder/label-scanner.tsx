import PhotoCameraOutlined from '@mui/icons-material/PhotoCameraOutlined';
import PhotoLibraryOutlined from '@mui/icons-material/PhotoLibraryOutlined';
import QrCodeScanner from '@mui/icons-material/QrCodeScanner';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhotoPicker } from '@/features/capture/photos/use-photo-picker';
import type { ReadCode } from './qr-reader';

const FRAME_PAUSE = 120;
const REAR_CAMERA = { video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } } };

type ScanTrouble = 'insecure' | 'denied' | 'noCamera' | 'noReader' | 'notALabel' | 'noCode' | 'unreadable';

interface Scanner {
  video: RefObject<HTMLVideoElement | null>;
  state: 'idle' | 'live' | 'reading';
  trouble?: ScanTrouble;
  start: () => void;
  stop: () => void;
  readPhoto: (file: File) => Promise<void>;
}

function troubleOf(error: unknown): ScanTrouble {
  return error instanceof DOMException && error.name === 'NotAllowedError' ? 'denied' : 'noCamera';
}

/** Reads a label through the camera, or from a photo. The reader loads on first use. */
function useScanner(onToken: (token: string) => void): Scanner {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<Scanner['state']>('idle');
  const [trouble, setTrouble] = useState<ScanTrouble>();

  function enter(next: Scanner['state'], reason?: ScanTrouble): void {
    setState(next);
    setTrouble(reason);
  }

  function take(codes: ReadCode[]): boolean {
    const token = codes.find((code) => code.token)?.token;
    if (!token) return false;
    enter('idle');
    if ('vibrate' in navigator) navigator.vibrate(50);
    onToken(token);
    return true;
  }

  const watch = useEffectEvent(async (element: HTMLVideoElement, signal: AbortSignal) => {
    const { readCodes } = await import('./qr-reader');
    while (!signal.aborted) {
      const codes = element.readyState >= element.HAVE_CURRENT_DATA ? await readCodes(element) : [];
      if (signal.aborted || take(codes)) return;
      if (codes.length > 0) setTrouble('notALabel');
      await new Promise((resolve) => window.setTimeout(resolve, FRAME_PAUSE));
    }
  });

  useEffect(() => {
    const element = video.current;
    if (state !== 'live' || !element) return;
    const life = new AbortController();
    const { signal } = life;
    const fail = (reason: ScanTrouble): void => void (signal.aborted || enter('idle', reason));
    navigator.mediaDevices.getUserMedia(REAR_CAMERA).then(
      (stream) => {
        const release = (): void => stream.getTracks().forEach((track) => track.stop());
        if (signal.aborted) return release();
        signal.addEventListener('abort', release);
        element.srcObject = stream;
        watch(element, signal).catch(() => fail('noReader'));
      },
      (error: unknown) => fail(troubleOf(error)),
    );
    return () => life.abort();
  }, [state]);

  async function readPhoto(file: File): Promise<void> {
    enter('reading');
    try {
      const codes = await (await import('./qr-reader')).readCodesInPhoto(file);
      if (!codes) enter('idle', 'unreadable');
      else if (!take(codes)) enter('idle', codes.length > 0 ? 'notALabel' : 'noCode');
    } catch {
      enter('idle', 'noReader');
    }
  }

  function start(): void {
    if (!window.isSecureContext) enter('idle', 'insecure');
    else if ('mediaDevices' in navigator) enter('live');
    else enter('idle', 'noCamera');
  }

  return { video, state, trouble, start, stop: () => enter('idle'), readPhoto };
}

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
