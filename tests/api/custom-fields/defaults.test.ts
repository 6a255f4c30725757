import { expect, test } from 'vitest';
import { DAY, HOUR } from '@/domain/calendar';
import { createStaffedCompany, logIn } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';
import { addField, CENTRES } from './fields';

const server = await startServer();
const ago = (time: number) => new Date(server.clock.now() - time).toISOString();

/** A vehicle that was in Sales from five days ago, and has been in Works for two. */
async function movedVehicle() {
  const company = await createStaffedCompany(server.origin);
  const { api, base, vehicle } = company;
  const field = await addField(company, 'vehicles');
  await addField(company, 'fuel-logs');
  const assign = (cost_centre: string, { id } = vehicle) =>
    api.put(`${base}/vehicle/${id}`, { custom: { cost_centre } });
  async function wait(time: number) {
    server.clock.advance(time);
    for (const { api, username } of [company.owner, company.operator])
      Object.assign(api.headers, (await logIn(server.origin, username)).api.headers);
  }
  // A slip, mended at once.
  await assign('A+');
  await assign('Sales');
  await wait(3 * DAY);
  await assign('Works');
  await wait(2 * DAY);
  return { ...company, field, assign };
}

test("a log takes its vehicle's value at its own time, unless it gives one or none", async () => {
  const company = await movedVehicle();
  const { vehicle, operator } = company;
  let mileage = 0;
  const centreOf = async (fields, by = operator) =>
    (await company.addFill(vehicle, (mileage += 300), 40, fields, by)).custom.cost_centre;
  expect(await centreOf({ occurredAt: ago(30 * DAY) }, company.owner)).toBe('Sales');
  expect(await centreOf({ occurredAt: ago(2 * DAY + HOUR), queued: true })).toBe('Sales');
  expect(await centreOf({ occurredAt: ago(2 * DAY - HOUR), queued: true })).toBe('Works');
  expect(await centreOf({})).toBe('Works');
  expect(await centreOf({ custom: { cost_centre: 'A-' } })).toBe('A-');
  expect(await centreOf({ custom: { cost_centre: null } })).toBeUndefined();
  await company.assign('N/A');
  const centres = (await storedLogs(company)).map(({ custom }) => custom.cost_centre);
  expect(centres).toEqual(['Sales', 'Sales', 'Works', 'Works', 'A-', undefined]);
});

test('so do the logs of a file, and those that are made from charges', async () => {
  const company = await movedVehicle();
  const { api, base, vehicle } = company;
  const rows = [
    [4, ''],
    [3, 'works'],
    [1, ''],
  ].map(([days, centre], at) =>
    [vehicle.plateNumber, ago(Number(days) * DAY), 1000 + at * 300, 30, 60, centre].join(),
  );
  const file = ['Plate,Date,Odometer (km),Litres,Total cost,COST CENTRE', ...rows].join('\n');
  expect((await sendImport(company, file)).data).toMatchObject({ imported: 3, errors: [] });
  const charge = await api.post(`${base}/charge`, {
    kind: 'fuel',
    vehicleId: vehicle.id,
    occurredAt: ago(20 * DAY),
    fuelAmount: 10,
    fuelType: 'diesel',
    total: 21,
  });
  await api.post(`${base}/charge/${charge.id}/log`, {});
  const centres = (await storedLogs(company)).map(({ custom }) => custom.cost_centre);
  expect(centres).toEqual(['Sales', 'Sales', 'Works', 'Works']);
});

test('a log that is moved, in time or to another vehicle, takes the new default unless its value was chosen', async () => {
  const company = await movedVehicle();
  const { api, base, vehicle, otherVehicle } = company;
  await company.assign('N/A', otherVehicle);
  const correct = async ({ id }, fields) =>
    (await api.put(`${base}/vehicle/fuel-log/${id}`, { ...fields, reason: 'Mistake' })).custom.cost_centre;
  const plain = await company.addFill(vehicle, 1000, 40, { occurredAt: ago(DAY) });
  const chosen = await company.addFill(vehicle, 1300, 30, {
    occurredAt: ago(HOUR),
    custom: { cost_centre: 'A-' },
  });
  expect(await correct(plain, { occurredAt: ago(3 * DAY) })).toBe('Sales');
  expect(await correct(plain, { vehicleId: otherVehicle.id })).toBe('N/A');
  expect(await correct(chosen, { vehicleId: otherVehicle.id })).toBe('A-');
  const [entry] = await api.get(`${base}/vehicle/fuel-log/${plain.id}/history`);
  expect(entry.changes).toContainEqual({ field: 'custom.cost_centre', from: 'Sales', to: 'N/A' });
});

test("the options of a log's field follow those of the vehicle's", async () => {
  const company = await movedVehicle();
  const { api, base, vehicle, field } = company;
  const options = [...CENTRES.filter((centre) => centre !== 'Works'), 'Hire'];
  await api.put(`${base}/custom-field/${field.id}`, { options });
  expect(await api.get(`${base}/custom-field?resource=fuel-logs`)).toMatchObject([
    { options, archivedOptions: ['Works'] },
  ]);
  expect((await company.addFill(vehicle, 1000)).custom).toEqual({ cost_centre: 'Works' });
  await company.assign('Hire');
  expect((await company.addFill(vehicle, 1300)).custom).toEqual({ cost_centre: 'Hire' });
});

test('stored logs take a value in bulk, which neither reviews them nor changes their figures', async () => {
  const company = await createStaffedCompany(server.origin);
  const { api, base, vehicle, operator } = company;
  await company.addFill(vehicle, 1000, 40, { occurredAt: ago(2 * HOUR) }, operator);
  await company.addFill(vehicle, 900, 90, { occurredAt: ago(HOUR), queued: true }, operator);
  await addField(company, 'fuel-logs');
  const before = await storedLogs(company);
  const values = { 'custom.cost_centre': 'Works', reason: 'New field' };
  const { rows } = await api.post(`${base}/change/fuel-logs/count?custom.cost_centre_null=true`, { values });
  expect(await api.post(`${base}/change/fuel-logs`, { values, rows })).toMatchObject({ changed: 2 });
  const changed = { custom: { cost_centre: 'Works' }, version: 2, updatedAt: expect.any(String) };
  expect(await storedLogs(company)).toEqual(before.map((log) => ({ ...log, ...changed })));
  expect(before[1]).toMatchObject({ status: 'flagged', reviewed: false });
});
