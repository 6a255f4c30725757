import { inMegabytes, LIMITS } from '@/domain/limits';
import type { Outcome } from '@/schema/validate';
import { shrinkPhoto } from './shrink-photo';

const HEIC_HEADER = /^ftyp(hei[cxms]|hev[cx]|m[is]f1)/;

/** By its content, since phones often give a HEIC no type, or the name of a JPEG. */
export async function isHeic(file: Blob): Promise<boolean> {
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
