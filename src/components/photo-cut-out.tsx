import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import type { Box as Place } from '@/domain/reading/reading';
import { usePhotoSize } from './use-photo-size';

const HEIGHT = 36;
/** What shows around the place, as a share of its height. */
const MARGIN = 0.12;

/** One place on a photo, large enough to read. */
export function PhotoCutOut({
  src,
  box,
  name,
}: {
  src: string;
  box: Place;
  name: string;
}): ReactElement | null {
  const size = usePhotoSize(src);
  if (!size) return null;
  const margin = box.height * size.height * MARGIN;
  const [left, top] = [box.left * size.width - margin, box.top * size.height - margin];
  const [width, height] = [box.width * size.width + 2 * margin, box.height * size.height + 2 * margin];
  return (
    <Box
      component="svg"
      role="img"
      aria-label={name}
      viewBox={`${left} ${top} ${width} ${height}`}
      sx={{
        display: 'block',
        width: (HEIGHT * width) / height,
        maxWidth: 1,
        borderRadius: 0.5,
        outline: 1,
        outlineColor: 'divider',
      }}
    >
      <image href={src} width={size.width} height={size.height} />
    </Box>
  );
}
