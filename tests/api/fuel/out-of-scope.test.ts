import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { createStaffedCompany, fillFields } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin } = await startServer();

test('sending an id again says that the log arrived, and shows it only while it is in scope', async () => {
  const { api, base, fleet, vehicle, supervisor } = await createStaffedCompany(origin);
  const [id, path] = [randomUUID(), `${base}/vehicle/${vehicle.id}/fuel-log/2`];
  const fill = await fillFields(1000, 40, { id });
  await supervisor.api.post(path, fill);
  expect(await supervisor.api.post(path, fill)).toMatchObject({ id, mileage: 1000 });

  await api.put(`${base}/vehicle/fleet/${fleet.id}`, { supervisorIds: [] });
  const { status, body } = await supervisor.api.send('POST', path, fill);
  expect([status, body.code, body.params, body.data]).toEqual([409, 'alreadySaved', { id }, undefined]);
  expect(await api.get(`${base}/vehicle/fuel-log`)).toHaveLength(1);
});

test('a duplicate names the earlier fill only to those who may read it', async () => {
  const { api, base, vehicle, operator, addFill } = await createStaffedCompany(origin);
  const first = await addFill(vehicle, 1000, 40);
  const second = await addFill(vehicle, 1010, 40, {}, operator);
  const third = await addFill(vehicle, 1020, 40, {}, operator);
  const paramsIn = ({ flagDetails }) => flagDetails.find(({ code }) => code === 'duplicate').params;
  const path = `${base}/vehicle/fuel-log`;
  const listed = (await operator.api.get(path)).find(({ id }) => id === second.id);

  for (const log of [second, listed, await operator.api.get(`${path}/${second.id}`)])
    expect(Object.keys(paramsIn(log))).toEqual(['match', 'amount']);
  expect(paramsIn(third).otherId).toBe(second.id);
  expect(paramsIn(await api.get(`${path}/${second.id}`))).toMatchObject({
    otherId: first.id,
    otherDate: first.localDate,
  });
});
