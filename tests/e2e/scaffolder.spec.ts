import { execFile } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { createCompany } from '@tests/support/company';
import { backOffice, enter } from './back-office';
import { expect, test as base } from './fixtures';

const project = fileURLToPath(new URL('../..', import.meta.url));
const FOLDERS = ['src', 'server', 'locales', 'scripts', 'tests', 'public', 'docs'];

// Named so that they stay free whatever a fork adds.
const PLAIN = 'trial-inspections vehicleId:reference:vehicles date:date passed:boolean notes:text';
const EVERY_KIND = `trial-parts name:text remarks:multiline:optional stock:integer cost:quantity:money
  grade:choice:new,used seenAt:instant:optional photo:image keeperIds:links:users
  inspectionId:reference:trial-inspections parentId:reference:trial-parts:optional`;

const test = base.extend<{ copy: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  copy: async ({}, use) => {
    const copy = await mkdtemp(join(tmpdir(), 'tanqueo-copy-'));
    for (const entry of await readdir(project, { withFileTypes: true })) {
      const isWanted = entry.isFile() ? !/^\.(env|git)$/.test(entry.name) : FOLDERS.includes(entry.name);
      if (isWanted) await cp(join(project, entry.name), join(copy, entry.name), { recursive: true });
    }
    await symlink(join(project, 'node_modules'), join(copy, 'node_modules'), 'junction');
    await use(copy);
    await rm(copy, { recursive: true, force: true });
  },
  baseURL: undefined,
});

test('a scaffolded entity type-checks, migrates, meets the contract and takes a row in the browser @heavy', async ({
  copy,
  newDevice,
}) => {
  test.setTimeout(15 * 60_000);
  const run = (command: string) =>
    test.step(command, async () => {
      const [program, ...parts] = command.split(/\s+/);
      const options = {
        cwd: copy,
        env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined },
        shell: process.platform === 'win32',
      };
      const { stdout } = await promisify(execFile)(program, parts, options).catch((error) => {
        throw new Error(error.message + error.stdout);
      });
      return stdout;
    });

  const registry = () => readFile(join(copy, 'src/resources/registry.ts'), 'utf8');
  const untouched = await registry();
  await expect(
    run('npm run new:resource -- trial-parts name:text carId:reference:no-such-cars'),
  ).rejects.toThrow(
    'Resource "trial-parts", "carId": no resource is named "no-such-cars". Add it to the registry',
  );
  expect(await registry()).toBe(untouched);

  await run(`npm run new:resource -- ${PLAIN}`);
  await run(`npm run new:resource -- ${EVERY_KIND}`);
  await run('npm run typecheck');
  const report = JSON.parse(await run('npx vitest run tests/contract --reporter json -t ^trial-'));
  for (const name of ['trial-inspections', 'trial-parts']) {
    const results = report.testResults[0].assertionResults.filter(
      ({ ancestorTitles }) => ancestorTitles[0] === name,
    );
    expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['passed']));
  }
  await run('npm run build');

  // The copy's own helper starts the copy's build.
  const helper = await import(pathToFileURL(join(copy, 'tests/support/server-process.ts')).href);
  const server = await helper.startServerProcess();
  try {
    const company = await createCompany(server.origin);
    const vehicle = await company.addVehicle({ plateNumber: 'GSA-1234' });
    const page = await (await newDevice({ baseURL: server.origin })).newPage();
    const { box, button, pick, panel } = backOffice(page);
    await enter(page, company, '/vehicle');
    await page.getByRole('navigation').getByRole('link', { name: 'Trial inspections' }).click();
    await expect(page.getByRole('heading', { name: 'Trial inspections' })).toBeVisible();
    await page.getByRole('link', { name: 'Agregar' }).first().click();
    await pick('Vehículo', 'GSA-1234');
    await page.getByLabel(/^Date/).fill('2024-05-17');
    await page.getByLabel('Passed').check();
    await box('Notas').fill('Brakes are fine');
    await button('Guardar').click();
    await expect(page.getByText('Elemento creado')).toBeVisible();

    const stored = { vehicleId: vehicle.id, date: '2024-05-17', passed: true, notes: 'Brakes are fine' };
    expect(await company.api.get(`${company.base}/trial-inspection`)).toMatchObject([stored]);
    await page.goto(`/vehicle/${vehicle.id}`);
    await expect(panel('Trial inspections')).toContainText('Brakes are fine');
  } finally {
    await server.close();
  }
});
