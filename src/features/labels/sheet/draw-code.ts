import type { jsPDF } from 'jspdf';
import { create } from 'qrcode';

/** jsPDF's way to write PDF operators, which its types leave out. */
interface Writer {
  write: (...operators: string[]) => void;
}

/** One hexadecimal digit. With fewer, the viewers that smooth pictures would blur the modules. */
const DOTS_PER_MODULE = 4;

function hexadecimalRows(modules: Uint8Array, size: number): string[] {
  return Array.from({ length: size }, (_, row) => {
    const digits = modules
      .subarray(row * size, (row + 1) * size)
      .join('')
      .replaceAll('1', 'F');
    // A code's size is odd, and a row must end on a whole byte.
    return `${digits}0`.repeat(DOTS_PER_MODULE);
  });
}

/** A QR code as an inline one-bit image mask: half the bytes of a vector path, and far fewer than a PNG. */
export function drawCode(pdf: jsPDF, text: string, left: number, top: number, side: number): void {
  const { data, size } = create(text, { errorCorrectionLevel: 'M' }).modules;
  const { scaleFactor, pageSize } = pdf.internal;
  const placement = [side, 0, 0, side, left, pageSize.getHeight() - top - side].map((millimetres) =>
    (millimetres * scaleFactor).toFixed(2),
  );
  const dots = size * DOTS_PER_MODULE;
  (pdf.internal as unknown as Writer).write(
    `q 0 g ${placement.join(' ')} cm`,
    `BI /IM true /W ${dots} /H ${dots} /BPC 1 /D [1 0] /F /AHx`,
    `ID ${hexadecimalRows(data, size).join('')}>\nEI Q`,
  );
}
