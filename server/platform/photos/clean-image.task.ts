import sharp, { type Metadata, type Sharp } from 'sharp';
import { LIMITS } from '@/domain/limits';
import { Refusal } from '@server/platform/refusal';

declare module '@server/platform/workers/workers' {
  interface Tasks {
    'clean-image': typeof task;
  }
}

interface ImageOrder {
  bytes: Uint8Array;
  /** Named in a refusal. */
  field: string;
  /** The longest side of the result, in pixels. */
  edge: number;
  /** For an image that would take long, or much memory, gives only the bytes of memory that it needs. */
  onlyIfQuick?: boolean;
  /** Takes what there is of a file that is cut short. One that will be stored must be whole. */
  mayBeCutShort?: boolean;
}

const FORMATS = ['jpeg', 'png', 'webp', 'heif'];

/** Bytes of memory to decode one image. It admits a HEIC of 50 megapixels. */
const MOST_MEMORY = 520e6;
const QUICK = { memory: 20e6, pixels: 25e6 };

sharp.cache(false);

/** Most images are shrunk a strip at a time. These are held whole, at about this many bytes a pixel. */
function bytesHeldPerPixel({ format, isProgressive, channels, depth, chromaSubsampling }: Metadata): number {
  if (format === 'heif') return 10;
  if (format === 'webp') return 4;
  if (!isProgressive) return 0;
  if (format === 'jpeg') return chromaSubsampling === '4:2:0' ? 3 : channels * 2;
  return channels * (depth === 'ushort' ? 2 : 1);
}

/** sharp reads a HEIC's header, but is built without its codec. */
async function decodeHeic(buffer: Uint8Array): Promise<Sharp> {
  const { default: decode } = await import('heic-decode');
  const { width, height, data } = await decode({ buffer });
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** Decodes an upload and writes it anew as a JPEG: upright, no larger than `edge`, and with no metadata. */
export async function task(order: ImageOrder): Promise<Uint8Array | number> {
  const { bytes, field, edge, onlyIfQuick, mayBeCutShort } = order;
  try {
    const image = sharp(bytes, { limitInputPixels: false, failOn: mayBeCutShort ? 'none' : 'error' });
    const metadata = await image.metadata();
    if (!FORMATS.includes(metadata.format)) throw new Refusal({ code: 'notAnImage', field });
    const [pixels, held] = [metadata.width * metadata.height, bytesHeldPerPixel(metadata)];
    const mostPixels = Math.min(LIMITS.imagePixels, MOST_MEMORY / held);
    if (pixels > mostPixels)
      throw new Refusal({ code: 'tooManyPixels', field, params: { max: Math.floor(mostPixels / 1e6) } });
    if (onlyIfQuick && (pixels > QUICK.pixels || pixels * held > QUICK.memory)) return pixels * held;
    return await (metadata.compression === 'hevc' ? await decodeHeic(bytes) : image.rotate())
      .resize(edge, edge, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .jpeg({ quality: 80 })
      .toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ code: 'notAnImage', field }, { cause: error });
  }
}
