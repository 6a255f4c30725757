import * as ort from 'onnxruntime-web/wasm';
import { prepareZXingModule } from 'zxing-wasm/reader';
import barcodeWasm from 'zxing-wasm/reader/zxing_reader.wasm?url';
import type { Pixels } from '@/domain/reading/reading';
import { readPhoto, type PhotoOrder, type PhotoResult } from '@/reading/read-photo';
import { createReader, type PhotoReader } from '@/reading/reader';
import { openReaderFile } from './reader-files';

export interface WorkerOrder {
  pixels: Pixels;
  order: PhotoOrder;
}

export type WorkerAnswer = { result: PhotoResult } | { error: string };

// By default it would come from a CDN.
prepareZXingModule({ overrides: { locateFile: () => barcodeWasm } });

async function load(): Promise<PhotoReader> {
  const bytesOf = async (name: 'runtime' | 'detector' | 'recogniser'): Promise<Uint8Array> =>
    new Uint8Array(await (await openReaderFile(name)).arrayBuffer());
  ort.env.wasm.numThreads = 1;
  ort.env.wasm.wasmBinary = await bytesOf('runtime');
  return createReader(ort, {
    detector: await bytesOf('detector'),
    recogniser: await bytesOf('recogniser'),
    dictionary: await (await openReaderFile('dictionary')).text(),
  });
}

let reader: PhotoReader | undefined;

async function answer({ pixels, order }: WorkerOrder): Promise<WorkerAnswer> {
  try {
    return { result: await readPhoto((reader ??= await load()), pixels, order) };
  } catch (error) {
    return { error: String(error) };
  }
}

// The page sends one photo at a time.
self.onmessage = async ({ data }: MessageEvent<WorkerOrder>) => self.postMessage(await answer(data));
