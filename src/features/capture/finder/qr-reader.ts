import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';
import { labelTokenOf } from '@/domain/labels';
import { decodePhoto, drawWithin } from '@/features/capture/photos/prepare-photo';

/** A code that fills the photo reads best when small, and a distant one when large. */
const PHOTO_EDGES = [1200, 3000];

// By default it would come from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } });

const detector = new BarcodeDetector({ formats: ['qr_code'] });

export interface ReadCode {
  /** Absent from a code that is no label of ours. */
  token?: string;
}

/** The codes in view, nearest the middle first: a sheet of labels shows several. */
export async function readCodes(source: HTMLVideoElement | HTMLCanvasElement): Promise<ReadCode[]> {
  const [width, height] =
    source instanceof HTMLVideoElement
      ? [source.videoWidth, source.videoHeight]
      : [source.width, source.height];
  const offCentre = (box: DOMRectReadOnly): number =>
    Math.hypot(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2);
  const codes = await detector.detect(source);
  return codes
    .sort((one, other) => offCentre(one.boundingBox) - offCentre(other.boundingBox))
    .map(({ rawValue }) => ({ token: labelTokenOf(rawValue) }));
}

/** `undefined` if the browser cannot decode the file. */
export async function readCodesInPhoto(file: Blob): Promise<ReadCode[] | undefined> {
  const picture = await decodePhoto(file);
  if (!picture) return undefined;
  try {
    for (const edge of PHOTO_EDGES) {
      const codes = await readCodes(drawWithin(picture, edge));
      if (codes.length > 0) return codes;
    }
    return [];
  } finally {
    picture.close();
  }
}
