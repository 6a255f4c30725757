import { Readable } from 'node:stream';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import type { Chunks } from './zip-stream';

export const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  zip: 'application/zip',
  pdf: 'application/pdf',
} as const;

const LONGEST_NAME_PART = 60;

export interface Download {
  /** The words of the file's name, in any script. */
  name: readonly string[];
  extension: keyof typeof MEDIA_TYPES;
  chunks: Chunks;
}

/** Letters, digits and dashes, which every system and header takes. */
export function safeName(text: string): string {
  const words = text.normalize('NFC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, LONGEST_NAME_PART).join('');
}

function disposition({ name, extension }: Download): string {
  const fileName = `${name.map(safeName).filter(Boolean).join('_')}.${extension}`;
  const ascii = fileName.normalize('NFD').replace(/[^\w.-]/g, '');
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(fileName)}`;
}

async function* yieldingBetween(chunks: Chunks): AsyncGenerator<string | Uint8Array> {
  for await (const chunk of chunks) {
    yield chunk;
    await yieldToRequests();
  }
}

/**
 * Streams a file as fast as the client takes it, and stops making it if the client leaves. A failure midway breaks
 * the connection, so that a part is never taken for the whole: check the request before calling this.
 */
export function sendFile(reply: FastifyReply, download: Download): FastifyReply {
  return reply
    .type(MEDIA_TYPES[download.extension])
    .header('content-disposition', disposition(download))
    .send(Readable.from(yieldingBetween(download.chunks), { objectMode: false }));
}
