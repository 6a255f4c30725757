import { inMegabytes, LIMITS } from '@/domain/limits';
import type { Outcome } from '@/schema/validate';

const TARGET_BYTES = 300_000;
/** Tried in turn. Quality gives way before size, since small print needs its pixels. */
const ATTEMPTS = [
  { edge: 2000, quality: 0.8 },
  { edge: 2000, quality: 0.6 },
  { edge: 1600, quality: 0.6 },
  { edge: 1600, quality: 0.45 },
  { edge: 1280, quality: 0.45 },
  { edge: 1024, quality: 0.4 },
];

/** The picture, turned as its EXIF data says, or nothing if this browser cannot decode it. */
export function decodePhoto(file: Blob): Promise<ImageBitmap | undefined> {
  return createImageBitmap(file).catch(() => undefined);
}

/** Draws a picture no larger than `edge` pixels a side, on white where it is transparent. */
export function drawWithin(picture: ImageBitmap, edge: number): HTMLCanvasElement {
  const scale = Math.min(1, edge / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory left for a canvas.');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** An upright JPEG of about 300 KB, or nothing if this browser cannot make one of the file. */
async function shrinkPhoto(file: Blob): Promise<File | undefined> {
  const picture = await decodePhoto(file);
  if (!picture) return undefined;
  try {
    let jpeg: Blob | null = null;
    for (const { edge, quality } of ATTEMPTS) {
      const canvas = drawWithin(picture, edge);
      jpeg = await new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
      if (jpeg && jpeg.size <= TARGET_BYTES) break;
    }
    return jpeg ? new File([jpeg], 'photo.jpg', { type: 'image/jpeg' }) : undefined;
  } finally {
    picture.close();
  }
}

const HEIC_HEADER = /^ftyp(hei[cxms]|hev[cx]|m[is]f1)/;

/** By its content, since phones often give a HEIC no type, or the name of a JPEG. */
async function isHeic(file: Blob): Promise<boolean> {
  return HEIC_HEADER.test(await file.slice(4, 12).text());
}

/** A photo as it is kept and sent. A HEIC that the browser cannot decode goes whole: the server can. */
export async function preparePhoto(file: File): Promise<Outcome<File>> {
  try {
    const shrunk = await shrinkPhoto(file);
    if (shrunk) return { value: shrunk };
    if (!(await isHeic(file))) return { problem: { code: 'notAnImage' } };
    if (file.size > LIMITS.imageBytes) {
      return { problem: { code: 'fileTooLarge', params: { max: inMegabytes(LIMITS.imageBytes) } } };
    }
    // A copy, because the phone may withdraw the camera's own file.
    return { value: new File([await file.arrayBuffer()], 'photo.heic', { type: 'image/heic' }) };
  } catch {
    return { problem: { code: 'notAnImage' } };
  }
}
