import type { FastifyRequest } from 'fastify';
import { inMegabytes, LIMITS } from '@/domain/limits';
import type { Values } from '@/schema/row';
import { Refusal } from '@server/platform/refusal';
import { codeOf } from '@server/platform/startup-error';
import { fromForm } from './from-text';
import type { Contract } from './route';

const FORM_LIMITS = { files: 8, fields: 100, fieldSize: LIMITS.jsonBytes };

async function readParts(request: FastifyRequest, fileSize: number): Promise<Values> {
  const fields = new Map<string, unknown>();
  let textBytes = 0;
  for await (const part of request.parts({ limits: { ...FORM_LIMITS, fileSize } })) {
    const field = part.fieldname;
    if (fields.has(field)) throw new Refusal({ code: 'invalid', field });
    if (part.type === 'field') {
      textBytes += String(part.value).length;
      if (part.valueTruncated || textBytes > LIMITS.jsonBytes)
        throw new Refusal({ code: 'bodyTooLarge', field });
      fields.set(field, part.value);
      continue;
    }
    const bytes = await part.toBuffer().catch((error: unknown) => {
      if (!part.file.truncated) throw error;
      throw new Refusal({ code: 'fileTooLarge', field, params: { max: inMegabytes(fileSize) } });
    });
    // A browser sends a file input that was left alone as a part with no name and no content.
    if (part.filename || bytes.length > 0)
      fields.set(field, new File([bytes as BlobPart], part.filename ?? ''));
  }
  return Object.fromEntries(fields);
}

async function readForm(request: FastifyRequest, contract: Contract): Promise<Values> {
  try {
    return fromForm(
      contract.body?.shape ?? {},
      await readParts(request, contract.fileBytes ?? LIMITS.imageBytes),
    );
  } catch (error) {
    // A client that is still sending reads the answer only once the rest has been taken off its hands.
    request.raw.unpipe().resume();
    if (error instanceof Refusal) throw error;
    throw new Refusal(/_LIMIT$|TOO_LARGE$/.test(codeOf(error)) ? 'bodyTooLarge' : 'malformedRequest');
  }
}

/** The fields of a JSON or multipart body, alike. Files are `File`s. */
export async function readBody(request: FastifyRequest, contract: Contract): Promise<Values> {
  if (request.isMultipart()) return readForm(request, contract);
  const body = request.body === undefined ? {} : request.body;
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw new Refusal('malformedRequest');
  return body as Values;
}
