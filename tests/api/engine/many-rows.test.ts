import { expect, test } from 'vitest';
import { fleets } from '@/resources/fleets';
import { vehicles } from '@/resources/vehicles';
import { deleteRows } from '@server/crud/delete';
import { transact } from '@server/crud/work';
import { createRows, updateRows } from '@server/crud/write';
import { callerFor } from '@server/demo/stage';
import { newId } from '@server/platform/ids';
import { createCompany, vehicleFields } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, services } = await startServer();

async function setUp(plan?: string) {
  const company = await createCompany(origin, { plan });
  const caller = await callerFor(services, company.owner.id, company.business.id);
  const total = async (path: string) => (await company.api.send('GET', company.base + path)).body.total;
  return { ...company, total, write: (run) => transact(caller, run) };
}

const vehicleRow = (fields = {}) => ({
  id: newId(),
  values: vehicleFields({ meter: 'distance', ...fields }),
});

test('several batches are created, updated and deleted, each row with its own values and history', async () => {
  const { api, base, write, total } = await setUp();
  const ids = Array.from({ length: 1100 }, newId);
  const named = (prefix: string) => ids.map((id, at) => ({ id, values: { fleetNumber: prefix + at } }));
  await write((work) => createRows(work, fleets, named('A')));
  await write((work) => updateRows(work, fleets, named('B')));
  for (const at of [0, 499, 500, 1099]) {
    const path = `${base}/vehicle/fleet/${ids[at]}`;
    expect(await api.get(path)).toMatchObject({ fleetNumber: `B${at}`, version: 2 });
    expect(await api.get(`${path}/history`)).toMatchObject([
      { action: 'updated', changes: [{ from: `A${at}`, to: `B${at}` }] },
      { action: 'created' },
    ]);
  }

  const lastIsStale = named('C').map((row, at) => ({ ...row, version: at === 1099 ? 1 : 2 }));
  await expect(write((work) => updateRows(work, fleets, lastIsStale))).rejects.toThrow('stale');
  expect((await api.get(`${base}/vehicle/fleet/${ids[0]}`)).fleetNumber).toBe('B0');
  expect(await write((work) => deleteRows(work, fleets, ids.slice(1)))).toEqual([]);
  expect(await total('/vehicle/fleet')).toBe(1);
});

test('each row of a batch is refused for its own fault, also a value that an earlier one took', async () => {
  const { write, total, addVehicle } = await setUp();
  await addVehicle({ plateNumber: 'OLD-1' });
  const foreign = await (await createCompany(origin)).addFleet();
  const rows = [
    { plateNumber: 'NEW-1' },
    { plateNumber: 'new 1' },
    { plateNumber: 'old1' },
    { plateNumber: 'NEW-2', fleetId: foreign.id },
    { plateNumber: 'NEW-2' },
  ].map(vehicleRow);
  await expect(write((work) => createRows(work, vehicles, rows))).rejects.toThrow('invalidReference');
  expect(await total('/vehicle')).toBe(1);

  const faults = new Map();
  await write((work) => createRows(work, vehicles, rows, (id, { problem }) => faults.set(id, problem.code)));
  expect(rows.map(({ id }) => faults.get(id) ?? 'ok')).toEqual([
    'ok',
    'duplicate',
    'duplicate',
    'invalidReference',
    'ok',
  ]);
  expect(await total('/vehicle')).toBe(3);
});

test('the plan must have room for the whole batch', async () => {
  const { write, total } = await setUp('free');
  const rows = Array.from({ length: 50 }, () => vehicleRow());
  await expect(write((work) => createRows(work, vehicles, rows))).rejects.toThrow('planLimit');
  expect(await total('/vehicle')).toBe(0);
});

test('of the rows deleted together, only those with history are archived', async () => {
  const { write, total, addVehicle, addFill } = await setUp();
  const [used, unused] = [await addVehicle(), await addVehicle()];
  await addFill(used, 1000);
  expect(await write((work) => deleteRows(work, vehicles, [unused.id, used.id]))).toEqual([used.id]);
  expect([await total('/vehicle'), await total('/vehicle?archived=true')]).toEqual([0, 1]);
});
