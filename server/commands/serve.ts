import type { AddressInfo } from 'node:net';
import type { FastifyBaseLogger } from 'fastify';
import { buildApp, type App } from '@server/app';
import { jobs } from '@server/catalog';
import { startJobs } from '@server/platform/jobs';
import { checkPhotoStore } from '@server/platform/photos/photo-store';
import { withProgress } from '@server/platform/progress';
import { publicUrl, settingWarnings, type Settings } from '@server/platform/settings';
import { codeOf, messageOf, StartupError } from '@server/platform/startup-error';

function explainListenError(error: unknown, { HOST, PORT }: Settings): StartupError {
  const code = codeOf(error);
  if (code === 'EADDRINUSE')
    return new StartupError(`Port ${PORT} is in use. Stop what holds it, or set PORT to another.`);
  if (code === 'EACCES')
    return new StartupError(`This user may not listen on port ${PORT}. Set PORT to one above 1023.`);
  return new StartupError(`The setting HOST (${HOST}) is no address of this machine: ${messageOf(error)}.`);
}

async function listen({ http }: App, settings: Settings): Promise<void> {
  // Fastify would log the address as JSON, above the line that is meant for people.
  const { level } = http.log;
  http.log.level = 'silent';
  try {
    await http.listen({ host: settings.HOST, port: settings.PORT });
  } catch (error) {
    await http.close();
    throw explainListenError(error, settings);
  }
  http.log.level = level;
  settings.PORT = (http.server.address() as AddressInfo).port;
}

function describe(settings: Settings): string[] {
  return [
    `Tanqueo is ready at ${publicUrl(settings)}`,
    `  Data: ${settings.DATABASE_URL ? 'PostgreSQL, and files' : 'SQLite'} in ${settings.DATA_DIR}`,
    ...(settings.SMTP_URL ? [] : ['  Mail: written to the mail folder there, since SMTP_URL is not set']),
    ...(settings.PAYPHONE_TOKEN
      ? []
      : ['  Plans: no payment provider is set, so they change at once and at no charge']),
    ...settingWarnings(settings).map((warning) => `  Warning: ${warning}`),
  ];
}

/** One Ctrl-C under npm arrives twice, from the terminal and from npm. */
const SAME_SIGNAL = 500;

/** Resolves at the first SIGINT or SIGTERM. Another ends the process at once, which loses nothing that was answered. */
function untilAskedToStop(log: FastifyBaseLogger): Promise<void> {
  return new Promise((resolve) => {
    let askedAt: number | undefined;
    function stop(): void {
      if (askedAt !== undefined && Date.now() - askedAt > SAME_SIGNAL) process.exit(1);
      if (askedAt === undefined) log.info('Finishing open requests. Interrupt again to stop at once');
      askedAt ??= Date.now();
      resolve();
    }
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

/** Serves until SIGINT or SIGTERM, and then finishes the requests that are open. */
export async function serve(settings: Settings, publicFolder: string, notes: string[] = []): Promise<void> {
  const app = await withProgress((progress) => buildApp(settings, { publicFolder, progress }));
  await listen(app, settings);
  const stopJobs = startJobs(app.services, jobs);
  app.services.queue.start();
  const stopped = untilAskedToStop(app.http.log);
  console.log([...describe(settings), ...notes].join('\n'));
  // Everything but photos works without the bucket, so a fault in it is reported and the server keeps running.
  if (settings.S3_URL)
    checkPhotoStore(app.services.photos).catch((error: unknown) =>
      app.http.log.error(`Photos cannot be stored, because ${messageOf(error)}`),
    );
  await stopped;
  await stopJobs();
  await app.http.close();
}
