import { execFile } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { LANGUAGES } from '@/domain/preferences';
import { createCompany } from '@tests/support/company';
import { backOffice, enter } from './back-office';
import { expect, test as base } from './fixtures';

const project = fileURLToPath(new URL('../..', import.meta.url));
const FOLDERS = ['src', 'server', 'locales', 'scripts', 'tests', 'public', 'docs'];

// Named so that they stay free whatever a fork adds. The first is the manual's example, under a name as long.
const PLAIN = 'trial-tests vehicleId:reference:vehicles date:date passed:boolean notes:text';
const EVERY_KIND = `trial-parts name:text remarks:multiline:optional stock:integer cost:quantity:money
  grade:choice:new,used seenAt:instant:optional photo:image keeperIds:links:users
  inspectionId:reference:trial-tests parentId:reference:trial-parts:optional
  type:text=spare --unique name,inspectionId --unique inspectionId,grade`;
const LATER_FIELDS = `trial-tests report:file:optional dueOn:date:optional inspectorId:reference:users:optional
  result:choice:good,poor=good fee:quantity:money=12.5 witnessIds:links:users --unique vehicleId,date`;
const REFUSALS = {
  'new:resource -- trial-parts name:text carId:reference:no-such-cars':
    'Resource "trial-parts", "carId": no resource is named "no-such-cars". Add it to the registry',
  'new:field -- tyres size:text:optional': 'No entity is named "tyres".',
  'new:field -- tires brand:text:optional': '"tires" already has a field "brand".',
  'new:field -- tires checkedOn:date': 'The rows that are stored have no "checkedOn". Add :optional',
  'new:field -- tires plies:integer=many': '"plies" cannot hold "many".',
  'new:field -- tires code:text:optional --unique code,maker': '--unique names "maker"',
};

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
  test.setTimeout(30 * 60_000);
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

  const read = (path: string) => readFile(join(copy, path), 'utf8');
  await run('git init');
  await run('git add src server locales tests');
  const changes = async () => {
    await run('git add --intent-to-add src server locales tests');
    return (await run('git diff --numstat')).split('\n').filter(Boolean);
  };

  for (const [command, message] of Object.entries(REFUSALS)) {
    await expect(run(`npm run ${command}`)).rejects.toThrow(message);
  }
  expect(await changes()).toEqual([]);

  await run(`npm run new:resource -- ${PLAIN}`);
  const added = (await changes()).map((line) => parseInt(line));
  expect(added.length).toBe(4);
  expect(added.reduce((sum, lines) => sum + lines)).toBeLessThanOrEqual(40);

  await run(`npm run new:resource -- ${EVERY_KIND}`);
  expect(await read('locales/entities/trial-parts.ts')).toContain("type: { es: 'Tipo', en: 'Type',");
  await run(`npm run new:field -- ${LATER_FIELDS}`);

  // The first release's scaffolder put an entity's words in each language's own file.
  await rm(join(copy, 'locales/entities/trial-parts.ts'));
  const labels = [...EVERY_KIND.matchAll(/\s(\w+):/g)].map(([, name]) => [name, `Part ${name}`]);
  const options = { grade: { new: 'New', used: 'Used' } };
  const words = JSON.stringify({ one: 'Part', many: 'Parts', fields: Object.fromEntries(labels), options });
  for (const path of LANGUAGES.map((language) => `locales/${language}/resources.ts`)) {
    await writeFile(join(copy, path), (await read(path)).replace(/};\n$/, `'trial-parts': ${words} };`));
  }
  await run('npm run new:field -- trial-parts shelf:choice:top,bottom:optional');

  await run('npm run typecheck');
  const report = JSON.parse(await run('npx vitest run tests/contract --reporter json -t ^trial-'));
  for (const name of ['trial-tests', 'trial-parts']) {
    const results = report.testResults[0].assertionResults.filter(
      ({ ancestorTitles }) => ancestorTitles[0] === name,
    );
    expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['passed']));
  }
  await run('npx vitest run tests/api/route-walk');
  await run('npm run build');

  const scripts = (await readdir(join(copy, 'dist/public/static/js'))).filter((file) => file.endsWith('.js'));
  const bundles = await Promise.all(scripts.map((file) => read(`dist/public/static/js/${file}`)));
  const newTire = ['Nueva llanta', 'New tire', 'Nuovo pneumatico', '新建轮胎'];
  const languages = bundles.map((text) => newTire.filter((word) => text.includes(word)).length);
  expect(languages.filter(Boolean)).toEqual([1, 1, 1, 1]);

  // The copy's own helper starts the copy's build.
  const helper = await import(pathToFileURL(join(copy, 'tests/support/server-process.ts')).href);
  const server = await helper.startServerProcess();
  try {
    const company = await createCompany(server.origin);
    const vehicle = await company.addVehicle({ plateNumber: 'GSA-1234' });
    const page = await (await newDevice({ baseURL: server.origin })).newPage();
    const { box, button, pick, panel } = backOffice(page);
    await enter(page, company, '/vehicle');
    await page.getByRole('navigation').getByRole('link', { name: 'Trial tests' }).click();
    await expect(page.getByRole('heading', { name: 'Trial tests' })).toBeVisible();
    await page.getByRole('link', { name: 'Agregar' }).first().click();
    // Until the form has loaded, the list stays, with a filter of the same name.
    await expect(page.getByRole('heading', { name: 'Agregar' })).toBeVisible();
    await pick('Vehículo', 'GSA-1234');
    await page.getByLabel(/^Fecha/).fill('2024-05-17');
    await page.getByLabel('Passed').check();
    await box('Notas').fill('Brakes are fine');
    await button('Guardar').click();
    await expect(page.getByText('Elemento creado')).toBeVisible();

    const stored = { vehicleId: vehicle.id, date: '2024-05-17', passed: true, notes: 'Brakes are fine' };
    expect(await company.api.get(`${company.base}/trial-test`)).toMatchObject([
      { ...stored, result: 'good', fee: 12.5 },
    ]);
    await page.goto(`/vehicle/${vehicle.id}`);
    await page.getByRole('tab', { name: 'Trial tests' }).click();
    await expect(panel('Trial tests')).toContainText('Brakes are fine');
  } finally {
    await server.close();
  }
});
