import * as z from 'zod';
import { findResource } from '@/resources/registry';
import { KEY_DAYS } from '@server/platform/http/idempotency';
import { isIdParameter, type Route } from '@server/platform/http/route';
import { tokenAccessFor } from '@server/platform/http/token-reach';
import { failuresOf } from './failures';
import { pascalCase, rewrite, schemaOf, type Schema, type SharedSchemas } from './schemas';

const IN_BUSINESS = /^\/business\/:businessId(?=\/)/;
const KEPT_FILE: Schema = {
  type: 'string',
  description: 'The URL that it reads as, to keep it. A new file needs multipart.',
};
const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: `A random UUID of your own. For ${KEY_DAYS} days, the same request with it gets the first answer and creates nothing. A changed one gets 409 \`alreadySaved\`.`,
  schema: { type: 'string' },
};

function parametersOf({ path, query, idempotent }: Route): object[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string', ...(isIdParameter(name) && { format: 'uuid' }) },
  }));
  const { properties = {}, required = [] } = schemaOf(query ?? z.object({}), 'input');
  const inQuery = Object.entries(properties as Record<string, Schema>).map(
    ([name, { description, ...schema }]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      description,
      schema,
    }),
  );
  return [...inPath, ...inQuery, ...(idempotent ? [IDEMPOTENCY_KEY] : [])];
}

function requestBodyOf({ body, bodyCheckedByEngine }: Route): object | undefined {
  if (!body) return undefined;
  // The engine passes over read-only fields, so that a row can be sent back as it was read.
  const form = schemaOf(bodyCheckedByEngine ? body : body.strict(), 'input');
  const json = rewrite(form, ({ format }) => (format === 'binary' ? KEPT_FILE : undefined));
  const structured = Object.entries(form.properties ?? {}).filter(([, field]) =>
    /"type":"(array|object)"/.test(JSON.stringify(field)),
  );
  const encoding = Object.fromEntries(
    structured.map(([name]) => [name, { contentType: 'application/json' }]),
  );
  const takesFiles = JSON.stringify(form) !== JSON.stringify(json);
  return {
    required: Boolean(form.required?.length),
    content: {
      'application/json': { schema: json },
      ...(takesFiles && { 'multipart/form-data': { schema: form, encoding } }),
    },
  };
}

function successOf({ response, beside, produces }: Route, shared: SharedSchemas): Record<string, object> {
  if (response) {
    const schema = shared.answerOf(z.object({ success: z.literal(true), data: response, ...beside }));
    return { 200: { description: 'Success.', content: { 'application/json': { schema } } } };
  }
  if (!produces) return { '3XX': { description: 'A redirect.' } };
  const content = Object.fromEntries([produces].flat().map((mediaType) => [mediaType, {}]));
  return { 200: { description: 'The file.', content } };
}

function accessOf(route: Route): { security: object[]; description?: string } {
  if (route.audience === 'anyone') return { security: [] };
  const sessions = [{ sessionToken: [] }, { sessionCookie: [] }];
  const needed = tokenAccessFor(route);
  if (!needed) return { security: sessions, description: 'Needs a session. API tokens are refused.' };
  return {
    security: [{ apiToken: [] }, ...sessions],
    description: needed === 'write' ? 'An API token needs `write` access.' : undefined,
  };
}

/** The name of the route's resource, or else the first word of its path. */
export function tagOf({ resource, path }: Route): string {
  return findResource(resource ?? '')?.name ?? /[\w-]+/.exec(path.replace(IN_BUSINESS, ''))?.[0] ?? '';
}

export function operationOf(route: Route, shared: SharedSchemas): object {
  const words = route.path.replace(IN_BUSINESS, 'business').replaceAll(':', 'by-');
  return {
    operationId: route.method.toLowerCase() + pascalCase(words),
    summary: route.summary,
    tags: [tagOf(route)],
    ...accessOf(route),
    parameters: parametersOf(route),
    requestBody: requestBodyOf(route),
    responses: { ...successOf(route, shared), ...failuresOf(route) },
  };
}
