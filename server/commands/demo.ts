import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { DEMO_LOGINS, DEMO_PASSWORD } from '@server/demo/cast';
import { readSettings, type Environment, type Settings } from '@server/platform/settings';
import { serve } from './serve';

/** The demo's logins are public, so it takes no setting that could reach real data, mail or money. */
function demoSettings(environment: Environment): Settings {
  const { HOST, PORT, PUBLIC_URL, TRUST_PROXY, LOG_LEVEL, DATA_DIR, PHOTO_READING } = environment;
  const settings = readSettings({ HOST, PORT, PUBLIC_URL, TRUST_PROXY, LOG_LEVEL, DATA_DIR, PHOTO_READING });
  return { ...settings, DATA_DIR: `${settings.DATA_DIR}-demo`, DAILY_BACKUPS: 0 };
}

/** Generated beside its folder and then moved in, so that an interrupted run is never taken for a whole one. */
async function generateOnce(settings: Settings): Promise<void> {
  if (existsSync(settings.DATA_DIR)) return;
  console.log('Generating the demo company.');
  const partial = `${settings.DATA_DIR}.partial`;
  await rm(partial, { recursive: true, force: true });
  const { generateCompany } = await import('@server/demo/generate');
  await generateCompany({ ...settings, DATA_DIR: partial });
  await rename(partial, settings.DATA_DIR);
}

export async function demo(environment: Environment, publicFolder: string): Promise<void> {
  const settings = demoSettings(environment);
  await generateOnce(settings);
  await serve(settings, publicFolder, [
    '',
    ...Object.entries(DEMO_LOGINS).map(
      ([role, username]) => `  ${role.padEnd(15)}${username} / ${DEMO_PASSWORD}`,
    ),
    '',
    'Delete that data folder for a new company, with logs up to today.',
  ]);
}
