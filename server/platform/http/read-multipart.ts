import type { IncomingMessage } from 'node:http';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import { inMegabytes, LIMITS } from '@/domain/limits';
import type { Values } from '@/schema/row';
import { Refusal } from '@server/platform/refusal';

const FORM_LIMITS = { files: 8, fields: 100, fieldSize: LIMITS.jsonBytes };

function parse(request: IncomingMessage, fileSize: number): Promise<Values> {
  return new Promise((resolve, reject) => {
    const parser = new Busboy({
      headers: request.headers as BusboyHeaders,
      limits: { ...FORM_LIMITS, fileSize },
    });
    const tooLarge = (): void => reject(new Refusal('bodyTooLarge'));
    const fields = new Map<string, unknown>();
    const add = (field: string, value: unknown): void => {
      if (fields.has(field)) reject(new Refusal({ code: 'invalid', field }));
      fields.set(field, value);
    };

    let textLength = 0;
    parser.on('field', (field, text, _isNameCut, isTextCut) => {
      textLength += text.length;
      if (isTextCut || textLength > LIMITS.jsonBytes) tooLarge();
      else add(field, text);
    });
    parser.on('file', (field, stream, filename) => {
      const chunks: BlobPart[] = [];
      stream.on('data', (chunk: BlobPart) => chunks.push(chunk)).on('error', reject);
      stream.on('limit', () =>
        reject(new Refusal({ code: 'fileTooLarge', field, params: { max: inMegabytes(fileSize) } })),
      );
      // A browser sends a file input that was left alone as a part with no name and no content.
      stream.on('end', () => (filename || chunks.length > 0) && add(field, new File(chunks, filename ?? '')));
    });
    parser.on('filesLimit', tooLarge).on('fieldsLimit', tooLarge).on('error', reject);
    parser.on('finish', () => resolve(Object.fromEntries(fields)));
    request.on('error', reject).pipe(parser);
  });
}

/**
 * All of a multipart form, or a refusal. It uses the parser directly, because Fastify's plugin takes a form that
 * was cut short for a whole one, and a log sent over a bad link would then be saved without its last photo.
 */
export async function readMultipart(request: IncomingMessage, fileBytes: number): Promise<Values> {
  try {
    return await parse(request, fileBytes);
  } catch (error) {
    // A client that is still sending reads the answer only once the rest has been taken off its hands.
    request.unpipe().resume();
    throw error instanceof Refusal ? error : new Refusal('malformedRequest');
  }
}
