import type { SheetMessage, SheetOrder } from './sheet-order';

/** Makes the PDF in a worker, which keeps the page responsive and loads jsPDF only when it is needed. */
export async function renderSheets(order: SheetOrder, onProgress: (drawn: number) => void): Promise<Blob> {
  const worker = new Worker(new URL('./sheet-worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<SheetMessage>) =>
        'file' in data ? resolve(data.file) : onProgress(data.drawn);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.postMessage(order);
    });
  } finally {
    worker.terminate();
  }
}
