import { expect, test } from 'vitest';
import {
  createCompany,
  createStaffedCompany,
  signUp,
  type Company,
  type Person,
} from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin } = await startServer();

async function join({ api, base }: Company, person: Person, role = 3) {
  const { id } = await api.post(`${base}/invitation`, { login: person.username, role });
  await person.api.post(`/invitation/${id}/accept`);
}

test('a restored fleet has its supervisors, and the vehicles that nobody has placed since', async () => {
  const company = await createStaffedCompany(origin);
  const { api, base, fleet, vehicle, supervisor } = company;
  const add = () => company.addVehicle({ fleetId: fleet.id });
  const [moved, movedAndFreed, takenOutBefore, archived] = [
    await add(),
    await add(),
    await add(),
    await add(),
  ];
  const other = await company.addFleet();
  const place = ({ id }: { id: string }, fleetId: string | null) =>
    api.put(`${base}/vehicle/${id}`, { fleetId });
  const path = `${base}/vehicle/fleet/${fleet.id}`;
  await company.addFill(archived, 1000);
  await api.delete(`${base}/vehicle/${archived.id}`);
  await place(takenOutBefore, null);

  expect(await api.delete(path)).toEqual({ archived: true });
  const meanwhile = await company.addFill(vehicle, 1000);
  await api.put(`${base}/vehicle/${vehicle.id}`, { model: 'Dyna' });
  await place(moved, other.id);
  await place(movedAndFreed, other.id);
  await place(movedAndFreed, null);

  const back = { vehicleIds: [vehicle.id], supervisorIds: [supervisor.id] };
  expect(await api.post(`${path}/restore`)).toMatchObject(back);
  expect((await supervisor.api.get(`${base}/vehicle/fuel-log/${meanwhile.id}`)).fleetId).toBe(fleet.id);
  expect((await api.get(`${base}/vehicle/${moved.id}`)).fleetId).toBe(other.id);
  expect((await api.get(`${base}/vehicle/${vehicle.id}/history`))[0]).toMatchObject({
    changes: [{ field: 'fleetId', from: null, to: fleet.id }],
    labels: { [fleet.id]: fleet.label },
  });
  await api.delete(path);
  expect(await api.post(`${path}/restore`)).toMatchObject(back);
  expect((await api.post(`${base}/vehicle/${archived.id}/restore`)).fleetId).toBe(fleet.id);
});

test('a restored vehicle has its fleet and operators, and restored people their assignments', async () => {
  const { api, base, addFill, fleet, vehicle, supervisor, operator } = await createStaffedCompany(origin);
  await addFill(vehicle, 1000, 40, {}, operator);
  await addFill(vehicle, 1100, 10, {}, supervisor);
  const paths = [`vehicle/${vehicle.id}`, `user/${operator.id}`, `user/${supervisor.id}`];
  for (const path of paths) expect(await api.delete(`${base}/${path}`)).toEqual({ archived: true });
  for (const path of paths) await api.post(`${base}/${path}/restore`);
  expect((await api.get(`${base}/${paths[0]}`)).operatorIds).toEqual([operator.id]);
  expect(await api.get(`${base}/vehicle/fleet/${fleet.id}`)).toMatchObject({
    vehicleIds: [vehicle.id],
    supervisorIds: [supervisor.id],
  });
});

test('a member leaves, their logs keep their name, and only they can bring themselves back', async () => {
  const [company, member] = [await createCompany(origin), await signUp(origin, { name: 'Inés Soto' })];
  const { api, base } = company;
  await join(company, member);
  const log = await company.addFill(
    await company.addVehicle({ operatorIds: [member.id] }),
    1000,
    40,
    {},
    member,
  );

  expect(await member.api.post(`${base}/leave`)).toEqual({ archived: true });
  expect(await member.api.get('/business')).toEqual([]);
  expect(await member.api.refusal('POST', `${base}/leave`)).toEqual([404, 'notFound']);
  expect((await api.get(`${base}/vehicle/fuel-log/${log.id}`)).labels[member.id]).toBe('Inés Soto');
  expect(await api.refusal('POST', `${base}/user/${member.id}/restore`)).toEqual([400, 'memberLeft']);
  expect(await member.api.get('/business')).toEqual([]);

  await join(company, member);
  await api.delete(`${base}/user/${member.id}`);
  await api.post(`${base}/user/${member.id}/restore`);
  expect(await member.api.get('/business')).toHaveLength(1);
});

test('no switch takes away the choice of business', async () => {
  const [company, member] = [await createCompany(origin), await signUp(origin)];
  await join(company, member);
  await company.api.put(`${company.base}/user/${member.id}`, { modules: { general: false, fuel: false } });
  expect((await member.api.get('/business'))[0].modules).toMatchObject({ general: true, fuel: false });
});
