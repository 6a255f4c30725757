import { expect, test } from 'vitest';
import { resources } from '@/resources/registry';
import { createStaffedCompany, fillFields, signUp } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();
const company = await createStaffedCompany(server.origin);
const { api, base, vehicle, otherVehicle, operator } = company;
const accountant = await company.addMember(4);
const log = await company.addFill(vehicle, 1000, 40, {}, operator);
await company.addFill(otherVehicle, 500, 20);

test('an accountant reads the logs, photos, figures and exports of every fleet', async () => {
  expect(await accountant.api.get(`${base}/vehicle`)).toHaveLength(2);
  for (const path of ['vehicle/fuel-log', 'report/dashboard']) {
    expect(await accountant.api.get(`${base}/${path}`)).toEqual(await api.get(`${base}/${path}`));
  }
  expect((await accountant.api.send('GET', log.billImage)).status).toBe(200);
  const sheet = await accountant.api.send('GET', `${base}/export/fuel-logs`);
  expect(String(sheet.bytes)).toContain(otherVehicle.plateNumber);
});

test('an accountant writes nothing but their own saved views', async () => {
  const records = resources.filter(({ name }) => name !== 'views');
  const granted = records.flatMap(({ access }) => Object.keys(access.accountant ?? {}));
  expect(new Set(granted)).toEqual(new Set(['read', 'history']));
  const attempts = [
    ['POST', `vehicle/${vehicle.id}/fuel-log`, await fillFields(1400)],
    ['PUT', `vehicle/fuel-log/${log.id}`, { notes: 'Checked', reason: 'Audit' }],
    ['POST', `vehicle/fuel-log/${log.id}/review`, { status: 'void', reason: 'Audit' }],
  ] as const;
  for (const [method, path, body] of attempts) {
    expect(await accountant.api.refusal(method, `${base}/${path}`, body)).toEqual([403, 'forbidden']);
  }
});

test('an outside accountant joins by invitation, and sees no people or maintenance', async () => {
  const guest = await signUp(server.origin);
  const { id } = await api.post(`${base}/invitation`, { login: guest.username, role: 4 });
  await guest.api.post(`/invitation/${id}/accept`);
  expect(await guest.api.get(base)).toMatchObject({
    role: 4,
    modules: { dashboard: true, fuel: true, vehicles: true, reports: true, users: false, tires: false },
  });
});
