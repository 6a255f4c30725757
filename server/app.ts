import type { FastifyInstance } from 'fastify';
import { hooks, queuedJobs, requireDeclaredSchema, routes, warnings } from './catalog';
import { backUpBeforeMigrating } from './platform/backup/automatic-backups';
import { openDatabase } from './platform/database/dialects';
import { migrate } from './platform/database/migrate';
import { createHttp } from './platform/http/create-http';
import { registerRoute } from './platform/http/register-route';
import { serveBrowserApp } from './platform/http/serve-browser-app';
import { acceptSockets } from './platform/live/accept-sockets';
import { openLive } from './platform/live/live';
import { createMailer } from './platform/mailer';
import { openPhotoStore } from './platform/photos/photo-store';
import type { Progress } from './platform/progress';
import { JobQueue } from './platform/queue/job-queue';
import type { Clock, Services } from './platform/services';
import type { Settings } from './platform/settings';
import { Workers } from './platform/workers/workers';

export interface AppOptions {
  now?: Clock;
  /** The built browser app. Without it, only the API is served. */
  publicFolder?: string;
  /** Hears how an upgrade of the database is going. */
  progress?: Progress;
}

export interface App {
  http: FastifyInstance;
  services: Services;
}

/** Opens and migrates the database and builds the server, without listening. `http.close()` closes it all. */
export async function buildApp(
  settings: Settings,
  { now = Date.now, publicFolder, progress }: AppOptions = {},
): Promise<App> {
  const http = await createHttp(settings);
  const database = await openDatabase(settings);
  try {
    const folder = await backUpBeforeMigrating(settings, database, now(), progress);
    if (folder) http.log.info({ folder }, 'The database was backed up, and will now be migrated');
    await migrate(database, { progress });
    await requireDeclaredSchema(database.read);
    for (const warning of warnings) http.log.warn(warning);
  } catch (error) {
    await database.close();
    throw error;
  }

  const services: Services = {
    settings,
    now,
    database,
    hooks,
    routes,
    log: http.log,
    photos: openPhotoStore(settings),
    mailer: createMailer(settings, http.log),
    queue: new JobQueue(queuedJobs, () => services),
    workers: new Workers(settings, http.log),
    live: await openLive(settings, database, http.log),
  };
  for (const route of routes) registerRoute(http, services, route);
  await serveBrowserApp(http, publicFolder);
  acceptSockets(services, http.server);

  // Closing the transports, where a disconnect would say "signed out", makes browsers reconnect by themselves.
  http.addHook('preClose', async () => void services.live.io.engine.close());
  http.addHook('onClose', async () => {
    await services.queue.close();
    await services.workers.close();
    await services.live.close();
    await database.close();
  });
  return { http, services };
}
