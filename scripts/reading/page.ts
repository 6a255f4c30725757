import * as runtime from 'onnxruntime-web/wasm';
import { createWork, type Work } from './engine';

/* What `--chromium` runs in its page. The files come from `in-chromium.ts`. */

const bytesOf = async (name: string): Promise<Uint8Array> =>
  new Uint8Array(await (await fetch(name)).arrayBuffer());

runtime.env.wasm.numThreads = 1;
runtime.env.wasm.wasmBinary = await bytesOf('wasm');
const loaded = await createWork(runtime, {
  detector: await bytesOf('detector'),
  recogniser: await bytesOf('recogniser'),
  dictionary: await (await fetch('dictionary')).text(),
});

export const work: Work = {
  ...loaded,
  show: async (size) => loaded.show({ ...size, data: await bytesOf('photo') }),
};
