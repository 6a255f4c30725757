import type { ServerModule } from '@server/crud/module';
import { publicRoute } from '@server/platform/http/route';
import { describeApi } from './document';
import { referenceRoutes } from './reference-page';

/** Made at the first request, so that a server which nobody asks starts no slower. */
let document: string | undefined;

const documentRoute = publicRoute({
  method: 'GET',
  path: '/openapi.json',
  summary: 'Read this reference as an OpenAPI 3.1 document',
  produces: 'application/json',
  async handle({ services, reply }) {
    document ??= JSON.stringify(describeApi(services.routes));
    return reply.type('application/json').send(document);
  },
});

export const serverModule = { routes: [documentRoute, ...referenceRoutes] } satisfies ServerModule;
