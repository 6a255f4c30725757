import { en } from '@locales/en';
import type { Route } from '@server/platform/http/route';
import type { Schema } from './schemas';

const FAILURES = {
  400: ['Invalid', 'The first check that the request fails.'],
  401: ['Unauthenticated', 'No valid session or API token.'],
  403: ['Forbidden', 'Beyond the role or the token (`forbidden`), or the plan (`planLimit`, `planFeature`).'],
  404: ['NotFound', "Absent, out of the caller's scope, or another business's."],
  409: [
    'Conflict',
    'A duplicate, a stale `version`, a used `Idempotency-Key`, or a row that is archived or void.',
  ],
  413: ['TooLarge', 'The body or a file is over its limit.'],
  default: ['Failure', 'Any other failure, such as 429 (see `Retry-After`), 500 or 503.'],
} as const;

export function failureSchemas(): Record<string, Schema> {
  const meanings = Object.entries(en.errors).map(
    ([code, message]) => `- \`${code}\`: ${message.replace(/\{\{(\w+).*?\}\}/g, '{$1}')}`,
  );
  return {
    ErrorCode: { type: 'string', enum: Object.keys(en.errors), description: meanings.join('\n') },
    Failure: {
      type: 'object',
      required: ['success', 'code', 'message'],
      properties: {
        success: { type: 'boolean', const: false },
        code: { $ref: '#/components/schemas/ErrorCode' },
        message: { type: 'string', description: 'In the language of `Accept-Language`; Spanish by default.' },
        field: { type: 'string', description: 'The field or parameter at fault.' },
        params: {
          type: 'object',
          additionalProperties: { anyOf: [{ type: 'string' }, { type: 'number' }] },
          description: 'The values that the message names.',
        },
        data: { description: 'A report, on the refusals that have one.' },
      },
    },
  };
}

export function failureResponses(): Record<string, object> {
  const content = { 'application/json': { schema: { $ref: '#/components/schemas/Failure' } } };
  return Object.fromEntries(
    Object.values(FAILURES).map(([name, description]) => [name, { description, content }]),
  );
}

/** The failures that a route's kind makes possible, by status. */
export function failuresOf({ audience, method, path, body, idempotent }: Route): Record<string, object> {
  const isGuarded = audience !== 'anyone';
  const isPossible: Record<string, boolean> = {
    401: isGuarded,
    403: isGuarded,
    404: path.includes(':'),
    409: idempotent ?? (isGuarded && method !== 'GET'),
    413: body !== undefined,
  };
  return Object.fromEntries(
    Object.entries(FAILURES)
      .filter(([status]) => isPossible[status] ?? true)
      .map(([status, [name]]) => [status, { $ref: `#/components/responses/${name}` }]),
  );
}
