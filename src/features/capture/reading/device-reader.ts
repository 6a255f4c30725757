import { readStored, writeStored } from '@/client/local-storage';
import { createStore } from '@/client/store';
import { DAY, MINUTE } from '@/domain/calendar';
import type { Pixels } from '@/domain/reading/reading';
import { decodePhoto, drawWithin } from '@/features/capture/photos/prepare-photo';
import type { PhotoOrder, PhotoResult } from '@/reading/read-photo';
import { fetchReaderFiles, hasReaderFiles } from './reader-files';
import type { WorkerAnswer, WorkerOrder } from './reading-worker';

/** `unfit`: this phone cannot keep the reader, or cannot run it. `fetched`: ready, and downloaded on this page. */
export type DeviceReader =
  | { state: 'unknown' | 'unfit' | 'absent' | 'failed' | 'ready' | 'fetched' }
  | { state: 'fetching'; progress: number; stop: () => void };

export const deviceReader = createStore<DeviceReader>({ state: 'unknown' });

const LEAST_GIGABYTES = 2;
const PHOTO_EDGE = 2000;
/** A reading that takes longer has failed. */
const PATIENCE = 45_000;
/** The worker holds a few hundred megabytes, which the camera may need. */
const IDLE_TIME = MINUTE;

/**
 * The readings in a row that have not ended well. A reading counts as failed from its start, since a phone that runs
 * out of memory closes the page without a word, and the restored draft would do it again. After two, the server reads
 * for a week.
 */
const STRIKES = { key: 'readerStrikes', most: 2, lapse: 7 * DAY };

function strikes(): number {
  const { count = 0, at = 0 } = (readStored(STRIKES.key) ?? {}) as { count?: number; at?: number };
  return Date.now() - at < STRIKES.lapse ? count : 0;
}

function setStrikes(count: number): void {
  writeStored(STRIKES.key, count ? JSON.stringify({ count, at: Date.now() }) : undefined);
}

function isFit(): boolean {
  const { deviceMemory = LEAST_GIGABYTES } = navigator as { deviceMemory?: number };
  return 'caches' in window && deviceMemory >= LEAST_GIGABYTES && strikes() < STRIKES.most;
}

async function look(): Promise<void> {
  const isKept = isFit() ? await hasReaderFiles().catch(() => undefined) : undefined;
  deviceReader.set({ state: isKept === undefined ? 'unfit' : isKept ? 'ready' : 'absent' });
}

const looked = look();

export function isReady({ state }: DeviceReader): boolean {
  return state === 'ready' || state === 'fetched';
}

/** Downloads the reader's files. The download goes on when the form is left. */
export async function fetchReader(): Promise<void> {
  if (deviceReader.get().state === 'fetching') return;
  const fetching = new AbortController();
  let shown: number | undefined;
  function show(fraction: number): void {
    const progress = Math.floor(fraction * 100) / 100;
    if (progress !== shown) deviceReader.set({ state: 'fetching', progress, stop: () => fetching.abort() });
    shown = progress;
  }
  show(0);
  try {
    await fetchReaderFiles(fetching.signal, show);
    deviceReader.set({ state: 'fetched' });
  } catch {
    deviceReader.set({ state: fetching.signal.aborted ? 'absent' : 'failed' });
  }
}

/** Nothing if this browser cannot open the file, as most cannot a HEIC. */
export async function pixelsOf(photo: Blob, edge: number): Promise<Pixels | undefined> {
  const picture = await decodePhoto(photo);
  if (!picture) return undefined;
  try {
    const canvas = drawWithin(picture, edge);
    const { width, height } = canvas;
    const data = canvas.getContext('2d')?.getImageData(0, 0, width, height).data;
    return data && { data, width, height };
  } catch {
    return undefined;
  } finally {
    picture.close();
  }
}

let worker: Worker | undefined;
let timer: number | undefined;

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function askWorker(order: WorkerOrder): Promise<WorkerAnswer> {
  window.clearTimeout(timer);
  return new Promise<WorkerAnswer>((resolve) => {
    worker ??= new Worker(new URL('./reading-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<WorkerAnswer>) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message });
    timer = window.setTimeout(() => resolve({ error: 'It took too long.' }), PATIENCE);
    worker.postMessage(order, [order.pixels.data.buffer]);
  }).finally(() => {
    window.clearTimeout(timer);
    timer = window.setTimeout(stopWorker, IDLE_TIME);
  });
}

async function readNow(photo: Blob, order: PhotoOrder): Promise<PhotoResult | undefined> {
  const pixels = await pixelsOf(photo, PHOTO_EDGE);
  if (!pixels) return undefined;
  const before = strikes();
  // A page that is left or hidden meanwhile, as for the next photo, says nothing about the phone.
  const excuse = (): void => setStrikes(before);
  setStrikes(before + 1);
  document.addEventListener('visibilitychange', excuse);
  const answer = await askWorker({ pixels, order });
  document.removeEventListener('visibilitychange', excuse);
  if ('result' in answer) {
    setStrikes(0);
    return answer.result;
  }
  console.warn('No se pudo leer la foto en este dispositivo', answer.error);
  stopWorker();
  await look();
  return undefined;
}

let lastQueued: Promise<unknown> = looked;

/** Reads a photo in the worker, after those before it. Nothing if this phone cannot, or once `signal` has aborted. */
export function readOnDevice(
  photo: Blob,
  order: PhotoOrder,
  signal: AbortSignal,
): Promise<PhotoResult | undefined> {
  const result = lastQueued
    .then(() => (isReady(deviceReader.get()) && !signal.aborted ? readNow(photo, order) : undefined))
    .catch(() => undefined);
  lastQueued = result;
  return result;
}
