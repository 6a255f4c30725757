import type { InferenceSession, Tensor } from 'onnxruntime-web';
import type { Planes } from './patch';

/** The part of `onnxruntime-web` that is used. The caller loads it, and tells it where its wasm is. */
export interface Runtime {
  InferenceSession: Pick<typeof InferenceSession, 'create'>;
  Tensor: typeof Tensor;
}

/** PP-OCRv4's two networks, and the recogniser's characters, one to a line. */
export interface Models {
  detector: Uint8Array;
  recogniser: Uint8Array;
  dictionary: string;
}

export interface Networks {
  /** For each pixel, the chance that it is in the core of a line of text. Both sides must be multiples of 32. */
  detect(picture: Planes): Promise<Float32Array>;
  /** For each `STEP_WIDTH` along a strip that is `STRIP_HEIGHT` high, the chance of each of `characters`. */
  recognise(strip: Planes): Promise<Float32Array[]>;
  /** The first is the empty one, which stands between characters. */
  characters: readonly string[];
  release(): Promise<void>;
}

export const STRIP_HEIGHT = 48;
export const STEP_WIDTH = 8;

/** The mean and the deviation of each plane, as each network was trained with them. */
type Scales = readonly (readonly [mean: number, deviation: number])[];
const DETECTOR_SCALES: Scales = [
  [123.675, 58.395],
  [116.28, 57.12],
  [103.53, 57.375],
];
const RECOGNISER_SCALES: Scales = Array.from({ length: 3 }, () => [127.5, 127.5]);

export async function loadNetworks(runtime: Runtime, models: Models): Promise<Networks> {
  const detector = await runtime.InferenceSession.create(models.detector);
  const recogniser = await runtime.InferenceSession.create(models.recogniser);
  const characters = ['', ...models.dictionary.split(/\r?\n/).filter(Boolean), ' '];

  async function run(session: InferenceSession, picture: Planes, scales: Scales): Promise<Float32Array> {
    const { values, width, height } = picture;
    const area = width * height;
    const input = new Float32Array(values.length);
    for (const [plane, [mean, deviation]] of scales.entries())
      for (let at = plane * area; at < (plane + 1) * area; at++)
        input[at] = ((values[at] ?? 0) - mean) / deviation;
    const outputs = await session.run({ x: new runtime.Tensor('float32', input, [1, 3, height, width]) });
    return Object.values(outputs)[0]?.data as Float32Array;
  }

  return {
    characters,
    detect: (picture) => run(detector, picture, DETECTOR_SCALES),
    async recognise(strip) {
      const chances = await run(recogniser, strip, RECOGNISER_SCALES);
      const { length } = characters;
      return Array.from({ length: chances.length / length }, (_, step) =>
        chances.subarray(step * length, (step + 1) * length),
      );
    },
    async release() {
      await detector.release();
      await recogniser.release();
    },
  };
}

/** What the recogniser takes for a strip, and for each pixel of its width, in pixels of the detector. */
const STRIP_COST = { each: 10_000, perPixel: 340 };
/** The shape of the narrowest photo that a phone takes. A narrower one has been cropped, and gets as much time. */
const NARROWEST = 9 / 20;

interface MeteredNetworks extends Networks {
  /** A photo whose shape is under `narrowest` counts as having that shape. */
  spent(narrowest?: number): number;
}

/**
 * Counts the work that the networks do for a photo, in passes of the detector over all of it at 960 pixels. Counting
 * work and not time gives a slow phone the same answer as the server.
 */
export function metered(networks: Networks, photo: { width: number; height: number }): MeteredNetworks {
  const shape = Math.min(photo.width / photo.height, photo.height / photo.width);
  let pixels = 0;
  return {
    ...networks,
    spent: (narrowest = NARROWEST) => pixels / (960 ** 2 * Math.max(narrowest, shape)),
    detect(picture) {
      pixels += picture.width * picture.height;
      return networks.detect(picture);
    },
    recognise(strip) {
      pixels += STRIP_COST.each + STRIP_COST.perPixel * strip.width;
      return networks.recognise(strip);
    },
  };
}
