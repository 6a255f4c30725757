import { Worker } from 'node:worker_threads';
import type { Advance } from '@server/platform/sheets/progress';
import type { PdfDocument, PrintMessage, PrintOrder } from './document';
import threadSource from './print-thread.js?raw';

const THREAD = new URL(
  `data:text/javascript,${encodeURIComponent(`${threadSource}\n//# sourceURL=print-thread.js`)}`,
);

/** A small nursery makes the thread collect its garbage early, instead of growing. */
const LIMITS = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 512 };

/**
 * Draws a document in a thread of its own: jsPDF works for seconds without a pause, and the memory of its fonts
 * goes with the thread. Gives nothing once `signal` is aborted.
 */
export function print(
  document: PdfDocument,
  advance: Advance,
  signal: AbortSignal,
): Promise<Uint8Array | undefined> {
  if (signal.aborted) return Promise.resolve(undefined);
  const workerData: PrintOrder = { document, origin: import.meta.url };
  const thread = new Worker(THREAD, { workerData, resourceLimits: LIMITS, execArgv: [] });
  signal.addEventListener('abort', () => void thread.terminate(), { once: true });
  return new Promise((resolve, reject) => {
    let file: Uint8Array | undefined;
    thread.on('message', (message: PrintMessage) => {
      if (typeof message === 'number') advance(message);
      else file = new Uint8Array(message);
    });
    thread.once('error', reject);
    thread.once('exit', () =>
      file || signal.aborted ? resolve(file) : reject(new Error('The PDF thread ended without a file.')),
    );
  });
}
