import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '@/domain/calendar';
import { createCompany, createStaffedCompany, PASSWORD, vehicleFields } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { connect } from '@tests/support/socket';

const { origin, anonymous, services } = await startServer();

async function listeners() {
  const company = await createStaffedCompany(origin);
  const [admin, supervisor, operator] = await Promise.all(
    [company.admin, company.supervisor, company.operator].map(async (person) => {
      const listener = await connect(origin, person);
      expect(await listener.join(company.business.id)).toBe(true);
      return listener;
    }),
  );
  return { company, admin: admin, supervisor: supervisor, operator: operator };
}

test('the handshake needs the credential, the matching ids, and with a cookie our origin', async () => {
  const { owner } = await createCompany(origin);
  const login = await anonymous
    .with({ 'x-auth-mode': 'cookie' })
    .send('POST', '/auth/login', { username: owner.username, password: PASSWORD });
  const cookie = login.headers.get('set-cookie').split(';')[0];
  const browser = { ...owner, sessionId: login.data.sessionId };
  await connect(origin, browser, { extraHeaders: { cookie, origin } });
  for (const attempt of [
    () => connect(origin, owner, { extraHeaders: {} }),
    () => connect(origin, owner, { auth: {} }),
    () => connect(origin, browser, { extraHeaders: { cookie, origin: 'https://elsewhere.example' } }),
  ]) {
    await expect(attempt()).rejects.toThrow('unauthenticated');
  }
});

test("another business's room cannot be joined", async () => {
  const [ours, theirs] = [await createCompany(origin), await createCompany(origin)];
  const listener = await connect(origin, ours.owner);
  for (const id of [theirs.business.id, { id: 1 }, null, 'x\0']) expect(await listener.join(id)).toBe(false);
  await theirs.addVehicle();
  expect(await listener.drain()).toEqual([]);
});

test('a message has no row data, and reaches those whose scope holds or held the row', async () => {
  const { company, admin, supervisor, operator } = await listeners();
  const { api, base, business, vehicle, otherVehicle } = company;
  const updated = (id: string) => ({
    businessId: business.id,
    resource: 'vehicles',
    type: 'updated',
    ids: [id],
  });

  await api.put(`${base}/vehicle/${otherVehicle.id}`, { model: 'Yaris' });
  expect(await admin.drain()).toEqual([updated(otherVehicle.id)]);
  expect([await supervisor.drain(), await operator.drain()]).toEqual([[], []]);

  const log = await company.addFill(vehicle, 1000);
  expect(await supervisor.drain()).toContainEqual({
    ...updated(log.id),
    resource: 'fuel-logs',
    type: 'created',
  });
  expect(await operator.drain()).toEqual([updated(vehicle.id)]);

  await api.put(`${base}/vehicle/${vehicle.id}`, { fleetId: null, operatorIds: [] });
  for (const listener of [supervisor, operator])
    expect(await listener.drain()).toContainEqual(updated(vehicle.id));
  await api.put(`${base}/vehicle/${vehicle.id}`, { model: 'Yaris' });
  expect([await supervisor.drain(), await operator.drain()]).toEqual([[], []]);
});

test('a refused write, and one after leaving the room, send nothing', async () => {
  const { company, admin } = await listeners();
  await company.api.send(
    'POST',
    `${company.base}/vehicle`,
    vehicleFields({ plateNumber: company.vehicle.plateNumber }),
  );
  await admin.socket.emitWithAck('leaveBusiness', company.business.id);
  await company.addVehicle();
  expect(await admin.drain()).toEqual([]);
});

test('an open socket follows a change of role, and ends with its session', async () => {
  const { company, admin, operator } = await listeners();
  const { api, base } = company;
  await api.put(`${base}/user/${company.admin.id}`, { role: 3 });
  await admin.drain();
  expect(admin.notifications).toEqual([{ code: 'rightsChanged', businessId: company.business.id }]);
  await company.addVehicle();
  expect(await admin.drain()).toEqual([]);

  const endOf = ({ socket }: typeof admin) => new Promise((resolve) => socket.on('disconnect', resolve));
  const ends = [endOf(operator), endOf(admin)];
  await api.delete(`${base}/user/${company.operator.id}`);
  admin.socket.emit('logout', { sessionId: company.admin.sessionId });
  expect(await Promise.all(ends)).toEqual(['io server disconnect', 'io server disconnect']);
  expect(await company.admin.api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
});

test('a socket whose order was lost, as with a process that died, is put right within five minutes', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { company, admin, operator } = await listeners();
  const { write } = services.database;
  await write.updateTable('users').set({ role: 3 }).where('id', '=', company.admin.id).execute();
  await write.deleteFrom('sessions').where('accountId', '=', company.operator.id).execute();
  await company.addVehicle();
  expect(await admin.drain()).toHaveLength(1);

  const ended = new Promise((resolve) => operator.socket.on('disconnect', resolve));
  vi.advanceTimersByTime(5 * MINUTE);
  expect(await ended).toBe('io server disconnect');
  await admin.drain();
  await company.addVehicle();
  expect(await admin.drain()).toEqual([]);
});
