import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { up } from '@server/migrations/0018-original-rows';
import { untyped } from '@server/platform/database/database';
import { createCompany, type Company } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();

const LOGS = `Plate,Date,Odometer (km),Litres,Total
ABC-1,2025-03-01,1000,40,50
ABC-1,2025-03-08,1400,41,51
ABC-1,2025-03-15,1800,42,52
XYZ-2,2025-03-01,1000,40,50`;

/** Leaves the data as the first release had it, and migrates it. */
async function asFirstRelease() {
  const { write } = server.services.database;
  await sql`drop index "fuelLogs_originalEntry_index"`.execute(write);
  await sql`drop table "importedRows"`.execute(write);
  for (const column of ['originalEntry', 'originalVehicleId', 'originalVehicleName', 'mileageBefore'])
    await write.schema.alterTable('fuelLogs').dropColumn(column).execute();
  await up(untyped(write));
}

async function countsOf(company: Company, file: string | Uint8Array, path = 'fuel-logs') {
  const { data } = await sendImport(
    company,
    file,
    path === 'fuel-logs' ? { createVehicles: true } : {},
    path,
  );
  return { imported: data.imported, duplicates: data.duplicates, rejected: data.rejected };
}

const nothingNew = (duplicates: number) => ({ imported: 0, duplicates, rejected: 0 });

async function withLogs() {
  const company = await createCompany(server.origin);
  await countsOf(company, LOGS);
  const [van] = await company.api.get(`${company.base}/vehicle?q=ABC`);
  const logs = await storedLogs(company, `&vehicleId=${van.id}`);
  const correct = (at: number, fields: object) =>
    company.api.put(`${company.base}/vehicle/fuel-log/${logs[at].id}`, { ...fields, reason: 'Typo' });
  return { ...company, van, logs, correct };
}

describe.each([
  ['this release', async () => {}],
  ['the first release', asFirstRelease],
])('a file that was imported by %s', (_release, age) => {
  test('does not bring back logs that were corrected or voided', async () => {
    const company = await withLogs();
    await company.correct(0, { occurredAt: '2025-02-27T10:00:00Z' });
    await company.correct(1, { mileage: 1450 });
    await company.correct(1, { mileage: 1460, fuelAmount: 41.5 });
    const verdict = { status: 'void', reason: 'Not ours' };
    await company.api.post(`${company.base}/vehicle/fuel-log/${company.logs[2].id}/review`, verdict);
    await age();
    expect(await countsOf(company, LOGS)).toEqual(nothingNew(4));
    // The same figures are another fill on another vehicle, and so is another day's.
    const more = `${LOGS}\nXYZ-2,2025-03-08,1400,41,51\nABC-1,2025-03-22,2200,42,52`;
    expect(await countsOf(company, more)).toEqual({ imported: 2, duplicates: 4, rejected: 0 });
  });

  test('does not double the logs of a vehicle that was archived, renamed or replaced', async () => {
    const company = await withLogs();
    const { api, base, van } = company;
    const [truck] = await api.get(`${base}/vehicle?q=XYZ`);
    await company.correct(1, { mileage: 1450 });
    await api.send('DELETE', `${base}/vehicle/${van.id}`);
    await api.put(`${base}/vehicle/${truck.id}`, { plateNumber: 'XYZ-3', vehicleNumber: '3' });
    await age();
    expect(await countsOf(company, LOGS)).toEqual(nothingNew(4));
    expect(await api.get(`${base}/vehicle`)).toHaveLength(1);
    await company.addVehicle({ plateNumber: 'ABC-1' });
    expect(await countsOf(company, LOGS)).toEqual(nothingNew(4));
  });

  test('does not bring back a log that is then moved to another vehicle', async () => {
    const company = await withLogs();
    const [truck] = await company.api.get(`${company.base}/vehicle?q=XYZ`);
    await age();
    expect(await company.correct(1, { vehicleId: truck.id })).toMatchObject({ vehicleId: truck.id });
    expect(await countsOf(company, LOGS)).toEqual(nothingNew(4));
  });

  test('is known after the business changes its time zone', async () => {
    const company = await withLogs();
    await company.correct(1, { mileage: 1450 });
    await company.api.put(company.base, { timeZone: 'Asia/Tokyo' });
    await age();
    expect(await countsOf(company, LOGS)).toEqual(nothingNew(4));
  });

  test('does not bring back vehicles or tires that were edited or archived, but does deleted ones', async () => {
    const company = await createCompany(server.origin);
    const { api, base } = company;
    const vehicles = 'Plate,Number,Brand\nAAA-1,1,Hino\nBBB-2,2,Kia\nCCC-3,3,Fiat';
    const tires = 'Vehicle,Brand,Position,Fitted on,Mileage when fitted (km)\nBBB-2,Kumho,1,2025-03-20,10';
    await countsOf(company, vehicles, 'vehicles');
    await countsOf(company, tires, 'tires');
    const [edited, archived, deleted] = await api.get(`${base}/vehicle`);
    const [tire] = await api.get(`${base}/tire`);
    await api.put(`${base}/tire/${tire.id}`, { brand: 'Kumho Solus', fittedMileage: 12 });
    await api.put(`${base}/vehicle/${edited.id}`, { plateNumber: 'AAA-9' });
    await age();
    expect(await countsOf(company, tires, 'tires')).toEqual(nothingNew(1));
    for (const { id } of [archived, deleted]) await api.send('DELETE', `${base}/vehicle/${id}`);
    expect(await countsOf(company, vehicles, 'vehicles')).toEqual({
      imported: 1,
      duplicates: 2,
      rejected: 0,
    });
  });
});

test('oil changes are not doubled on a new vehicle with the plate of their archived one', async () => {
  const company = await createCompany(server.origin);
  const van = await company.addVehicle({ plateNumber: 'ABC-1' });
  const file = 'Vehicle,Changed on,Mileage (km),Oil type\nABC-1,2025-03-20,10,5W-30';
  expect(await countsOf(company, file, 'oil-changes')).toMatchObject({ imported: 1 });
  await company.api.send('DELETE', `${company.base}/vehicle/${van.id}`);
  expect(await countsOf(company, file, 'oil-changes')).toEqual(nothingNew(1));
  await company.addVehicle({ plateNumber: 'ABC-1' });
  expect(await countsOf(company, file, 'oil-changes')).toEqual(nothingNew(1));
});

test('an export does not bring back a typed log that was corrected after it', async () => {
  const company = await createCompany(server.origin);
  const log = await company.addFill(await company.addVehicle(), 11_000, 40);
  const { bytes } = await company.api.send('GET', `${company.base}/export/fuel-logs`);
  await company.api.put(`${company.base}/vehicle/fuel-log/${log.id}`, { mileage: 11_100, reason: 'Typo' });
  expect(await countsOf(company, new Uint8Array(bytes))).toEqual(nothingNew(1));
});

test('a file whose import was undone is imported again', async () => {
  const company = await withLogs();
  await company.correct(1, { mileage: 1450 });
  await company.api.send('DELETE', `${company.base}/import/${company.logs[0].importId}`);
  expect(await countsOf(company, LOGS)).toEqual({ imported: 4, duplicates: 0, rejected: 0 });
});

test('a warning names every row that has its value', async () => {
  const company = await createCompany(server.origin);
  const drivers = ['Driver', 'Nadie', 'Otro', 'Nadie', 'Nadie'];
  const file = LOGS.split('\n').map((line, at) => `${line},${drivers[at]}`);
  const { data } = await sendImport(company, file.join('\n'), { createVehicles: true, dryRun: true });
  expect(data.warnings).toMatchObject([
    { value: 'Nadie', row: 2, rows: [2, 4, 5], rowCount: 3 },
    { value: 'Otro', row: 3, rows: [3], rowCount: 1 },
  ]);
});
