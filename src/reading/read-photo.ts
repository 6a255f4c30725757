import type { PanelHint, PanelReading, Pixels, ReceiptHint, ReceiptReading } from '@/domain/reading/reading';
import { findNumberInCodes } from './barcode';
import type { PhotoReader } from './reader';

/** Which photo it is, and what guides its reading. */
export type PhotoOrder = { panel: PanelHint } | { receipt: ReceiptHint };

export interface PhotoResult {
  panel?: PanelReading;
  receipt?: ReceiptReading;
}

/** All that the phone's worker and the server's thread do with a photo's pixels. */
export async function readPhoto(
  reader: PhotoReader,
  pixels: Pixels,
  order: PhotoOrder,
): Promise<PhotoResult> {
  if ('panel' in order) return { panel: await reader.readPanel(pixels, order.panel) };
  const receipt = await reader.readReceipt(pixels, order.receipt);
  // A barcode has check digits, so it is surer than the text. If its reader fails, the text still counts.
  const coded = await findNumberInCodes(pixels).catch(() => undefined);
  if (!coded || coded.value === receipt.receiptNumber?.value) return { receipt };
  return { receipt: { ...receipt, receiptNumber: coded } };
}
