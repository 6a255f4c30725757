import { readBarcodes } from 'zxing-wasm/reader';
import type { Figure, Pixels } from '@/domain/reading/reading';
import { numberOfCode } from '@/domain/reading/receipt-number';

/**
 * The receipt's number, where a barcode or a QR on it holds an invoice's access key. The caller has told zxing where
 * its WebAssembly is, with `prepareZXingModule`.
 */
export async function findNumberInCodes(pixels: Pixels): Promise<Figure<string> | undefined> {
  const codes = await readBarcodes(pixels as ImageData, {
    formats: ['Code128', 'QRCode'],
    maxNumberOfSymbols: 4,
  });
  for (const { text, position } of codes) {
    const value = numberOfCode(text);
    if (!value) continue;
    const corners = Object.values(position) as { x: number; y: number }[];
    const [xs, ys] = [corners.map(({ x }) => x / pixels.width), corners.map(({ y }) => y / pixels.height)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return { value, box: { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top } };
  }
  return undefined;
}
