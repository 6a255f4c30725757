// Writes the fixtures of the current format with the current build. Once a format is released, its fixtures stay.
import { existsSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, pump, test } from '@tests/e2e/pump';
import {
  consumptionFields,
  createStaffedCompany,
  PASSWORD,
  signUp,
  type StaffedCompany,
} from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { sriInvoice } from '@tests/support/invoices';
import { photo } from '@tests/support/photos';
import { runCommand } from '@tests/support/server-process';
import { dumpDevice } from './device-dump';
import { fixturePath, FORMATS, readAll } from './fixtures';

const FORMAT = Math.max(...FORMATS);
const MARCH = 'startDate=2025-03-01&endDate=2025-03-31';
const FEBRUARY = 'startDate=2025-02-01&endDate=2025-02-28';
const LEFT_AT_THE_PUMP = '2025-04-02T15:00:00.000Z';

const pathOf = (name: string) => fixturePath(name, FORMAT);
const writeJson = (name: string, content: unknown) =>
  writeFile(pathOf(name), `${JSON.stringify(content, null, 1)}\n`);

/** February, with the other kinds of asset and their bill. It ends closed. */
async function payFebruary(company: StaffedCompany) {
  const { api, base, addFill, addVehicle } = company;
  const on = (day: number, fields = {}) => ({
    occurredAt: `2025-02-${day}T15:00:00Z`,
    station: 'Norte',
    ...fields,
  });
  const centre = {
    resource: 'fuel-logs',
    key: 'centre',
    label: 'Centre',
    kind: 'choice',
    options: ['Costa', 'Sierra'],
  };
  await api.post(`${base}/custom-field`, centre);
  const digger = await addVehicle({ plateNumber: 'DIG-1', meter: 'hours', fuelType: 'diesel' });
  for (const day of [10, 12])
    await addFill(digger, 90 + day, 40, on(day, { paymentType: 'card', custom: { centre: 'Costa' } }));
  const electric = await addVehicle({ plateNumber: 'EV-1', fuelType: 'electric' });
  for (const day of [10, 12]) await addFill(electric, 100 * day, 40, on(day));
  const taxi = await addVehicle({
    plateNumber: 'TAXI-1',
    fuelType: 'lpg',
    secondFuelType: 'regular',
    secondTankCapacity: 40,
  });
  await addFill(taxi, 1000, 30, on(10));
  const lost = await addFill(taxi, 1400, 55, on(12, { fuelType: 'regular' }));
  await api.post(`${base}/vehicle/fuel-log/${lost.id}/review`, { status: 'loss', reason: 'Siphoned' });

  const statement = [
    'Plate,Date,Litres,Total,Card number,Station,Product',
    ...[
      [10, 50],
      [12, 58],
      [20, 50],
    ].map(([day, total]) => `DIG-1,2025-02-${day}T15:00:00Z,40,${total},700100,Norte,Diesel`),
  ];
  expect((await sendImport(company, statement.join('\n'), {}, 'charges')).data).toMatchObject({
    imported: 3,
  });
  await api.post(`${base}/import/charges`, { file: new File([sriInvoice({ plate: 'PBA1234' })], '107.xml') });
  await api.post(`${base}/period`, { month: '2025-02' });
  return [
    ...['/custom-field', '/station', '/card', '/charge', '/period', '/period/2025-02'],
    ...[`/report/reconciliation?${FEBRUARY}`, `/report/fuel?${FEBRUARY}`],
  ];
}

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
  const asked = await addFill(
    vehicle,
    1800,
    75.125,
    { ...on(16), overrideReason: 'And a can', notes: 'Bidón 油' },
    operator,
  );
  await api.post(`${base}/vehicle/fuel-log/${asked.id}/comment`, { text: 'Why 75 l?' });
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
  await api.post(`${base}/reminder`, {
    ...ofVehicle,
    kind: 'insurance',
    dueOn: '2025-06-10',
    repeatMonths: 12,
  });
  await api.post(`${base}/budget`, { amount: 900, startMonth: '2025-01', fleetId: company.fleet.id });
  await api.post(`${base}/view`, {
    resource: 'fuel-logs',
    name: 'Dear',
    sort: '-totalExpense',
    shared: true,
  });
  // Nothing that opens the fixtures deletes a station, so nothing is ever sent.
  await api.post(`${base}/webhook`, { url: 'https://erp.example/fuel', events: ['stations.deleted'] });
  await api.post(`${base}/invitation`, { login: (await signUp(origin)).username, role: 2 });
  const [label] = await api.post(`${base}/label`, { vehicleIds: [vehicle.id] });
  const { token } = await api.post(`${base}/api-token`, { name: 'Accounting', access: 'read' });
  const others = { operatorIds: [operator.id] };
  const paths = [
    ...['', '/user', '/vehicle', '/vehicle/fleet', '/tire', '/oil-change', '/import', '/invitation'],
    ...['/vehicle/fuel-log', '/vehicle/fuel-log?status=void', `/vehicle/fuel-log/${mistyped.id}/history`],
    ...[`/label/${label.token}`, `/report/fuel?${MARCH}`, `/report/dashboard?${MARCH}`],
    ...['/reminder', '/budget', '/view', '/webhook', `/vehicle/fuel-log/${asked.id}/comment`],
    ...(await payFebruary(company)),
  ].map((path) => base + path);
  return {
    ...company,
    paths,
    apiToken: token,
    askedLog: `${base}/vehicle/fuel-log/${asked.id}`,
    van: await company.addVehicle({ plateNumber: 'VAN-1', ...others }),
    bus: await company.addVehicle({ plateNumber: 'BUS-1', ...others }),
  };
}

/** Leaves on the phone a log that was refused, one that waits, an answer that waits, and a draft. */
async function fillOutbox(page: Page, { api, base, operator, van }: Awaited<ReturnType<typeof keepBooks>>) {
  const { attach, box, button, enterFill, logIn, outbox } = pump(page);
  const pick = (plate: string) => page.getByRole('button', { name: new RegExp(`^${plate}`) }).click();
  async function save(plate: string, mileage: number) {
    await pick(plate);
    await enterFill(mileage);
    await page.route('**/fuel-log/2', (route) => route.abort());
    await button('Guardar').click();
    await page.getByRole('link', { name: 'Nuevo registro' }).click();
  }
  await page.clock.setFixedTime(LEFT_AT_THE_PUMP);
  // The phone sets its clock by the server's answers.
  await page.context().route('**/api/**', async (route) => {
    const response = await route.fetch();
    const date = new Date(LEFT_AT_THE_PUMP).toUTCString();
    await route.fulfill({ response, headers: { ...response.headers(), date } });
  });
  await page.goto('/fuel/new');
  await logIn(operator);
  await save('VAN-1', 700);
  await api.put(`${base}/vehicle/${van.id}`, { operatorIds: [] });
  await page.unrouteAll();
  await page.reload();
  await expect(outbox).toContainText('Rechazado');
  await save('PBA-1234', 2200);
  await page.route('**/comment', (route) => route.abort());
  await button('Responder').click();
  await box('Tu respuesta').fill('Llené un bidón');
  await attach('Foto');
  await button('Enviar').click();
  await expect(page.getByRole('region', { name: 'Respuestas por enviar' })).toBeVisible();
  await pick('BUS-1');
  await box('Odómetro').fill('333');
  const states = async () =>
    (await dumpDevice(page, 'tanqueo')).stores.flatMap(({ records }) =>
      records.flatMap(({ value }) => (value as { state?: string }).state ?? []),
    );
  await expect.poll(async () => (await states()).sort()).toEqual(['draft', 'refused', 'waiting']);
}

test(`the fixtures of format ${FORMAT}`, async ({ server, page }) => {
  expect(existsSync(pathOf('')), 'They are written once. Add the new format to FORMATS.').toBe(false);
  const company = await keepBooks(server.origin);
  await fillOutbox(page, company);
  const outbox = await dumpDevice(page, 'tanqueo');
  const answers = await dumpDevice(page, 'tanqueo-answers');
  const { base, owner, operator, apiToken, askedLog } = company;
  const logins = { owner: owner.username, driver: operator.username, password: PASSWORD, apiToken };
  const read = await readAll(company.api, company.paths);
  // The page stays open until the server has stopped: as it closes, it would let the waiting log through.
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await server.stop();

  await mkdir(pathOf('data'), { recursive: true });
  await writeJson('outbox.json', outbox);
  await writeJson('answers.json', answers);
  await writeJson('expected.json', {
    madeAt: new Date(),
    origin: server.origin,
    base,
    logins,
    askedLog,
    ...read,
  });
  expect(await runCommand(['backup', pathOf('backup.tar.gz')], server.settings)).toMatchObject({ code: 0 });
  for (const name of ['tanqueo.sqlite', 'photos'])
    await cp(join(server.settings.DATA_DIR, name), pathOf(`data/${name}`), { recursive: true });
});
