import { expect, test } from 'vitest';
import { createCompany, createStaffedCompany, logIn, PASSWORD, unique } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();

test('vehicles are matched to their fleet and operators by label, and are not added twice', async () => {
  const company = await createStaffedCompany(server.origin);
  const header = 'Placa;Número;Capacidad del tanque (gal);Combustible;Flota;Operadores;Año';
  const file = `${header}\nGSA-1;'=1;10;Diésel;${company.fleet.fleetNumber};omar leon;2020\n;2;;;;;`;
  expect((await sendImport(company, file, { dryRun: true }, 'vehicles')).data).toMatchObject({
    id: null,
    imported: 2,
  });
  expect((await sendImport(company, file, {}, 'vehicles')).data).toMatchObject({
    imported: 2,
    duplicates: 0,
  });
  expect(await company.api.get(`${company.base}/vehicle?q=GSA-1`)).toMatchObject([
    {
      vehicleNumber: '=1',
      fuelTankCapacity: 37.854,
      fuelType: 'diesel',
      fleetId: company.fleet.id,
      operatorIds: [company.operator.id],
      incomplete: true,
    },
  ]);
  expect((await sendImport(company, file, {}, 'vehicles')).data).toMatchObject({
    imported: 0,
    duplicates: 2,
  });

  const faulty = `${header}\nOK-1;3;;;;;\ngsa 1;4;;;;;\nB-1;5;;;Nowhere;;\nB-2;6;;;;Sara Paz;\nB-3;7;;;;;1850\nB-4;8;;Coal;;;`;
  const { status, data } = await sendImport(company, faulty, {}, 'vehicles');
  expect(status).toBe(400);
  expect(data.errors).toMatchObject([
    { row: 3, column: 'Placa', code: 'duplicate' },
    { row: 4, column: 'Flota', code: 'unknownReference' },
    { row: 5, column: 'Operadores', code: 'unknownReference' },
    { row: 6, column: 'Año', code: 'invalidYear' },
    { row: 7, column: 'Combustible', code: 'unknownWord' },
  ]);
  expect(await company.api.get(`${company.base}/vehicle?q=OK-1`)).toEqual([]);
  expect((await sendImport(company, faulty, { skipErrors: true }, 'vehicles')).data).toMatchObject({
    imported: 1,
    skipped: 5,
  });
});

test('an office’s own words for a role and a driver need no mapping', async () => {
  const company = await createCompany(server.origin);
  await sendImport(company, `Nombre,Usuario,Cargo\nIván Coro,${unique('ivan')},Chofer`, {}, 'users');
  await sendImport(company, 'Placa,Unidad,Chofer\nGSA-1,1,Iván Coro', {}, 'vehicles');
  const [driver] = await company.api.get(`${company.base}/user?role=3`);
  expect(await company.api.get(`${company.base}/vehicle`)).toMatchObject([{ operatorIds: [driver.id] }]);
});

test("a file past the plan's limit adds nothing, even with skipErrors", async () => {
  const company = await createCompany(server.origin, { plan: 'free' });
  const { status, body } = await sendImport(
    company,
    'Fleet number\nNorth\nTotal\nSouth',
    { skipErrors: true },
    'fleets',
  );
  expect([status, body.code]).toEqual([403, 'planLimit']);
  expect(await company.api.get(`${company.base}/vehicle/fleet`)).toEqual([]);
});

test('a user gets no password from the file, but a link to choose one', async () => {
  const company = await createCompany(server.origin);
  const username = unique('driver');
  const file = `Name,Username,Role,Password\nLuis Vera,${username},Operator,${PASSWORD}\nTaken,${company.owner.username},Supervisor,`;
  const { data } = await sendImport(company, file, { skipErrors: true }, 'users');
  expect(data).toMatchObject({ imported: 1, errors: [{ row: 3, column: 'Username', code: 'duplicate' }] });
  await expect(logIn(server.origin, username)).rejects.toThrow('wrongCredentials');

  const token = new URL(data.passwordLinks[0].url).search.slice(1);
  await server.anonymous.post('/auth/reset-password', { token, newPassword: 'chosen by Luis 1' });
  expect((await logIn(server.origin, username, 'chosen by Luis 1')).username).toBe(username);
  expect(await company.api.refusal('DELETE', `${company.base}/import/${data.id}`)).toEqual([
    400,
    'cannotUndoImport',
  ]);
});

test('oil changes go on the vehicle that the option names', async () => {
  const company = await createCompany(server.origin);
  const { id: vehicleId } = await company.addVehicle();
  const file = 'Date,Odometer (mi),Oil type\n"Mar 4, 2025",1000,5W-30';
  expect((await sendImport(company, file, {}, 'oil-changes')).body).toMatchObject({
    code: 'missingColumn',
    field: 'vehicleId',
  });
  await sendImport(company, file, { vehicleId }, 'oil-changes');
  expect(await company.api.get(`${company.base}/oil-change`)).toMatchObject([
    { vehicleId, changedOn: '2025-03-04', mileage: 1609.344, oilType: '5W-30' },
  ]);
});
