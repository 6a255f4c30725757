import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { unique } from './company';

async function administer(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty data folder and, in a PostgreSQL run, an empty database, as settings. */
export async function emptyStorage(clusterUrl = process.env.TEST_POSTGRES_URL) {
  const folder = await mkdtemp(join(tmpdir(), 'tanqueo-test-'));
  const name = unique('test_');
  if (clusterUrl) await administer(clusterUrl, `create database ${name}`);
  return {
    settings: {
      DATA_DIR: folder,
      DATABASE_URL: clusterUrl ? new URL(name, clusterUrl).href : '',
      // Most tests save photos that show nothing, and the reader would take seconds over each.
      PHOTO_READING: 'off',
    },
    async remove() {
      await rm(folder, { recursive: true, force: true });
      if (clusterUrl) await administer(clusterUrl, `drop database ${name} with (force)`);
    },
  };
}

/** The PostgreSQL cluster that `npm run test:heavy` starts. */
export function clusterUrl() {
  const url = process.env.TEST_POSTGRES_URL;
  if (!url)
    throw new Error('This test needs PostgreSQL. Run `npm run test:heavy`, or set TEST_POSTGRES_URL.');
  return url;
}
