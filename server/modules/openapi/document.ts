import { resources } from '@/resources/registry';
import { SESSION_COOKIE } from '@server/platform/accounts/credential';
import type { Route } from '@server/platform/http/route';
import { failureResponses, failureSchemas } from './failures';
import { operationOf, tagOf } from './operation';
import { sharedSchemas } from './schemas';

/** Of the API's contract, which changes less often than the product. */
const API_VERSION = '1.1.0';

const INTRODUCTION = `Send an API token as \`Authorization: Bearer …\`. An administrator makes one on the business's page.

- Success is \`{success: true, data}\`, and a list adds \`total\`. Failure is \`{success: false, code, message, field}\`.
- Quantities are in the business's units, with at most 3 decimals. A figure that cannot be computed is \`null\`.
- Instants are ISO 8601. \`startDate\` and \`endDate\` are days in the business's zone, both included.
- Lists take \`page\`, \`pageSize\`, \`sort\`, \`q\` and filters. A repeated filter matches any of its values.
- A filter may end in \`_ne\`, \`_gte\`, \`_lte\`, \`_contains\` or \`_null\`, or pass through a reference, as \`vehicleId.brand\` does. \`/api/openapi.json\` lists them all.
- Writes take JSON, or multipart when they carry files. In a PUT an absent field is kept, and \`null\` clears it.`;

const SECURITY_SCHEMES = {
  apiToken: { type: 'http', scheme: 'bearer', description: 'An API token: `tanqueo_…`.' },
  sessionToken: { type: 'http', scheme: 'bearer', description: 'The `token` of `POST /auth/login`.' },
  sessionCookie: {
    type: 'apiKey',
    in: 'cookie',
    name: SESSION_COOKIE,
    description: "The app's own session.",
  },
};

/** The OpenAPI 3.1 document of these routes, from the contracts that validate their requests. */
export function describeApi(routes: readonly Route[]): object {
  const shared = sharedSchemas();
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route, shared) };
  }
  const tags = new Set([...resources.map(({ name }) => name), ...routes.map(tagOf).sort()]);
  return {
    openapi: '3.1.0',
    info: { title: 'Tanqueo API', version: API_VERSION, description: INTRODUCTION },
    servers: [{ url: '/api' }],
    tags: [...tags].map((name) => ({ name })),
    paths,
    components: {
      schemas: { ...shared.schemas, ...failureSchemas() },
      responses: failureResponses(),
      securitySchemes: SECURITY_SCHEMES,
    },
  };
}
