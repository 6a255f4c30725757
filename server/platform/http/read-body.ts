import type { FastifyRequest } from 'fastify';
import { LIMITS } from '@/domain/limits';
import type { Values } from '@/schema/row';
import { Refusal } from '@server/platform/refusal';
import { fromForm } from './from-text';
import { readMultipart } from './read-multipart';
import type { Contract } from './route';

/** The fields of a JSON or multipart body, alike. Files are `File`s. */
export async function readBody(request: FastifyRequest, contract: Contract): Promise<Values> {
  if (request.method !== 'GET' && /^multipart\/form-data/i.test(request.headers['content-type'] ?? '')) {
    const fields = await readMultipart(request.raw, contract.fileBytes ?? LIMITS.imageBytes);
    return fromForm(contract.body?.shape ?? {}, fields);
  }
  const body = request.body === undefined ? {} : request.body;
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw new Refusal('malformedRequest');
  return body as Values;
}
