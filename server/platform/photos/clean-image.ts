import type { Sharp } from 'sharp';
import { LIMITS } from '@/domain/limits';
import { Refusal } from '@server/platform/refusal';

const FORMATS = ['jpeg', 'png', 'webp', 'heif'];

function checkPixels({ width, height }: { width: number; height: number }, field: string): void {
  if (width * height > LIMITS.imagePixels) {
    throw new Refusal({ code: 'tooManyPixels', field, params: { max: LIMITS.imagePixels / 1e6 } });
  }
}

async function decode(bytes: Buffer, field: string): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const image = sharp(bytes, { limitInputPixels: false, failOn: 'error' });
  const metadata = await image.metadata();
  if (!FORMATS.includes(metadata.format)) throw new Refusal({ code: 'notAnImage', field });
  checkPixels(metadata, field);
  if (metadata.compression !== 'hevc') return image.rotate();

  // sharp reads a HEIC's header, but is built without its codec.
  const { default: decodeHeic } = await import('heic-decode');
  const { width, height, data } = await decodeHeic({ buffer: bytes });
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** Decodes an upload and writes it anew: upright, no larger than `edge` pixels a side, and with no metadata. */
export async function cleanImage(bytes: Buffer, field: string, edge: number): Promise<Buffer> {
  try {
    const image = await decode(bytes, field);
    return await image
      .resize(edge, edge, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .jpeg({ quality: 80 })
      .toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ code: 'notAnImage', field }, { cause: error });
  }
}
