import type { jsPDF } from 'jspdf';
import { create } from 'qrcode';

/** jsPDF's way to write PDF operators, which its types leave out. */
interface Writer {
  write: (...operators: string[]) => void;
}

/** Each run of dark modules in a row, as a rectangle in whole modules. */
function darkRuns(modules: Uint8Array, size: number): string[] {
  return Array.from({ length: size }, (_, row) => {
    const bits = modules.subarray(row * size, (row + 1) * size).join('');
    return [...bits.matchAll(/1+/g)].map((run) => `${run.index} ${row} ${run[0].length} 1 re`).join(' ');
  });
}

/** A QR code as one vector path: sharp at any size, and a tenth of the bytes and time of a picture. */
export function drawCode(pdf: jsPDF, text: string, left: number, top: number, side: number): void {
  const { data, size } = create(text, { errorCorrectionLevel: 'M' }).modules;
  const { scaleFactor, pageSize } = pdf.internal;
  const step = side / size;
  const placement = [step, 0, 0, -step, left, pageSize.getHeight() - top].map((millimetres) =>
    (millimetres * scaleFactor).toFixed(4),
  );
  (pdf.internal as unknown as Writer).write('q 0 g', ...placement, 'cm', ...darkRuns(data, size), 'f Q');
}
