import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import type { ServerModule } from '@server/crud/module';
import { param, publicRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { describeApi } from './document';

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Tanqueo API</title>
    <link rel="icon" href="/favicon.svg" />
    <link rel="stylesheet" href="/api/docs/swagger-ui.css" />
  </head>
  <body style="margin: 0; background: #fff">
    <main id="reference"></main>
    <script src="/api/docs/swagger-ui-bundle.js"></script>
    <script src="/api/docs/start.js"></script>
  </body>
</html>
`;

// A file of its own, since the content security policy allows no inline script.
const START = `SwaggerUIBundle({
  url: '/api/openapi.json?brief=true',
  dom_id: '#reference',
  deepLinking: true,
  docExpansion: 'none',
  validatorUrl: null,
});
`;

const MEDIA_TYPES = new Map([
  ['start.js', 'text/javascript'],
  ['swagger-ui-bundle.js', 'text/javascript'],
  ['swagger-ui.css', 'text/css'],
]);

/** Only the package's files are used. Its plugin is never loaded, so the page costs nothing until it is opened. */
function packagedFile(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('@fastify/swagger-ui')), 'static', name);
}

const page = publicRoute({
  method: 'GET',
  path: '/docs',
  summary: 'Read this reference as a page',
  produces: 'text/html',
  handle: async ({ reply }) => reply.type('text/html; charset=utf-8').send(PAGE),
});

const files = publicRoute({
  method: 'GET',
  path: '/docs/:file',
  summary: "Read one of the reference page's scripts or styles",
  produces: [...new Set(MEDIA_TYPES.values())],
  async handle(call) {
    const name = param(call, 'file');
    const mediaType = MEDIA_TYPES.get(name);
    if (!mediaType) throw new Refusal('notFound');
    return call.reply
      .type(`${mediaType}; charset=utf-8`)
      .header('cache-control', 'public, max-age=86400')
      .send(name === 'start.js' ? START : createReadStream(packagedFile(name)));
  },
});

const referenceRoutes = [page, files];

/** Made at the first request, so that a server which nobody asks starts no slower. */
const documents = new Map<boolean, string>();

/** A list has hundreds of these, which would take the page a minute to lay out. */
const FURTHER_FILTER = /\.|_(ne|gte|lte|contains|null)$/;

function withPlainFilters(key: string, value: unknown): unknown {
  if (key !== 'parameters' || !Array.isArray(value)) return value;
  return value.filter(({ name }: { name: string }) => !FURTHER_FILTER.test(name));
}

const documentRoute = publicRoute({
  method: 'GET',
  path: '/openapi.json',
  summary: 'Read this reference as an OpenAPI 3.1 document',
  query: z.object({
    brief: z
      .boolean()
      .optional()
      .describe('Leaves out the filters that have an ending or pass through a reference.'),
  }),
  produces: 'application/json',
  async handle({ services, reply, query: { brief = false } }) {
    const document =
      documents.get(brief) ??
      JSON.stringify(describeApi(services.routes), brief ? withPlainFilters : undefined);
    documents.set(brief, document);
    return reply.type('application/json').send(document);
  },
});

export const serverModule = { routes: [documentRoute, ...referenceRoutes] } satisfies ServerModule;
