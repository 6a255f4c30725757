import type { Pixels } from './reading';

export type PhotoFault = 'dark' | 'blurred';

/** A photo is judged at about this size, so that the answer does not depend on the camera. */
const SIDE = 640;
/** A lit display at night is a few hundred pixels of a black photo, so only that many need be bright or sharp. */
const FEW = 0.0005;
const DIMMEST = 40;
/** The least share of an edge's rise over `SPAN` pixels on each side that its steepest pixel must make. */
const LEAST_SHARPNESS = 0.2;
const SPAN = 6;

/** The brightest colour of each pixel, since a red display is dark by any other measure. */
function shrink({ data, width, height }: Pixels): { grey: Uint8Array; columns: number } {
  const step = Math.max(1, Math.max(width, height) / SIDE);
  const [columns, rows] = [Math.floor(width / step), Math.floor(height / step)];
  const half = Math.floor(step / 2);
  const at = (pixel: number): number =>
    Math.max(data[pixel * 4] ?? 0, data[pixel * 4 + 1] ?? 0, data[pixel * 4 + 2] ?? 0);
  const grey = new Uint8Array(columns * rows).map((_, index) => {
    const pixel =
      Math.floor(Math.floor(index / columns) * step) * width + Math.floor((index % columns) * step);
    return (at(pixel) + at(pixel + half) + at(pixel + half * width) + at(pixel + half * width + half)) / 4;
  });
  return { grey, columns };
}

/** The level that only `FEW` of these reach. */
function peakOf(levels: Uint8Array): number {
  const counts = new Uint32Array(256);
  for (const level of levels) counts[level] = (counts[level] ?? 0) + 1;
  let above = 0;
  for (let level = 255; level > 0; level--)
    if ((above += counts[level] ?? 0) > levels.length * FEW) return level;
  return 0;
}

/** Across or down, whichever is worse: a shaken camera blurs only one way. */
function sharpnessOf(grey: Uint8Array, columns: number): number {
  const along = (step: number): number => {
    const rise = (pixels: number): number =>
      peakOf(
        grey.map((level, at) =>
          (at % columns) + pixels < columns ? Math.abs(level - (grey[at + pixels * step] ?? level)) : 0,
        ),
      );
    return rise(1) / Math.max(1, rise(2 * SPAN));
  };
  return Math.min(along(1), along(columns));
}

/** Why a photo should be taken again, if it plainly should. It needs no model, and errs towards no fault. */
export function photoFault(photo: Pixels): PhotoFault | null {
  const { grey, columns } = shrink(photo);
  if (peakOf(grey) < DIMMEST) return 'dark';
  return sharpnessOf(grey, columns) < LEAST_SHARPNESS ? 'blurred' : null;
}
