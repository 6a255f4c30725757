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
import type { Box as Place } from '@/domain/reading/reading';
import { usePhotoSize } from './use-photo-size';

const ZOOM = '250%';
/** It shows on white paper and on a dark panel alike, whatever the theme. */
const MARK_COLOUR = '#ff3d00';

interface Photo {
  src: string;
  name: string;
  /** The places to draw a frame around. */
  marks?: readonly Place[];
}

/** Lies over an image of the same size, which shows the whole photo. */
function Marks({ src, marks = [] }: Omit<Photo, 'name'>): ReactElement | null {
  const size = usePhotoSize(marks.length > 0 ? src : undefined);
  if (!size) return null;
  const { width, height } = size;
  const margin = Math.max(width, height) / 100;
  return (
    <Box
      component="svg"
      aria-hidden
      viewBox={`0 0 ${width} ${height}`}
      sx={{ position: 'absolute', inset: 0, width: 1, height: 1, pointerEvents: 'none' }}
    >
      {marks.map((mark, index) => (
        <rect
          key={index}
          x={mark.left * width - margin}
          y={mark.top * height - margin}
          width={mark.width * width + 2 * margin}
          height={mark.height * height + 2 * margin}
          rx={margin}
          fill="none"
          stroke={MARK_COLOUR}
          strokeWidth={2.5}
          vectorEffect="non-scaling-stroke"
        />
      ))}
    </Box>
  );
}

function PhotoViewer({ src, name, marks, onClose }: Photo & { onClose: () => void }): ReactElement {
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
        <Box sx={{ position: 'relative', width: size, height: size }}>
          <Box
            component="img"
            src={src}
            alt={name}
            onClick={() => setZoomed(!isZoomed)}
            sx={{
              display: 'block',
              width: 1,
              height: 1,
              objectFit: 'contain',
              cursor: isZoomed ? 'zoom-out' : 'zoom-in',
            }}
          />
          <Marks src={src} marks={marks} />
        </Box>
      </Box>
    </Dialog>
  );
}

/** A thumbnail that opens its photo over the whole screen. */
export function ZoomablePhoto({
  src,
  name,
  marks = [],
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
          // Cropping could cut a mark off.
          sx={{
            position: 'absolute',
            width: 1,
            height: 1,
            objectFit: marks.length > 0 ? 'contain' : 'cover',
          }}
        />
        <Marks src={src} marks={marks} />
      </ButtonBase>
      {isOpen && <PhotoViewer src={src} name={name} marks={marks} onClose={() => setOpen(false)} />}
    </>
  );
}
