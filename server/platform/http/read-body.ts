import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import type { FastifyRequest } from 'fastify';
import { MINUTE } from '@/domain/calendar';
import { inMegabytes, LIMITS } from '@/domain/limits';
import type { Values } from '@/schema/row';
import { Refusal } from '@server/platform/refusal';
import { isStorageFault } from '@server/platform/storage-fault';
import { fromForm, takesFile } from './from-text';
import type { Route } from './route';
import type { Uploads } from './uploads';

const MOST_PARTS = { files: 8, fields: 100 };

/** A form that moves nothing for this long is dropped, and its files with it. */
const STALL = 2 * MINUTE;

/**
 * Text is held in memory, so the limit is low for callers who are not signed in. What they send, such as a login, is
 * short.
 */
export function textLimit({ audience }: Route): number {
  return audience === 'anyone' ? 64 * 1024 : LIMITS.jsonBytes;
}

function parse(request: IncomingMessage, route: Route, uploads: Uploads): Promise<Values> {
  return new Promise((resolve, reject) => {
    const [fileSize, fieldSize] = [route.fileBytes ?? LIMITS.imageBytes, textLimit(route)];
    const parser = new Busboy({
      headers: request.headers as BusboyHeaders,
      limits: { ...MOST_PARTS, files: route.mostFiles ?? MOST_PARTS.files, fieldSize, fileSize },
    });
    const tooLarge = (): void => reject(new Refusal('bodyTooLarge'));
    const fields = new Map<string, unknown>();
    const add = (field: string, value: unknown): void => {
      const earlier = [fields.get(field) ?? []].flat();
      const isList = route.mostFiles !== undefined && value instanceof File && earlier[0] instanceof File;
      if (fields.has(field) && !isList) reject(new Refusal({ code: 'invalid', field }));
      fields.set(field, isList ? [...earlier, value] : value);
    };

    let textLength = 0;
    parser.on('field', (field, text, _isNameCut, isTextCut) => {
      textLength += text.length;
      if (isTextCut || textLength > fieldSize) tooLarge();
      else add(field, text);
    });
    let arrivals: Promise<unknown> = Promise.resolve();
    parser.on('file', (field, stream, filename = '') => {
      stream
        .on('error', reject)
        .on('limit', () =>
          reject(new Refusal({ code: 'fileTooLarge', field, params: { max: inMegabytes(fileSize) } })),
        );
      // A file that the route does not take is not kept. An empty one stands for it, to be refused by name.
      const arrival = takesFile(route.body?.shape ?? {}, field)
        ? uploads.receive(stream, filename)
        : finished(stream.resume()).then(() => new File([], filename));
      // Files are added in the order in which they were sent. A browser sends a file input that was left alone as a
      // part with no name and no content.
      arrivals = Promise.all([arrival, arrivals]).then(
        ([file]) => (filename || stream.bytesRead > 0) && add(field, file),
        reject,
      );
    });
    const tooMany = (): void =>
      route.mostFiles
        ? reject(new Refusal({ code: 'tooManyFiles', params: { max: route.mostFiles } }))
        : tooLarge();
    parser.on('filesLimit', tooMany).on('fieldsLimit', tooLarge).on('error', reject);
    parser.on('finish', () => void arrivals.then(() => resolve(Object.fromEntries(fields))));
    // A client may leave while it is being authorised, before anything listens.
    finished(request).catch(reject);
    request.pipe(parser);
  });
}

/**
 * All of a multipart form, or a refusal. It uses the parser directly, because Fastify's plugin takes a form that
 * was cut short for a whole one, and a log sent over a bad link would then be saved without its last photo.
 */
async function readForm(request: IncomingMessage, route: Route, uploads: Uploads): Promise<Values> {
  const stall = setTimeout(() => request.destroy(), STALL);
  try {
    const fields = parse(request, route, uploads);
    request.on('data', () => stall.refresh());
    return fromForm(route.body?.shape ?? {}, await fields);
  } catch (error) {
    // A client that is still sending reads the answer only after the rest of its body has been read.
    request.unpipe().resume();
    const isOurs = error instanceof Refusal || (isStorageFault(error) && !request.readableAborted);
    throw isOurs ? error : new Refusal('malformedRequest');
  } finally {
    clearTimeout(stall);
  }
}

/** The fields of a JSON or multipart body, alike. Files are `Upload`s. */
export async function readBody(request: FastifyRequest, route: Route, uploads: Uploads): Promise<Values> {
  if (route.ignoresBody) return {};
  if (request.method !== 'GET' && /^multipart\/form-data/i.test(request.headers['content-type'] ?? ''))
    return readForm(request.raw, route, uploads);
  const body = request.body === undefined ? {} : request.body;
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw new Refusal('malformedRequest');
  return body as Values;
}
