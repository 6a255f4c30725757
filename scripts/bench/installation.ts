import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { send, type Answer, type Body } from './client';
import { COMPANY_FILE, type Company, type Member } from './company';
import { runScript, startServer, type Environment, type Server } from './processes';

export interface Installation {
  logs: number;
  settings: Environment;
  company: Company;
}

/** The built server, running over an installation. */
export interface Product extends Server, Installation {
  /** A path inside the business. The owner asks, unless another member is given. */
  ask(path: string, member?: Member, body?: Body): Promise<Answer>;
}

/** Generates a business of so many logs, unless the folder has it from an earlier run. */
export async function install(folder: string, logs: number, clusterUrl?: string): Promise<Installation> {
  const name = `bench_${clusterUrl ? 'postgres' : 'sqlite'}_${logs}`;
  const settings = {
    DATA_DIR: join(folder, name),
    DATABASE_URL: clusterUrl ? new URL(name, clusterUrl).href : '',
    // Its photos show nothing, and reading them would compete with whatever is being timed.
    PHOTO_READING: 'off',
  };
  const companyFile = join(settings.DATA_DIR, COMPANY_FILE);
  if (!existsSync(companyFile)) {
    console.error(`Generating ${name}.`);
    if (clusterUrl) {
      const client = new pg.Client(clusterUrl);
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
    }
    await runScript('dist/bench/generate.js', [String(logs)], settings);
  }
  return { logs, settings, company: JSON.parse(await readFile(companyFile, 'utf8')) as Company };
}

export async function withProduct(
  installation: Installation,
  use: (product: Product) => Promise<void>,
): Promise<void> {
  const { settings, company } = installation;
  // A backup that fell due would compete with whatever is being timed.
  const server = await startServer('dist/server/cli.js', ['serve'], { ...settings, DAILY_BACKUPS: '0' });
  const base = `${server.origin}/api/business/${company.businessId}`;
  await use({
    ...server,
    ...installation,
    ask: (path, member = company.owner, body = undefined) => send(base + path, member, body),
  }).finally(() => server.stop());
}
