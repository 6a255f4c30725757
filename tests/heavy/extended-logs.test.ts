// It changes declarations before the server loads them, so it needs modules of its own, as a heavy test has.
import { afterAll, expect, test } from 'vitest';
import { fuelLogs } from '@/resources/fuel-logs';
import { oilChanges } from '@/resources/oil-changes';
import { field } from '@/schema/field';
import { untyped } from '@server/platform/database/database';
import { openDatabase } from '@server/platform/database/dialects';
import { migrate } from '@server/platform/database/migrate';
import { addFields } from '@server/platform/database/schema-builders';
import { Refusal } from '@server/platform/refusal';
import { readSettings } from '@server/platform/settings';
import { createCompany } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { emptyStorage } from '@tests/support/storage';

Object.assign(fuelLogs.fields, { payingFleetId: field.reference('fleets', { optional: true }) });
Object.assign(oilChanges.fields, { fuelLogId: field.reference('fuel-logs', { optional: true }) });
fuelLogs.check = ({ station }) => (station === 'Closed' ? { code: 'invalid', field: 'station' } : undefined);

const storage = await emptyStorage();
afterAll(() => storage.remove());
const database = await openDatabase(readSettings(storage.settings));
await migrate(database);
await untyped(database.write)
  .transaction()
  .execute(async (db) => {
    await addFields(db, 'fuelLogs', { payingFleetId: '->fleets?' });
    await addFields(db, 'oilChanges', { fuelLogId: '->fuelLogs?' });
  });
await database.close();

const { startServer } = await import('@tests/support/server');
const { origin, services } = await startServer(storage.settings);
services.hooks = [
  ...services.hooks,
  {
    resource: fuelLogs.name,
    beforeWrite(_work, { values }) {
      if (values.station === 'Banned') throw new Refusal({ code: 'invalid', field: 'station' });
      if (values.station === 'Short') values.fuelAmount = 20;
    },
  },
];

/** Imports a fill of 40 l for each line of a station and a paying fleet, 400 km apart. */
async function importFills(company, lines: string[], options = {}) {
  const rows = lines.map((line, at) => `7,2025-03-${at + 13},${1000 + at * 400},40,50,5,${line}`);
  const file = ['Vehicle,Date,Odometer (km),Litres,Total,Tax,Station,payingFleetId', ...rows].join('\n');
  return (await sendImport(company, file, { createVehicles: true, ...options })).data;
}

test('an import stores a reference added to the log, and runs check and derive', async () => {
  const company = await createCompany(origin);
  const fleet = await company.addFleet({ fleetNumber: 'Norte' });
  const lines = ['Sur,Norte', 'Sur,', 'Sur,Nowhere', 'Closed,Norte'];
  const errors = [
    { row: 4, code: 'unknownReference', field: 'payingFleetId' },
    { row: 5, code: 'invalid', field: 'station' },
  ];
  expect(await importFills(company, lines, { dryRun: true })).toMatchObject({ errors });
  expect(await importFills(company, lines, { skipErrors: true })).toMatchObject({ imported: 2, errors });
  expect(await storedLogs(company)).toMatchObject([
    { payingFleetId: fleet.id, subtotal: 45 },
    { payingFleetId: null, subtotal: 45 },
  ]);
});

test('the figures follow what a hook refuses or changes', async () => {
  const company = await createCompany(origin);
  const lines = ['Sur,', 'Banned,', 'Sur,', 'Short,'];
  const errors = [{ row: 3, code: 'invalid', field: 'station' }];
  expect(await importFills(company, lines)).toMatchObject({ imported: 0, errors });
  expect(await storedLogs(company)).toEqual([]);

  expect(await importFills(company, lines, { skipErrors: true })).toMatchObject({ imported: 3, errors });
  const { body } = await company.api.send(
    'GET',
    `${company.base}/vehicle/fuel-log?sort=occurredAt&withTotals=true`,
  );
  expect(body.data).toMatchObject([{ distance: null }, { distance: 800 }, { distance: 400, fuelUsed: 20 }]);
  expect(body.totals).toMatchObject({ logs: 3, fuelBought: 100 });
});

test('an import is not undone while another record refers to one of its logs', async () => {
  const company = await createCompany(origin);
  const { api, base } = company;
  const { id } = await importFills(company, ['Sur,', 'Sur,']);
  const logs = await storedLogs(company);
  const oilChange = await api.post(`${base}/oil-change`, {
    ...{ vehicleId: logs[0].vehicleId, fuelLogId: logs[0].id },
    ...{ changedOn: '2025-03-13', mileage: 1000, oilType: '5W-30', intervalMonths: 6 },
  });
  const refused = await api.send('DELETE', `${base}/import/${id}`);
  expect(refused).toMatchObject({ status: 409, body: { code: 'importInUse', params: { logs: 1 } } });
  expect(await storedLogs(company)).toEqual(logs);

  await api.delete(`${base}/oil-change/${oilChange.id}`);
  expect(await api.delete(`${base}/import/${id}`)).toEqual({ removed: 2 });
});
