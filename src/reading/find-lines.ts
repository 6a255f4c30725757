import type { Pixels } from '@/domain/reading/reading';
import type { Networks } from './networks';
import { cutOut, pointOf, type Patch } from './patch';
import type { Tone } from './tones';

const IN_TEXT = 0.3;
const LEAST_MEAN_CHANCE = 0.5;
const FEWEST_PIXELS = 12;
/** The detector marks a line shrunk on every side, by about this many times its area over its perimeter. */
const SHRUNK_BY = 1.6;
/** A blob that is not this many times longer than thick has no direction of its own. */
const LONG = 1.5;

interface Point {
  x: number;
  y: number;
}

/** The groups of touching pixels that the detector takes for text. */
function blobsOf(chances: Float32Array, width: number): number[][] {
  const seen = new Uint8Array(chances.length);
  const blobs: number[][] = [];
  for (let first = 0; first < chances.length; first++) {
    if (seen[first] || (chances[first] ?? 0) < IN_TEXT) continue;
    seen[first] = 1;
    const blob = [first];
    let sum = 0;
    for (const at of blob) {
      sum += chances[at] ?? 0;
      const column = at % width;
      for (const next of [
        at - width,
        at + width,
        column > 0 ? at - 1 : -1,
        column < width - 1 ? at + 1 : -1,
      ]) {
        if (seen[next] !== 0 || (chances[next] ?? 0) < IN_TEXT) continue;
        seen[next] = 1;
        blob.push(next);
      }
    }
    if (blob.length >= FEWEST_PIXELS && sum / blob.length >= LEAST_MEAN_CHANCE) blobs.push(blob);
  }
  return blobs;
}

/** The line of text around a blob: the rectangle with the blob's centre, direction and spread, grown back. */
function lineAround(points: readonly Point[]): Patch {
  const meanOf = (value: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const [x, y] = [meanOf((point) => point.x), meanOf((point) => point.y)];
  const [xx, yy] = [meanOf((point) => (point.x - x) ** 2), meanOf((point) => (point.y - y) ** 2)];
  const xy = meanOf((point) => (point.x - x) * (point.y - y));
  const gap = Math.hypot(xx - yy, 2 * xy);
  const angle = xx + yy + gap > LONG ** 2 * (xx + yy - gap) ? Math.atan2(2 * xy, xx - yy) / 2 : 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [start, end] = [0, 0];
  for (const point of points) {
    const along = (point.x - x) * cos + (point.y - y) * sin;
    start = Math.min(start, along);
    end = Math.max(end, along);
  }
  const width = end - start + 1;
  const height = Math.sqrt(12 * meanOf((point) => ((point.y - y) * cos - (point.x - x) * sin) ** 2) + 1);
  const grown = (SHRUNK_BY * width * height) / (width + height);
  const middle = (start + end) / 2;
  return { x: x + middle * cos, y: y + middle * sin, width: width + grown, height: height + grown, angle };
}

/** A part of a photo, which the detector is to see with its longest side at `side` pixels. */
export interface Search {
  part: Patch;
  side: number;
  tone: Tone;
}

export async function findLines(
  networks: Networks,
  photo: Pixels,
  { part, side, tone }: Search,
): Promise<Patch[]> {
  const scale = side / Math.max(part.width, part.height);
  const sizeOf = (length: number): number => Math.max(1, Math.round((length * scale) / 32)) * 32;
  const [width, height] = [sizeOf(part.width), sizeOf(part.height)];
  const seen = { ...part, width: width / scale, height: height / scale };
  const chances = await networks.detect(tone(cutOut(photo, seen, width, height)));
  return blobsOf(chances, width).map((blob) => {
    const line = lineAround(blob.map((at) => ({ x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 })));
    return {
      ...pointOf(seen, (line.x - width / 2) / scale, (line.y - height / 2) / scale),
      width: line.width / scale,
      height: line.height / scale,
      angle: line.angle + part.angle,
    };
  });
}
