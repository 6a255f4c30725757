import { execFile } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import ts from 'typescript';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { DEMO_LOGINS, DEMO_PASSWORD } from '@server/demo/cast';
import { logIn, vehicleFields } from '@tests/support/company';
import { drawPanel } from '@tests/support/drawn-photos';
import { launch } from '@tests/support/server-process';

const project = fileURLToPath(new URL('../..', import.meta.url));
const folder = await mkdtemp(join(tmpdir(), 'tanqueo-package-'));
const installed = join(folder, 'package');
afterAll(() => rm(folder, { recursive: true, force: true }));

const run = (cwd: string, program: string, ...parts: string[]) =>
  promisify(execFile)(program, parts, { cwd, shell: process.platform === 'win32' });

const manifest = async () => JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'));

// The tarball with its runtime dependencies alone, at their locked versions. SQLite is not compiled again.
beforeAll(async () => {
  await run(project, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  await run(folder, 'tar', '-xzf', (await readdir(folder))[0]);
  await cp(join(project, 'package-lock.json'), join(installed, 'package-lock.json'));
  await run(installed, 'npm', 'ci', '--omit=dev', '--ignore-scripts', '--prefer-offline', '--no-audit');
  const binary = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
  await cp(join(project, binary), join(installed, binary));
}, 300_000);

test('every package that the server imports, however late, is a runtime dependency', async () => {
  const server = join(installed, 'dist/server');
  const imported = new Set<string>();
  for (const file of (await readdir(server, { recursive: true })).filter((name) => name.endsWith('.js'))) {
    const { importedFiles } = ts.preProcessFile(await readFile(join(server, file), 'utf8'), true, true);
    for (const { fileName } of importedFiles)
      if (!fileName.startsWith('.') && !isBuiltin(fileName))
        imported.add(/^(@[^/]+\/)?[^/]+/.exec(fileName)[0]);
  }
  const { dependencies } = await manifest();
  expect([...imported]).toEqual(expect.arrayContaining(['fastify', 'pg']));
  expect([...imported].filter((name) => !dependencies[name])).toEqual([]);
});

test('the packed command serves the demo: every file of the app, the reference, reports, and a photo read', async () => {
  const program = join(installed, (await manifest()).bin.tanqueo);
  const demo = await launch({ DATA_DIR: join(folder, 'data') }, 'demo', program);
  onTestFinished(async () => void (await demo.stop()));

  const built = join(project, 'dist/public');
  const files = (await readdir(built, { recursive: true })).filter((name) => /\.(?!br$|gz$)\w+$/.test(name));
  expect(files).toContain('index.html');
  for (const file of files) {
    const served = Buffer.from(await (await fetch(new URL(file, demo.origin))).arrayBuffer());
    expect(served.equals(await readFile(join(built, file))), file).toBe(true);
  }

  // The first two read styles and fonts from other packages' folders.
  const { api } = await logIn(demo.origin, DEMO_LOGINS.Administrator, DEMO_PASSWORD);
  const [{ id }] = await api.get('/business');
  const [startDate, endDate] = [3, 0].map((days) =>
    new Date(Date.now() - days * DAY).toISOString().slice(0, 10),
  );
  const starts = {
    '/docs/swagger-ui.css': '.swagger-ui',
    [`/business/${id}/report/fuel/pdf?${new URLSearchParams({ startDate, endDate })}`]: '%PDF',
    [`/business/${id}/export/vehicles?format=xlsx`]: 'PK',
  };
  for (const [path, start] of Object.entries(starts))
    expect((await api.send('GET', path)).bytes.toString('latin1', 0, 200)).toContain(start);

  const vehicle = await api.post(`/business/${id}/vehicle`, vehicleFields({ mileage: 48_000 }));
  const panelImage = new File([await drawPanel({ mileage: 48_210 })], 'panel.jpg');
  const reading = await api.post(`/business/${id}/vehicle/${vehicle.id}/reading`, { panelImage });
  expect(reading.mileage).toBe(48_210);
});
