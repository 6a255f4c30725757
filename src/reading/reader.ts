import type { PanelHint, PanelReading, Pixels, ReceiptHint, ReceiptReading } from '@/domain/reading/reading';
import { loadNetworks, type Models, type Runtime } from './networks';
import { readPanel } from './read-panel';
import { readReceipt } from './read-receipt';

/** Reads one photo at a time: wait for an answer before asking again. */
export interface PhotoReader {
  readPanel(photo: Pixels, hint: PanelHint): Promise<PanelReading>;
  readReceipt(photo: Pixels, hint: ReceiptHint): Promise<ReceiptReading>;
  release(): Promise<void>;
}

/** The reader that the phone and the server share. It takes seconds of a thread, so it belongs in a worker. */
export async function createReader(runtime: Runtime, models: Models): Promise<PhotoReader> {
  const networks = await loadNetworks(runtime, models);
  return {
    readPanel: (photo, hint) => readPanel(networks, photo, hint),
    readReceipt: (photo, hint) => readReceipt(networks, photo, hint),
    release: () => networks.release(),
  };
}
