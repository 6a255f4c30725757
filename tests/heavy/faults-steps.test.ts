import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '@server/app';
import { STEP_LEASE } from '@server/crud/steps';
import { openDatabase } from '@server/platform/database/dialects';
import { readSettings } from '@server/platform/settings';
import { createCompany, PASSWORD } from '@tests/support/company';
import { eventually } from '@tests/support/drivers';
import { expectFiguresFromNothing } from '@tests/support/figures';
import { dailyFills, sendImport } from '@tests/support/imports';
import { launch } from '@tests/support/server-process';
import { clusterUrl, emptyStorage } from '@tests/support/storage';

const PLATES = ['AAA-1', 'BBB-2', 'CCC-3', 'DDD-4', 'EEE-5', 'FFF-6', 'GGG-7', 'HHH-8'];
const DAYS = 750;
const LOGS = PLATES.length * DAYS;

test.each([
  ['SQLite', () => ''],
  ['PostgreSQL', clusterUrl],
])('on %s, a killed import leaves nothing, and a killed undo or deletion is finished', async (_, cluster) => {
  const { settings, remove } = await emptyStorage(cluster());
  let server = await launch(settings);
  const database = await openDatabase(readSettings(settings));
  onTestFinished(() => server.stop('SIGKILL').then(() => database.close().then(remove)));
  const company = await createCompany(server.origin);
  const { api, base, business } = company;
  const count = async (
    table: 'fuelLogs' | 'charges' | 'stations' | 'vehicles' | 'stagedImports' | 'businesses',
  ) => (await database.read.selectFrom(table).select('businessId').execute()).length;
  const importAll = () => sendImport(company, dailyFills(PLATES, DAYS), { createVehicles: true });

  /** Kills the server when it has stored some of the rows but not all, and starts it again on the same port. */
  async function killDuring(request: Promise<unknown>, table: 'fuelLogs' | 'charges' = 'fuelLogs') {
    const outcome = request.catch(() => 'no answer');
    await eventually(async () => expect((await count(table)) % LOGS).toBeGreaterThan(0));
    await server.stop('SIGKILL');
    expect(await outcome).toBe('no answer');
    server = await launch({ ...settings, PORT: new URL(server.origin).port });
  }
  async function finishWhatIsLeft() {
    const { http, services } = await buildApp(readSettings(settings), {
      now: () => Date.now() + STEP_LEASE,
    });
    await services.queue.drain();
    await http.close();
    // The server that was started again may have claimed the job first.
    await eventually(async () =>
      expect(await Promise.all((['fuelLogs', 'charges', 'stagedImports'] as const).map(count))).toEqual([
        0, 0, 0,
      ]),
    );
  }
  async function expectNoLogs() {
    expect((await api.send('GET', `${base}/vehicle/fuel-log`)).body).toMatchObject({ data: [], total: 0 });
    await finishWhatIsLeft();
    expect(await count('vehicles')).toBe(0);
    await expectFiguresFromNothing(database.read, business.id);
  }

  await killDuring(importAll());
  expect(await api.get(`${base}/vehicle`)).toEqual([]);
  await expectNoLogs();

  const statement = dailyFills(PLATES, DAYS)
    .replace(/^(?=Plate)/, 'Card,Station,')
    .replaceAll('\n', '\n4455,Norte,');
  await killDuring(sendImport(company, statement, { createVehicles: true }, 'charges'), 'charges');
  for (const path of ['charge', 'card', 'vehicle']) expect(await api.get(`${base}/${path}`)).toEqual([]);
  await finishWhatIsLeft();
  expect([await count('vehicles'), await count('stations')]).toEqual([0, 0]);

  const { data } = await importAll();
  expect(await expectFiguresFromNothing(database.read, business.id)).toHaveLength(LOGS);
  await killDuring(api.delete(`${base}/import/${data.id}`));
  await expectNoLogs();

  await importAll();
  await killDuring(api.send('DELETE', base, { currentPassword: PASSWORD }));
  expect(await api.get('/business')).toEqual([]);
  await finishWhatIsLeft();
  await eventually(async () => expect(await count('businesses')).toBe(0));
});
