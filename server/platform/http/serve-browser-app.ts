import { join, sep } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '@server/platform/refusal';

/** Serves the built app, and its page for every path that the browser's router may know. */
export async function serveBrowserApp(app: FastifyInstance, folder: string | undefined): Promise<void> {
  if (folder) {
    const hashedFiles = join(folder, 'static') + sep;
    await app.register(staticFiles, {
      root: folder,
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, path) {
        const isHashed = path.startsWith(hashedFiles);
        response.setHeader('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
  app.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|static)(\/|\?|$)/.test(request.url);
    if (!folder || !isPage) throw new Refusal('notFound');
    return reply.sendFile('index.html');
  });
}
