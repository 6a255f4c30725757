import type { Box, Pixels } from '@/domain/reading/reading';

/** A rectangle on a photo, in pixels, by its centre. It is turned clockwise by `angle` radians. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  angle: number;
}

/** A picture as the networks take it: a plane each of blue, green and red, from 0 to 255. */
export interface Planes {
  values: Float32Array;
  width: number;
  height: number;
}

export function wholeOf({ width, height }: Pixels): Patch {
  return { x: width / 2, y: height / 2, width, height, angle: 0 };
}

/** The point that lies `along` a patch's width and `down` its height from its centre. */
export function pointOf({ x, y, angle }: Patch, along: number, down: number): { x: number; y: number } {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + along * cos - down * sin, y: y + along * sin + down * cos };
}

/** The opposite of `pointOf`. */
export function offsetIn(patch: Patch, { x, y }: { x: number; y: number }): { along: number; down: number } {
  const [cos, sin] = [Math.cos(patch.angle), Math.sin(patch.angle)];
  return {
    along: (x - patch.x) * cos + (y - patch.y) * sin,
    down: (y - patch.y) * cos - (x - patch.x) * sin,
  };
}

export function holds(patch: Patch, point: { x: number; y: number }): boolean {
  const { along, down } = offsetIn(patch, point);
  return Math.abs(along) <= patch.width / 2 && Math.abs(down) <= patch.height / 2;
}

/** The upright box around a patch, cut to the photo. */
export function boxOf({ x, y, width, height, angle }: Patch, photo: Pixels): Box {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [across, down] = [(width * cos + height * sin) / 2, (width * sin + height * cos) / 2];
  const share = (at: number, size: number): number => Math.min(1, Math.max(0, at / size));
  const [left, top] = [share(x - across, photo.width), share(y - down, photo.height)];
  return {
    left,
    top,
    width: share(x + across, photo.width) - left,
    height: share(y + down, photo.height) - top,
  };
}

/** Cuts a patch out, upright and at a new size. Beyond the photo, its edge repeats. */
export function cutOut(photo: Pixels, patch: Patch, width: number, height: number): Planes {
  const { data } = photo;
  const area = width * height;
  const values = new Float32Array(3 * area);
  // Shrinking averages several samples for each pixel, or thin strokes would fall between them.
  const across = Math.max(1, Math.round(patch.width / width));
  const down = Math.max(1, Math.round(patch.height / height));
  const [stepAlong, stepDown] = [patch.width / width / across, patch.height / height / down];
  const [cos, sin] = [Math.cos(patch.angle), Math.sin(patch.angle)];
  const [lastX, lastY, stride] = [photo.width - 1, photo.height - 1, photo.width * 4];
  const weight = 1 / (across * down);

  for (let row = 0; row < height * down; row++) {
    const start = pointOf(patch, (stepAlong - patch.width) / 2, (row + 0.5) * stepDown - patch.height / 2);
    const rowStart = Math.floor(row / down) * width;
    for (let column = 0; column < width * across; column++) {
      const x = Math.min(lastX, Math.max(0, start.x - 0.5 + column * stepAlong * cos));
      const y = Math.min(lastY, Math.max(0, start.y - 0.5 + column * stepAlong * sin));
      const left = x | 0;
      const top = y | 0;
      const right = x - left;
      const below = y - top;
      const from = top * stride + left * 4;
      const toRight = left < lastX ? 4 : 0;
      const toBelow = top < lastY ? stride : 0;
      for (let at = from + 2, to = rowStart + ((column / across) | 0); at >= from; at--, to += area) {
        const upper = (data[at] ?? 0) * (1 - right) + (data[at + toRight] ?? 0) * right;
        const lower = (data[at + toBelow] ?? 0) * (1 - right) + (data[at + toBelow + toRight] ?? 0) * right;
        values[to] = (values[to] ?? 0) + (upper * (1 - below) + lower * below) * weight;
      }
    }
  }
  return { values, width, height };
}
