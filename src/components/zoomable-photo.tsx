import Close from '@mui/icons-material/Close';
import ZoomIn from '@mui/icons-material/ZoomIn';
import ZoomOut from '@mui/icons-material/ZoomOut';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Dialog from '@mui/material/Dialog';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useId, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const ZOOM = '250%';

interface Photo {
  src: string;
  name: string;
}

function PhotoViewer({ src, name, onClose }: Photo & { onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const titleId = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [isZoomed, setZoomed] = useState(false);
  const size = isZoomed ? ZOOM : '100%';

  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo((box.scrollWidth - box.clientWidth) / 2, (box.scrollHeight - box.clientHeight) / 2);
  }, [isZoomed]);

  return (
    <Dialog open fullScreen onClose={onClose} aria-labelledby={titleId}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, p: 1, pl: 2 }}>
        <Typography id={titleId} component="h2" noWrap sx={{ flex: 1, fontWeight: 600 }}>
          {name}
        </Typography>
        <IconButton
          aria-label={t(isZoomed ? 'crud.photo.zoomOut' : 'crud.photo.zoomIn')}
          onClick={() => setZoomed(!isZoomed)}
        >
          {isZoomed ? <ZoomOut /> : <ZoomIn />}
        </IconButton>
        <IconButton aria-label={t('common.close')} onClick={onClose}>
          <Close />
        </IconButton>
      </Box>
      <Box ref={frame} tabIndex={0} sx={{ flex: 1, minHeight: 0, overflow: 'auto', bgcolor: 'common.black' }}>
        <Box
          component="img"
          src={src}
          alt={name}
          onClick={() => setZoomed(!isZoomed)}
          sx={{
            display: 'block',
            width: size,
            height: size,
            objectFit: 'contain',
            cursor: isZoomed ? 'zoom-out' : 'zoom-in',
          }}
        />
      </Box>
    </Dialog>
  );
}

/** A thumbnail that opens its photo over the whole screen. */
export function ZoomablePhoto({
  src,
  name,
  width = '100%',
}: Photo & { width?: number | string }): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ButtonBase
        focusRipple
        aria-label={t('crud.photo.zoom', { name })}
        onClick={() => setOpen(true)}
        sx={{
          width,
          aspectRatio: '4 / 3',
          borderRadius: 1,
          overflow: 'hidden',
          bgcolor: 'action.hover',
          cursor: 'zoom-in',
        }}
      >
        <Box
          component="img"
          src={src}
          alt={name}
          loading="lazy"
          sx={{ width: 1, height: 1, objectFit: 'cover' }}
        />
      </ButtonBase>
      {isOpen && <PhotoViewer src={src} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}
