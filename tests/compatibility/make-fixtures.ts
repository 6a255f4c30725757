// Writes the fixtures of the current format with the current build. Once a format is released, its fixtures stay.
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { FORMAT_VERSION } from '@server/platform/backup/format';
import { expect, pump, test } from '@tests/e2e/pump';
import { consumptionFields, createStaffedCompany, PASSWORD, signUp } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { photo } from '@tests/support/photos';
import { runCommand } from '@tests/support/server-process';
import { dumpDevice } from './device-dump';
import { fixturePath, readAll } from './fixtures';

const MARCH = 'startDate=2025-03-01&endDate=2025-03-31';
const LEFT_AT_THE_PUMP = '2025-04-02T15:00:00.000Z';

const pathOf = (name: string) => fixturePath(name, FORMAT_VERSION);
const writeJson = (name: string, content: unknown) =>
  writeFile(pathOf(name), `${JSON.stringify(content, null, 1)}\n`);

/** A month of one small business, with a row of every kind. */
async function keepBooks(origin: string) {
  const company = await createStaffedCompany(origin, { business: { name: 'Ñandú 运输' } });
  const { api, base, vehicle, operator, addFill } = company;
  await api.put(base, { image: await photo() });
  await api.put(`${base}/vehicle/${vehicle.id}`, { plateNumber: 'PBA-1234' });
  const on = (day: number) => ({ occurredAt: `2025-03-${day}T15:00:00Z` });
  await addFill(vehicle, 1000, 30, on(10));
  const mistyped = await addFill(vehicle, 1440, 40, on(12));
  await api.put(`${base}/vehicle/fuel-log/${mistyped.id}`, {
    mileage: 1400,
    billImage: await photo(),
    reason: 'Typo',
  });
  await api.post(`${base}/vehicle/${vehicle.id}/fuel-log`, await consumptionFields(1550, 100, 75, on(13)));
  const twice = await addFill(vehicle, 1600, 20, on(14));
  await api.post(`${base}/vehicle/fuel-log/${twice.id}/review`, { status: 'void', reason: 'Entered twice' });
  await addFill(vehicle, 1800, 75.125, { ...on(16), overrideReason: 'And a can', notes: 'Bidón 油' });
  const history = 'Vehicle,Date,Odometer (km),Litres,Total\n7,2025-03-04,500,30,40\n7,2025-03-09,900,32,44';
  expect((await sendImport(company, history, { createVehicles: true })).data).toMatchObject({ imported: 2 });

  const ofVehicle = { vehicleId: vehicle.id };
  await api.post(`${base}/tire`, {
    ...ofVehicle,
    brand: 'General',
    position: 'Front left',
    cost: 120,
    fittedOn: '2025-03-10',
    fittedMileage: 1000,
  });
  await api.post(`${base}/oil-change`, {
    ...ofVehicle,
    changedOn: '2025-03-10',
    mileage: 1000,
    oilType: '15W-40',
    intervalDistance: 5000,
  });
  await api.post(`${base}/invitation`, { login: (await signUp(origin)).username, role: 2 });
  const [label] = await api.post(`${base}/label`, { vehicleIds: [vehicle.id] });
  const { token } = await api.post(`${base}/api-token`, { name: 'Accounting', access: 'read' });
  const others = { operatorIds: [operator.id] };
  const paths = [
    ...['', '/user', '/vehicle', '/vehicle/fleet', '/tire', '/oil-change', '/import', '/invitation'],
    ...['/vehicle/fuel-log', '/vehicle/fuel-log?status=void', `/vehicle/fuel-log/${mistyped.id}/history`],
    ...[`/label/${label.token}`, `/report/fuel?${MARCH}`, `/report/dashboard?${MARCH}`],
  ].map((path) => base + path);
  return {
    ...company,
    paths,
    apiToken: token,
    van: await company.addVehicle({ plateNumber: 'VAN-1', ...others }),
    bus: await company.addVehicle({ plateNumber: 'BUS-1', ...others }),
  };
}

/** Leaves on the phone a log that was refused, one that waits, and a draft. */
async function fillOutbox(page: Page, { api, base, operator, van }: Awaited<ReturnType<typeof keepBooks>>) {
  const { box, button, enterFill, logIn, outbox } = pump(page);
  const pick = (plate: string) => page.getByRole('button', { name: new RegExp(`^${plate}`) }).click();
  async function save(plate: string, mileage: number) {
    await pick(plate);
    await enterFill(mileage);
    await page.route('**/fuel-log/2', (route) => route.abort());
    await button('Guardar').click();
    await page.getByRole('link', { name: 'Nuevo registro' }).click();
  }
  await page.clock.setFixedTime(LEFT_AT_THE_PUMP);
  await page.goto('/fuel/new');
  await logIn(operator);
  await save('VAN-1', 700);
  await api.put(`${base}/vehicle/${van.id}`, { operatorIds: [] });
  await page.unrouteAll();
  await page.reload();
  await expect(outbox).toContainText('Rechazado');
  await save('PBA-1234', 2200);
  await pick('BUS-1');
  await box('Odómetro').fill('333');
  const states = async () =>
    (await dumpDevice(page, 'tanqueo')).stores.flatMap(({ records }) =>
      records.flatMap(({ value }) => (value as { state?: string }).state ?? []),
    );
  await expect.poll(async () => (await states()).sort()).toEqual(['draft', 'refused', 'waiting']);
}

test(`the fixtures of format ${FORMAT_VERSION}`, async ({ server, page }) => {
  const company = await keepBooks(server.origin);
  await fillOutbox(page, company);
  const outbox = await dumpDevice(page, 'tanqueo');
  await page.close();
  const { base, owner, operator, apiToken } = company;
  const logins = { owner: owner.username, driver: operator.username, password: PASSWORD, apiToken };
  const read = await readAll(company.api, company.paths);
  await server.stop();

  await rm(pathOf(''), { recursive: true, force: true });
  await mkdir(pathOf('data'), { recursive: true });
  await writeJson('outbox.json', outbox);
  await writeJson('expected.json', { madeAt: new Date(), origin: server.origin, base, logins, ...read });
  expect(await runCommand(['backup', pathOf('backup.tar.gz')], server.settings)).toMatchObject({ code: 0 });
  for (const name of ['tanqueo.sqlite', 'photos'])
    await cp(join(server.settings.DATA_DIR, name), pathOf(`data/${name}`), { recursive: true });
});
