import type { Planes } from './patch';

/** A way to show a picture to a network. Each brings out digits that the others lose. */
export type Tone = (picture: Planes) => Planes;

/** The share of the pixels, at each end, that a stretch turns pure black or white. */
const CLIPPED = 0.01;

function greyOf(
  { values, width, height }: Planes,
  mix: (b: number, g: number, r: number) => number,
): Float32Array {
  const area = width * height;
  const grey = new Float32Array(area);
  for (let at = 0; at < area; at++)
    grey[at] = mix(values[at] ?? 0, values[at + area] ?? 0, values[at + 2 * area] ?? 0);
  return grey;
}

function planesOf(grey: Float32Array, { width, height }: Planes): Planes {
  const values = new Float32Array(3 * grey.length);
  for (let plane = 0; plane < 3; plane++) values.set(grey, plane * grey.length);
  return { values, width, height };
}

function stretch(grey: Float32Array): Float32Array {
  const counts = new Uint32Array(256);
  for (const value of grey) counts[Math.round(value)] = (counts[Math.round(value)] ?? 0) + 1;
  const levelAt = (share: number): number => {
    let darker = 0;
    return counts.findIndex((count) => (darker += count) > share * grey.length);
  };
  const black = levelAt(CLIPPED);
  const gain = 255 / Math.max(8, levelAt(1 - CLIPPED) - black);
  const even = new Float32Array(grey.length);
  for (let at = 0; at < grey.length; at++)
    even[at] = Math.min(255, Math.max(0, ((grey[at] ?? 0) - black) * gain));
  return even;
}

const mean = (blue: number, green: number, red: number): number => (blue + green + red) / 3;

export const asTaken: Tone = (picture) => picture;

/** Grey, from black to white. */
export const stretched: Tone = (picture) => planesOf(stretch(greyOf(picture, mean)), picture);

/** The negative of `stretched`: lit digits become ink on paper. */
export const inverted: Tone = (picture) =>
  planesOf(
    stretch(greyOf(picture, mean)).map((value) => 255 - value),
    picture,
  );

/** Grey from the one colour that varies most. In a red display that glows, only green tells the digits. */
export const purest: Tone = (picture) => {
  const area = picture.width * picture.height;
  const spreadOf = (plane: Float32Array): number => {
    const level = plane.reduce((sum, value) => sum + value, 0) / area;
    return plane.reduce((sum, value) => sum + (value - level) ** 2, 0);
  };
  const planes = [0, 1, 2].map((plane) => picture.values.subarray(plane * area, (plane + 1) * area));
  return planesOf(
    stretch(planes.reduce((best, plane) => (spreadOf(plane) > spreadOf(best) ? plane : best))),
    picture,
  );
};

/** The mean of each pixel's neighbours, up to `radius` away in both directions. */
function blur(grey: Float32Array, width: number, height: number, radius: number): Float32Array {
  function pass(
    from: Float32Array,
    length: number,
    step: number,
    lines: number,
    lineStep: number,
  ): Float32Array {
    const to = new Float32Array(from.length);
    for (let line = 0; line < lines; line++) {
      const start = line * lineStep;
      let sum = 0;
      for (let at = -radius; at < length; at++) {
        if (at + radius < length) sum += from[start + (at + radius) * step] ?? 0;
        if (at > radius) sum -= from[start + (at - radius - 1) * step] ?? 0;
        if (at >= 0)
          to[start + at * step] = sum / (Math.min(length - 1, at + radius) - Math.max(0, at - radius) + 1);
      }
    }
    return to;
  }
  return pass(pass(grey, width, 1, height, width), height, width, width, 1);
}

/** Gives every part of the picture the same contrast, so that a dim display beside a bright window shows. */
export const evened: Tone = (picture) => {
  const { width, height } = picture;
  const radius = 20;
  const grey = greyOf(picture, mean);
  const level = blur(grey, width, height, radius);
  const detail = grey.map((value, at) => value - (level[at] ?? 0));
  const spread = blur(detail.map(Math.abs), width, height, radius);
  const even = detail.map((value, at) =>
    Math.min(255, Math.max(0, 110 + (45 * value) / ((spread[at] ?? 0) + 3))),
  );
  return planesOf(even, picture);
};
