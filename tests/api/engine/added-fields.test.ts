import { expect, test } from 'vitest';
import { untyped } from '@server/platform/database/database';
import { addFields } from '@server/platform/database/schema-builders';
import { createCompany, createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, services } = await startServer();
const { database } = services;
const db = untyped(database.write);
const { api, base, vehicle, otherVehicle, fleet, operator } = await createStaffedCompany(origin);
const set = (id: string, values: object) =>
  db.updateTable('vehicles').set(values).where('id', '=', id).execute();

test('a migration that fails takes its added key back with it', async () => {
  const keys = await database.foreignKeys(database.write);
  const failing = db.transaction().execute(async (transaction) => {
    await addFields(transaction, 'vehicles', { tireId: '->tires?' });
    throw new Error('Stopped');
  });
  await expect(failing).rejects.toThrow('Stopped');
  expect(await database.foreignKeys(database.write)).toEqual(keys);
});

test('a reference added later has its foreign key, and the rows and their links stay', async () => {
  const columns = { spareFleetId: '->fleets?', code: 'text?', axles: 'integer' } as const;
  await db
    .transaction()
    .execute((transaction) =>
      addFields(transaction, 'vehicles', columns, { unique: ['code'], fill: { axles: 2 } }),
    );
  expect((await api.get(`${base}/vehicle/${vehicle.id}`)).operatorIds).toEqual([operator.id]);
  expect(await untyped(database.read).selectFrom('vehicles').select('axles').execute()).toEqual([
    { axles: 2 },
    { axles: 2 },
  ]);

  await set(vehicle.id, { spareFleetId: fleet.id, codeKey: 'a' });
  const foreign = await (await createCompany(origin)).addFleet();
  for (const spareFleetId of [foreign.id, crypto.randomUUID()])
    await expect(set(vehicle.id, { spareFleetId })).rejects.toThrow(/foreign key/i);
  await expect(set(otherVehicle.id, { codeKey: 'a' })).rejects.toThrow(/unique/i);
});
