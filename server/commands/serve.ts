import type { AddressInfo } from 'node:net';
import { buildApp, type App } from '@server/app';
import { jobs } from '@server/catalog';
import { startJobs } from '@server/platform/jobs';
import { publicUrl, type Settings } from '@server/platform/settings';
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
  ];
}

/** Serves until SIGINT or SIGTERM, and then finishes the requests that are open. */
export async function serve(settings: Settings, publicFolder: string, notes: string[] = []): Promise<void> {
  const app = await buildApp(settings, { publicFolder });
  await listen(app, settings);
  const stopJobs = startJobs(app.services, jobs);
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log([...describe(settings), ...notes].join('\n'));
  await stopped;
  await stopJobs();
  await app.http.close();
}
