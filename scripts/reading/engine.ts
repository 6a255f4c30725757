import type { PanelHint, PanelReading, Pixels, ReceiptHint, ReceiptReading } from '@/domain/reading/reading';
import { loadNetworks, type Models, type Runtime } from '@/reading/networks';
import { createReader } from '@/reading/reader';

const BARE_SIDE = 960;

/** The work that is timed, on the photo that was last shown. It runs the same in Node and in a page. */
export interface Work {
  show(photo: Pixels): Promise<void>;
  readPanel(hint: PanelHint): Promise<PanelReading>;
  readReceipt(hint: ReceiptHint): Promise<ReceiptReading>;
  /** The detector alone, on a picture of this size. */
  detect(size: { width: number; height: number }): Promise<void>;
}

export interface Engine extends Work {
  /** The processor's time so far, in seconds. Other work on the machine changes it less than it does the clock's. */
  cpuTime(): Promise<number>;
  close(): Promise<void>;
}

/** The size at which a bare pass of the detector sees a photo. */
export function bareSizeOf({ width, height }: Pixels): { width: number; height: number } {
  const sizeOf = (side: number): number => Math.ceil((side * BARE_SIDE) / Math.max(width, height) / 32) * 32;
  return { width: sizeOf(width), height: sizeOf(height) };
}

export async function createWork(runtime: Runtime, models: Models): Promise<Work> {
  const [reader, networks] = [await createReader(runtime, models), await loadNetworks(runtime, models)];
  let shown: Pixels;
  return {
    show(photo) {
      shown = photo;
      return Promise.resolve();
    },
    readPanel: (hint) => reader.readPanel(shown, hint),
    readReceipt: (hint) => reader.readReceipt(shown, hint),
    async detect({ width, height }) {
      await networks.detect({ values: new Float32Array(3 * width * height), width, height });
    },
  };
}
