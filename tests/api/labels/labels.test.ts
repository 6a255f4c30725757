import { expect, test } from 'vitest';
import { hashLabelToken, labelCode } from '@/domain/labels';
import { createCompany, createStaffedCompany, fillFields } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();
const company = await createStaffedCompany(server.origin);
const { api, base, operator, supervisor, vehicle, otherVehicle } = company;
const stranger = await createCompany(server.origin);
const HOUR = 3_600_000;

const labelFor = async ({ id }: { id: string }) => (await api.post(`${base}/label`, { vehicleIds: [id] }))[0];
const blankLabel = async () => (await api.post(`${base}/label`, { amount: 1 }))[0];

test('800 blank labels are all different, and are listed in pages', async () => {
  const own = await createCompany(server.origin);
  const labels = await own.api.post(`${own.base}/label`, { amount: 800 });
  expect(new Set(labels.map(({ token }: { token: string }) => token)).size).toBe(800);
  expect(labels[0]).toMatchObject({
    url: `${server.origin}/q/${labels[0].token}`,
    vehicleId: null,
    state: 'blank',
  });
  const { body } = await own.api.send('GET', `${own.base}/label?page=2&pageSize=3`);
  expect(body).toMatchObject({ total: 800, origin: server.origin, data: labels.toReversed().slice(3, 6) });
});

test('a bad order names its field and makes nothing', async () => {
  const foreign = await stranger.addVehicle();
  const count = async () => (await api.send('GET', `${base}/label`)).body.total;
  const before = await count();
  const refusal = (body: object) => api.refusal('POST', `${base}/label`, body);
  expect(await refusal({})).toEqual([400, 'required', 'amount']);
  expect(await refusal({ amount: 0 })).toEqual([400, 'tooSmall', 'amount']);
  expect(await refusal({ amount: 801 })).toEqual([400, 'tooBig', 'amount']);
  expect(await refusal({ amount: 1, vehicleIds: [vehicle.id] })).toEqual([400, 'amountOrVehicles', 'amount']);
  expect(await refusal({ vehicleIds: Array(801).fill(vehicle.id) })).toEqual([
    400,
    'tooManyLabels',
    'vehicleIds',
  ]);
  expect(await refusal({ vehicleIds: [vehicle.id, foreign.id] })).toEqual([
    400,
    'invalidReference',
    'vehicleIds',
  ]);
  expect(await count()).toBe(before);
});

test('a label resolves only inside its business and the scope of its vehicle', async () => {
  const [own, other, blank] = [await labelFor(vehicle), await labelFor(otherVehicle), await blankLabel()];
  const businessId = company.business.id;
  for (const member of [operator, supervisor]) {
    expect(await member.api.get(`${base}/label/${own.token}`)).toEqual(own);
    expect(await member.api.get(`/label/${own.token}`)).toEqual({ businessId, vehicleId: vehicle.id });
    expect(await member.api.get(`/label/${blank.token}`)).toEqual({ businessId, vehicleId: null });
    for (const path of [`${base}/label/${other.token}`, `/label/${other.token}`, '/label/unknown'])
      expect(await member.api.refusal('GET', path)).toEqual([404, 'notFound']);
  }
  const foreignPath = `${stranger.base}/label/${own.token}`;
  expect(await stranger.api.refusal('GET', `/label/${own.token}`)).toEqual([404, 'notFound']);
  expect(await stranger.api.refusal('GET', foreignPath)).toEqual([404, 'notFound']);
  expect(await stranger.api.refusal('PUT', foreignPath, { vehicleId: null })).toEqual([404, 'notFound']);
  expect(await stranger.api.refusal('DELETE', foreignPath)).toEqual([404, 'notFound']);
});

test('binding, moving and revoking reach the phones and the history', async () => {
  const [first, second] = [await company.addVehicle(), await company.addVehicle()];
  const { token } = await blankLabel();
  const path = `${base}/label/${token}`;
  const holders = async () =>
    (await api.get(`${base}/user/vehicle`))
      .filter(({ labelHashes }: { labelHashes: string[] }) => labelHashes.includes(hashLabelToken(token)))
      .map(({ id }: { id: string }) => id);
  const actions = async ({ id }: { id: string }) =>
    (await api.get(`${base}/vehicle/${id}/history`)).map(({ action }: { action: string }) => action);

  expect(await api.put(path, { vehicleId: first.id })).toMatchObject({
    state: 'bound',
    plateNumber: first.plateNumber,
  });
  expect(await holders()).toEqual([first.id]);
  await api.put(path, { vehicleId: second.id });
  expect(await holders()).toEqual([second.id]);
  for (const filter of [
    `q=${labelCode(token).toLowerCase()}`,
    `q=${second.plateNumber}`,
    `vehicleId=${second.id}`,
  ])
    expect(await api.get(`${base}/label?${filter}`)).toMatchObject([{ token }]);

  await api.delete(path);
  expect(await holders()).toEqual([]);
  expect(await operator.api.refusal('GET', path)).toEqual([404, 'labelRevoked']);
  expect(await operator.api.refusal('GET', `/label/${token}`)).toEqual([404, 'labelRevoked']);
  expect(await stranger.api.refusal('GET', `/label/${token}`)).toEqual([404, 'notFound']);
  expect(await api.refusal('PUT', path, { vehicleId: first.id })).toEqual([404, 'labelRevoked']);
  expect(await api.get(`${base}/label?vehicleId=${second.id}`)).toEqual([]);
  expect(await api.get(`${base}/label?vehicleId=${second.id}&state=revoked`)).toMatchObject([{ token }]);
  expect(await actions(first)).toEqual(['labelUnbound', 'labelBound', 'created']);
  expect(await actions(second)).toEqual(['labelRevoked', 'labelBound', 'created']);
});

test('a deleted vehicle revokes its labels, and an archived one gets them back', async () => {
  const [unused, used] = [await company.addVehicle(), await company.addVehicle()];
  const [lost, kept] = [await labelFor(unused), await labelFor(used)];
  await company.addFill(used, 1000);
  expect(await api.delete(`${base}/vehicle/${unused.id}`)).toEqual({ archived: false });
  expect(await api.delete(`${base}/vehicle/${used.id}`)).toEqual({ archived: true });
  expect(await api.refusal('GET', `/label/${lost.token}`)).toEqual([404, 'labelRevoked']);
  expect(await api.refusal('GET', `/label/${kept.token}`)).toEqual([404, 'notFound']);
  await api.post(`${base}/vehicle/${used.id}/restore`);
  expect(await api.get(`/label/${kept.token}`)).toMatchObject({ vehicleId: used.id });
});

test('without usePlateNumber a log needs a label of its vehicle, and a queued one outlives a revocation', async () => {
  const driver = await company.addMember(3, { usePlateNumber: false });
  const truck = await company.addVehicle({ operatorIds: [driver.id] });
  const [label, other, blank] = [await labelFor(truck), await labelFor(vehicle), await blankLabel()];
  const refusal = async (fields: object) =>
    driver.api.refusal('POST', `${base}/vehicle/${truck.id}/fuel-log`, await fillFields(1900, 40, fields));
  const log = (mileage: number, fields = {}) =>
    company.addFill(truck, mileage, 40, { qrToken: label.token, ...fields }, driver);
  const refused = [400, 'qrRequired', 'qrToken'];

  for (const qrToken of [undefined, other.token, blank.token, hashLabelToken(label.token)])
    expect(await refusal({ qrToken, queued: true, overrideReason: 'No label' })).toEqual(refused);
  const saved = await log(1000);
  await driver.api.put(`${base}/vehicle/fuel-log/${saved.id}`, { notes: 'Pump 2', reason: 'Forgot it' });

  server.clock.advance(5 * HOUR);
  await api.delete(`${base}/label/${label.token}`);
  const occurredAt = new Date(server.clock.now() - HOUR).toISOString();
  server.clock.advance(3 * HOUR);
  expect(await log(1300, { queued: true, occurredAt })).toMatchObject({ status: 'ok' });
  expect(await log(1600, { queued: true })).toMatchObject({
    status: 'flagged',
    overrideReason: expect.stringContaining('revocada'),
  });
  expect(await refusal({ qrToken: label.token, overrideReason: 'Old label' })).toEqual(refused);
});

test('a revoked label flags the log of a driver who could have picked the plate, and never refuses it', async () => {
  const driver = await company.addMember(3);
  const truck = await company.addVehicle({ operatorIds: [driver.id] });
  const { token: qrToken } = await labelFor(truck);
  await api.delete(`${base}/label/${qrToken}`);
  const statuses = [];
  for (const [index, fields] of [{ qrToken, queued: true }, { qrToken }, {}].entries()) {
    server.clock.advance(4 * HOUR);
    statuses.push((await company.addFill(truck, 1000 + 300 * index, 40, fields, driver)).status);
  }
  expect(statuses).toEqual(['flagged', 'flagged', 'ok']);
});
