import { expect, test } from 'vitest';
import { LANGUAGES } from '@/domain/preferences';
import { resourceNamed } from '@/resources/registry';
import { exportColumns } from '@/schema/sheet-columns';
import type { AnyRow } from '@/schema/row';
import { consumptionFields, createCompany, type Company } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();
const business = { timeZone: 'Europe/Berlin', currency: 'EUR' };

/** A history with what a sheet finds hard: both kinds, a meter change, reviews, a repeated hour, odd text. */
async function createSource() {
  const company = await createCompany(server.origin, { business });
  const { api, base, addFill } = company;
  const van = await company.addVehicle({ plateNumber: 'Ñ-001', vehicleNumber: '007', mileage: 900 });
  const truck = await company.addVehicle({
    plateNumber: '1234',
    vehicleNumber: '=8',
    fuelType: 'lpg',
  });
  await company.addFleet({ fleetNumber: 'Norte, 北', vehicleIds: [van.id] });
  const review = (log: AnyRow, status: string) =>
    api.post(`${base}/vehicle/fuel-log/${log.id}/review`, { status, reason: 'Visto' });

  await addFill(van, 1000, 40.125, {
    occurredAt: '2025-03-04T00:26:00+01:00',
    notes: '=1+1; "ñ", 加油',
    station: "'-Sur",
    receiptNumber: '0012',
  });
  await api.post(
    `${base}/vehicle/${van.id}/fuel-log`,
    await consumptionFields(1200.5, 100, 62.5, { occurredAt: '2025-04-03T12:00:00+02:00' }),
  );
  await addFill(van, 1400, 12, {
    occurredAt: '2025-05-06T12:00:00+02:00',
    fullTank: false,
    fuelGaugeFinal: 75,
    paymentType: 'card',
    tax: 1.5,
  });
  await addFill(van, 1650, 30, { occurredAt: '2025-06-05T12:00:00+02:00', notes: 'Dos\r\nlíneas' });
  await addFill(van, 250, 35, {
    occurredAt: '2025-07-08T12:00:00+02:00',
    oldMeterEnd: 1800,
    newMeterStart: 0,
  });
  await addFill(van, 700, 41, { occurredAt: '2025-10-26T02:30:00+01:00' });
  await addFill(truck, 50_000, 50, { occurredAt: '2025-03-04T08:00:00+01:00' });
  await review(await addFill(truck, 50_500, 90, { occurredAt: '2025-04-04T08:00:00+02:00' }), 'accepted');
  await review(await addFill(truck, 50_900, 45, { occurredAt: '2025-05-04T08:00:00+02:00' }), 'void');
  await addFill(truck, 51_400, 55, { occurredAt: '2025-06-04T08:00:00+02:00', missedFill: true });
  await addFill(truck, 51_900, 95, { occurredAt: '2025-07-04T08:00:00+02:00' });
  await api.post(`${base}/tire`, {
    vehicleId: van.id,
    brand: 'Ébano',
    position: '1',
    cost: 1.234,
    fittedOn: '2025-03-04',
    fittedMileage: 1000,
  });
  await api.post(`${base}/oil-change`, {
    vehicleId: truck.id,
    changedOn: '2025-04-03',
    mileage: 50_400,
    oilType: '5W-30',
    intervalMonths: 6,
  });
  return company;
}

const source = await createSource();
const EVERY_STATUS = 'status=ok&status=flagged&status=accepted&status=void';
const queryOf = (name: string) => (name === 'fuel-logs' ? EVERY_STATUS : '');

/** A resource's rows with labels for ids, and without what says how they arrived. */
async function contents({ api, base }: Company, name: string) {
  const resource = resourceNamed(name);
  const rows: AnyRow[] = await api.get(`${base}/${resource.path}?${queryOf(name)}`);
  const fields = exportColumns(resource, 1).filter(([field]) => !['source', 'importId'].includes(field));
  const named = (row: AnyRow, value: unknown): unknown =>
    Array.isArray(value) ? value.map((item) => named(row, item)) : (row.labels[String(value)] ?? value);
  // An imported log raises no missedFill flag, though it keeps the fact and its status.
  const isKept = (row: AnyRow, field: string) =>
    !row.missedFill || !['flags', 'fuelAtStake', 'moneyAtStake'].includes(field);
  return rows.map((row) =>
    Object.fromEntries(
      fields.filter(([field]) => isKept(row, field)).map(([field]) => [field, named(row, row[field])]),
    ),
  );
}

const totals = async ({ api, base }: Company) =>
  (await api.send('GET', `${base}/vehicle/fuel-log?withTotals=true`)).body.totals;

const files = ['format=xlsx', 'format=csv', 'format=csv&decimal=,'];

test.each(LANGUAGES.flatMap((language) => files.map((file) => [language, file])))(
  'export then import into an empty business gives the same rows and totals: %s, %s',
  async (language, options) => {
    await source.api.put('/account', { preferences: { language } });
    const target = await createCompany(server.origin, { business, owner: source.owner });
    const names = ['fleets', 'vehicles', 'fuel-logs', 'tires', 'oil-changes'];
    for (const name of names) {
      const { bytes } = await source.api.send(
        'GET',
        `${source.base}/export/${name}?${options}&${queryOf(name)}`,
      );
      const file = new File([new Uint8Array(bytes)], `${name}.${options.includes('xlsx') ? 'xlsx' : 'csv'}`);
      const send = () => target.api.post(`${target.base}/import/${name}`, { file });
      expect(await send()).toMatchObject({ layout: { id: 'own' }, duplicates: 0, skipped: 0 });
      expect(await send()).toMatchObject({ imported: 0 });
    }
    for (const name of names) expect(await contents(target, name)).toEqual(await contents(source, name));
    expect(await totals(target)).toEqual(await totals(source));
    expect(await totals(target)).toMatchObject({ logs: 10, fuelBought: 448.125 });
  },
);

test('periods keep their distance: that of their first log, and across a meter change on a void log', async () => {
  const from = await createCompany(server.origin, { business });
  const van = await from.addVehicle({ mileage: 900 });
  const fill = (month: number, mileage: number, fields = {}) =>
    from.addFill(van, mileage, 40, { occurredAt: `2025-0${month}-10T12:00:00Z`, ...fields });
  await fill(1, 1000);
  await fill(2, 1400);
  const changes = [await fill(3, 100, { oldMeterEnd: 1600, newMeterStart: 0 })];
  await fill(4, 350);
  changes.push(await fill(5, 5050, { oldMeterEnd: 500, newMeterStart: 5000 }));
  await fill(6, 5300, { oldMeterEnd: 5200, newMeterStart: 5250 });
  await fill(7, 5700);
  for (const { id } of changes)
    await from.api.post(`${from.base}/vehicle/fuel-log/${id}/review`, { status: 'void', reason: 'Twice' });

  const distances = async (company: Company) =>
    (await storedLogs(company)).map(({ distance }: AnyRow) => distance);
  const copy = async (to: Company, query: string) => {
    const { bytes } = await from.api.send('GET', `${from.base}/export/fuel-logs?${query}`);
    expect((await sendImport(to, new Uint8Array(bytes), { createVehicles: true })).status).toBeLessThan(300);
    return distances(to);
  };
  const all = [null, 400, 550, 400, 400];
  expect(await distances(from)).toEqual(all);
  const empty = () => createCompany(server.origin, { business, owner: from.owner });
  expect(await copy(await empty(), '')).toEqual(all);
  expect(await copy(await empty(), EVERY_STATUS)).toEqual(all);

  const to = await empty();
  expect(await copy(to, 'startDate=2025-04-01&endDate=2025-12-31')).toEqual([550, 400, 400]);
  expect(await totals(to)).toMatchObject({ distance: 1350 });
  expect(await copy(to, 'startDate=2025-02-01&endDate=2025-03-31')).toEqual([400, 550, 400, 400]);
  expect(await copy(to, '')).toEqual(all);
});
