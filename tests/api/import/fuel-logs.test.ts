import { expect, test } from 'vitest';
import { createCompany, createStaffedCompany } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';
import { connect } from '@tests/support/socket';

const server = await startServer();

const HEADER = 'Vehicle,Date,Odometer (km),Litres,Total';
const sheet = (...rows: string[]) => [HEADER, ...rows].join('\n');
const TWO_FILLS = sheet('7,2025-03-04,1400,40,50', '7,2025-03-04,1000,30,40');

test('converts units, keeps the local day, and orders two fills of one day by their mileage', async () => {
  const company = await createCompany(server.origin, {
    business: { volumeUnit: 'gal', timeZone: 'Europe/Berlin' },
  });
  await sendImport(company, `${TWO_FILLS}\n7,2025-10-22 00:26,1900,45.4609,60`, { createVehicles: true });
  expect(await storedLogs(company, '&mileage_gte=1400')).toMatchObject([
    { mileage: 1400, distance: 400, flags: [] },
    { occurredAt: '2025-10-21T22:26:00.000Z', localDate: '2025-10-22', fuelAmount: 12.009, source: 'import' },
  ]);
  expect(await company.api.get(`${company.base}/vehicle`)).toMatchObject([
    { vehicleNumber: '7', incomplete: true, mileage: 1900 },
  ]);
});

test('a dry run stores nothing, and a file sent twice, even at once, adds nothing', async () => {
  const company = await createCompany(server.origin);
  const file = `${TWO_FILLS}\n7,2025-03-04,1000,30,40`;
  expect((await sendImport(company, file, { createVehicles: true, dryRun: true })).data).toMatchObject({
    id: null,
    imported: 2,
    duplicates: 1,
    newVehicles: ['7'],
    totals: { fuelAmount: 70, totalExpense: 90, vehicles: 1 },
  });
  expect(await company.api.get(`${company.base}/vehicle`)).toEqual([]);
  const answers = await Promise.all([1, 2, 3].map(() => sendImport(company, file, { createVehicles: true })));
  expect(answers.map(({ data }) => data.imported).sort()).toEqual([0, 0, 2]);
  expect(await storedLogs(company)).toHaveLength(2);
  expect(await company.api.get(`${company.base}/vehicle`)).toHaveLength(1);
  expect(await company.api.get(`${company.base}/import`)).toMatchObject([
    { fileName: 'history.csv', imported: 2, canUndo: true },
  ]);
});

test('errors name their row and column, refuse the file unless skipped, and can be mended and sent again', async () => {
  const company = await createCompany(server.origin);
  await company.addVehicle({ vehicleNumber: '007' });
  const file = `Fills\n\n${sheet('7,2025-03-04,1000,30,40', '', '7,2025-03-05,1100,lots,40', '=9,2025-03-06,1,30,40', '7,2999-01-01,1,30,40', '7,2025-03-07,1,-3,40')}`;
  const refused = await sendImport(company, file);
  expect([refused.status, refused.body.code, refused.data.imported]).toEqual([400, 'rowsHaveErrors', 0]);
  expect(refused.data.errors).toMatchObject([
    { row: 6, column: 'Litres', code: 'notANumber', value: 'lots' },
    { row: 7, column: 'Vehicle', code: 'unknownReference' },
    { row: 8, column: 'Date', code: 'timeAhead' },
    { row: 9, column: 'Litres', code: 'mustBePositive' },
  ]);
  expect(await storedLogs(company)).toEqual([]);
  expect((await sendImport(company, file, { skipErrors: true })).data).toMatchObject({
    imported: 1,
    skipped: 4,
  });

  const rejected = (await sendImport(company, file, {}, 'fuel-logs/rejected')).bytes.toString();
  expect(rejected).toContain('7,2025-03-05,1100,lots,40,6,«Cantidad» debe ser un número.');
  expect(rejected).toContain("\n'=9,");
  expect((await sendImport(company, rejected.replace('lots', '9'), { skipErrors: true })).data).toMatchObject(
    { imported: 1, rejected: 3 },
  );
});

test("today's date is noon, although it is morning", async () => {
  server.clock.set('2030-05-06T12:00:00Z');
  const company = await createCompany(server.origin, { business: { timeZone: 'America/Guayaquil' } });
  const rows = ['7,2030-05-06,1,30,40', '7,2030-05-06 11:00,1,30,40', '7,2030-05-07,1,30,40'];
  const { data } = await sendImport(company, sheet(...rows), { createVehicles: true, skipErrors: true });
  expect(data.errors.map(({ row }: { row: number }) => row)).toEqual([3, 4]);
  expect(await storedLogs(company)).toMatchObject([{ occurredAt: '2030-05-06T17:00:00.000Z' }]);
  server.clock.set(Date.now());
});

test('matches by plate, else by number, and adds vehicles only within the plan', async () => {
  const company = await createCompany(server.origin, { plan: 'free' });
  const known = await company.addVehicle({ plateNumber: 'ABC-123', vehicleNumber: '1' });
  const file = (...vehicles: string[]) =>
    [
      'Plate,Vehicle,Date,Litres,Total',
      ...vehicles.map((vehicle, day) => `${vehicle},2025-03-0${day + 1},10,20`),
    ].join('\n');
  const fitting = ['abc 123,9', ',1', 'NEW-1,Pickup', 'new1,', 'NEW-2,Pickup'];
  const over = await sendImport(company, file(...fitting, 'NEW-3,'), { createVehicles: true });
  expect([over.status, over.body.code, await storedLogs(company)]).toEqual([403, 'planLimit', []]);
  await sendImport(company, file(...fitting), { createVehicles: true });
  const labels = (await storedLogs(company)).map(
    (log: { labels: Record<string, string>; vehicleId: string }) => log.labels[log.vehicleId],
  );
  expect(labels).toEqual(['ABC-123', 'ABC-123', 'NEW-1', 'NEW-1', 'NEW-2']);

  const stranger = await createCompany(server.origin);
  expect((await sendImport(stranger, TWO_FILLS, { vehicleId: known.id })).body.code).toBe('invalidReference');
});

test('undoing takes the logs and the untouched new vehicles, and mends the figures of the rest', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  const vehicle = await company.addVehicle({ vehicleNumber: '7' });
  await company.addFill(vehicle, 1800, 40, { occurredAt: '2025-03-10T12:00:00Z' });
  const { data } = await sendImport(company, `${TWO_FILLS}\n8,2025-03-04,1,9,9`, { createVehicles: true });
  expect((await storedLogs(company)).at(-1)).toMatchObject({ distance: 400, economy: 10 });

  expect(await api.delete(`${base}/import/${data.id}`)).toEqual({ removed: 3 });
  expect(await storedLogs(company)).toMatchObject([{ distance: null, economy: null }]);
  expect(await api.get(`${base}/vehicle`)).toMatchObject([{ id: vehicle.id, mileage: 1800 }]);
  expect(await api.get(`${base}/import`)).toMatchObject([{ canUndo: false, undoneAt: expect.any(String) }]);
  expect(await api.refusal('DELETE', `${base}/import/${data.id}`)).toEqual([404, 'cannotUndoImport']);
  expect((await sendImport(company, TWO_FILLS)).data.imported).toBe(2);
});

test('a mapping is remembered for the next file with those headers, in that business alone', async () => {
  const company = await createCompany(server.origin);
  const options = { createVehicles: true, volumeUnit: 'l' };
  const file = (day: number) => `Zeta,Cuándo,Ypsilon,Omega\n7,2025-03-${day},10,20`;
  const columns = { vehicleId: 'zeta', occurredAt: 1, fuelAmount: 'Ypsilon', totalExpense: 3 };
  expect((await sendImport(company, file(11), options)).body.code).toBe('missingColumn');
  expect((await sendImport(company, file(11), { ...options, columns: { mileage: 9 } })).body.code).toBe(
    'unknownColumn',
  );
  expect((await sendImport(company, file(11), { ...options, columns })).data).toMatchObject({
    imported: 1,
    remembered: false,
  });
  expect((await sendImport(company, file(12), options)).data).toMatchObject({
    imported: 1,
    remembered: true,
  });
  expect((await sendImport(await createCompany(server.origin), file(12), options)).body.code).toBe(
    'missingColumn',
  );
});

test('the importer hears of progress, the others only of new rows, and nobody of flags', async () => {
  const company = await createStaffedCompany(server.origin);
  const owner = await connect(server.origin, company.owner);
  const supervisor = await connect(server.origin, company.supervisor);
  await Promise.all([owner.join(company.business.id), supervisor.join(company.business.id)]);
  const yesterday = new Date(Date.now() - 86_400_000).toISOString();
  const { data } = await sendImport(company, sheet(`7,${yesterday},1,500,40`), {
    vehicleId: company.vehicle.id,
    progressId: 'mine',
  });
  expect(data.totals.flagged).toBe(1);
  expect(await supervisor.drain()).toContainEqual(
    expect.objectContaining({ resource: 'fuel-logs', type: 'created' }),
  );
  await owner.drain();
  expect(supervisor.notifications).toEqual([]);
  expect(owner.notifications.at(-1)).toMatchObject({
    code: 'importProgress',
    progressId: 'mine',
    stage: 'saving',
  });
});
