import { describe, expect, test } from 'vitest';
import {
  createCompany,
  createStaffedCompany,
  logIn,
  PASSWORD,
  signUp,
  userFields,
  type Company,
} from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';

const { origin, db } = await startServer();

async function join(company: Company, role: number) {
  const person = await signUp(origin);
  await company.api.post(`${company.base}/invitation`, { login: person.email, role });
  const [invitation] = await person.api.get('/invitation');
  await person.api.post(`/invitation/${invitation.id}/accept`);
  return person;
}

describe('rights', () => {
  test('nobody raises their own role, ownership or plan', async () => {
    const { api, base, admin, operator, owner } = await createStaffedCompany(origin, { plan: 'pro' });
    await operator.api.put(`${base}/user`, { name: 'Omar', role: 1, owner: true, modules: { users: true } });
    expect(await operator.api.refusal('PUT', '/account', { plan: 'enterprise' })).toEqual([
      400,
      'unknownField',
      'plan',
    ]);
    expect(await operator.api.refusal('PUT', `${base}/user/${operator.id}`, { role: 1 })).toEqual([
      403,
      'forbidden',
    ]);
    expect(await operator.api.get(base)).toMatchObject({ role: 3, owner: false, modules: { users: false } });

    await admin.api.put(`${base}/user/${admin.id}`, { owner: true, type: 1 });
    await admin.api.put(base, { plan: 'enterprise', owner: true, role: 1 });
    expect(await admin.api.get(base)).toMatchObject({ plan: 'pro', owner: false });
    expect(await admin.api.post(`${base}/user`, userFields({ owner: true, type: 1 }))).toMatchObject({
      owner: false,
      type: 2,
    });
    expect(await api.refusal('PUT', `${base}/user/${owner.id}`, { role: 3 })).toEqual([
      403,
      'forbidden',
      'role',
    ]);
  });

  test('only the owner edits the owner, and nobody removes them', async () => {
    const { api, base, admin, owner } = await createStaffedCompany(origin);
    expect(await admin.api.refusal('PUT', `${base}/user/${owner.id}`, { useQR: false })).toEqual([
      403,
      'forbidden',
    ]);
    for (const client of [api, admin.api]) {
      expect(await client.refusal('DELETE', `${base}/user/${owner.id}`)).toEqual([403, 'forbidden']);
    }
    const confirmation = { currentPassword: PASSWORD };
    expect(await admin.api.refusal('DELETE', `${base}/user/2/${owner.id}`, confirmation)).toEqual([
      403,
      'forbidden',
    ]);
  });

  test('administrators set the credentials of managed accounts only', async () => {
    const company = await createCompany(origin);
    const { api, base } = company;
    const [managed, independent] = [await company.addMember(3), await join(company, 3)];
    for (const [field, value] of Object.entries({
      password: 'taken over 1',
      email: 'x@example.com',
      username: 'stolen',
    })) {
      expect(await api.refusal('PUT', `${base}/user/${independent.id}`, { [field]: value })).toEqual([
        403,
        'forbidden',
        field,
      ]);
    }
    const changed = await api.put(`${base}/user/${managed.id}`, {
      username: `${managed.username}x`,
      password: 'new one 12',
    });
    expect(await managed.api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
    expect((await logIn(origin, changed.username, 'new one 12')).id).toBe(managed.id);
    const history = JSON.stringify(await api.get(`${base}/user/${managed.id}/history`));
    expect(history).toContain('{"field":"password","from":null,"to":null}');
    expect(history).not.toMatch(/argon2|new one/);
  });

  test('a module that is off closes its routes at once, but not the lists that pickers need', async () => {
    const { api, base, supervisor, vehicle } = await createStaffedCompany(origin);
    const user = `${base}/user/${supervisor.id}`;
    await api.put(user, { modules: { vehicles: false } });
    await api.put(user, { modules: { fuel: false } });
    expect((await supervisor.api.get(base)).modules).toMatchObject({
      vehicles: false,
      fuel: false,
      users: true,
    });
    for (const path of [
      'vehicle',
      `vehicle/${vehicle.id}`,
      'vehicle/fleet',
      'vehicle/fuel-log?justBasicInfo=true',
    ]) {
      expect(await supervisor.api.refusal('GET', `${base}/${path}`)).toEqual([403, 'forbidden']);
    }
    expect(await supervisor.api.get(`${base}/vehicle?justBasicInfo=true`)).toEqual([
      { id: vehicle.id, label: vehicle.plateNumber },
    ]);
    expect((await api.put(user, { modules: { vehicles: true } })).modules).toMatchObject({
      vehicles: true,
      fuel: false,
    });
    expect(await api.refusal('PUT', user, { modules: { moon: false } })).toEqual([400, 'invalid', 'modules']);
  });

  test('a module that the role lacks cannot be switched on', async () => {
    const { api, base, operator } = await createStaffedCompany(origin);
    await api.put(`${base}/user/${operator.id}`, { modules: { dashboard: true, pricing: true } });
    expect((await operator.api.get(base)).modules).toMatchObject({ dashboard: false, pricing: false });
  });

  test('one way of identifying a vehicle stays on, and a new role ends the old assignments', async () => {
    const { api, base, operator, vehicle } = await createStaffedCompany(origin);
    const user = `${base}/user/${operator.id}`;
    await api.put(user, { useQR: false });
    expect(await api.refusal('PUT', user, { usePlateNumber: false })).toEqual([
      400,
      'needsQrOrPlate',
      'usePlateNumber',
    ]);
    await api.put(user, { role: 2 });
    await api.put(user, { role: 3 });
    expect((await api.get(`${base}/vehicle/${vehicle.id}`)).operatorIds).toEqual([]);
  });

  test("a supervisor reads operators' names and pictures, and cannot probe for more", async () => {
    const { api, base, supervisor, operator, admin } = await createStaffedCompany(origin);
    const pictureOf = async ({ id }: { id: string }) =>
      (await api.put(`${base}/user/${id}`, { profilePicture: await photo() })).profilePicture;
    expect((await supervisor.api.send('GET', await pictureOf(operator))).status).toBe(200);
    expect((await supervisor.api.send('GET', await pictureOf(admin))).status).toBe(404);
    const listed = await supervisor.api.get(`${base}/user`);
    expect(listed).toMatchObject([{ id: operator.id, name: 'Omar León' }]);
    expect(JSON.stringify(listed)).not.toContain(operator.username);
    expect(await supervisor.api.get(`${base}/user?q=${operator.username}`)).toEqual([]);
    for (const query of ['username_gte=m', 'sort=username']) {
      expect(await supervisor.api.refusal('GET', `${base}/user?${query}`)).toEqual([
        403,
        'forbidden',
        'username',
      ]);
    }
    expect(
      (await api.get(`${base}/user?noSessionRoleFilter=false&sort=role`)).map(
        (user: { role: number }) => user.role,
      ),
    ).toEqual([2, 3]);
  });
});

describe('coming and going', () => {
  test('a member with history is archived and signed out; one without is deleted, account and all', async () => {
    const company = await createStaffedCompany(origin);
    const { api, base, operator, admin } = company;
    const log = await company.addFill(company.vehicle, 1000, 40, {}, operator);
    expect(await api.delete(`${base}/user/${operator.id}`)).toEqual({ archived: true });
    expect(await operator.api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
    await expect(logIn(origin, operator.username)).rejects.toThrow('wrongCredentials');
    expect((await api.get(`${base}/vehicle/fuel-log/${log.id}`)).labels[operator.id]).toBe('Omar León');
    await api.post(`${base}/user/${operator.id}/restore`);
    expect(await (await logIn(origin, operator.username)).api.get(`${base}/vehicle`)).toHaveLength(1);

    expect(await api.delete(`${base}/user/${admin.id}`)).toEqual({ archived: false });
    expect((await signUp(origin, { username: admin.username })).id).not.toBe(admin.id);
  });

  test('an invitation gives nothing until it is accepted, and is held to the plan then', async () => {
    const { api, base } = await createCompany(origin, { plan: 'plus' });
    const guest = await signUp(origin);
    const invite = (login: string) => api.refusal('POST', `${base}/invitation`, { login, role: 2 });
    expect(await invite('nobody-here')).toEqual([400, 'noSuchAccount', 'login']);
    expect(await invite(guest.username)).toEqual([200]);
    expect(await guest.api.refusal('GET', base)).toEqual([404, 'notFound']);
    const [{ id }] = await guest.api.get('/invitation');
    await api.put(`${base}/subscription`, { plan: 'free', period: 'monthly' });
    expect(await guest.api.refusal('POST', `/invitation/${id}/accept`)).toEqual([403, 'planLimit']);
    await api.put(`${base}/subscription`, { plan: 'plus', period: 'monthly' });
    await guest.api.post(`/invitation/${id}/accept`);
    expect(await guest.api.get('/business')).toMatchObject([{ role: 2, owner: false }]);
    expect(await invite(guest.username)).toEqual([409, 'alreadyMember', 'login']);
  });

  test('a change of profile shows in every business of the account', async () => {
    const company = await createCompany(origin);
    const person = await join(company, 3);
    const own = await createCompany(origin, { owner: person });
    const { profile_picture_url } = await person.api.put('/account', {
      name: 'Nuevo Nombre',
      profilePicture: await photo(),
    });
    for (const { api, base } of [company, own]) {
      expect(await api.get(`${base}/user/${person.id}`)).toMatchObject({
        name: 'Nuevo Nombre',
        profilePicture: profile_picture_url,
      });
      expect((await api.send('GET', profile_picture_url)).status).toBe(200);
    }
  });

  test('a business is handed to an administrator, who becomes independent', async () => {
    const { api, base, admin, supervisor } = await createStaffedCompany(origin);
    await api.put(`${base}/user/${admin.id}`, { modules: { users: false } });
    const handOver = (userId: string) =>
      api.refusal('POST', `${base}/handover`, { userId, currentPassword: PASSWORD });
    expect(await handOver(supervisor.id)).toEqual([400, 'notAnAdministrator', 'userId']);
    expect(await handOver(admin.id)).toEqual([200]);
    expect(await api.get(base)).toMatchObject({ role: 1, owner: false, modules: { pricing: false } });
    expect(await admin.api.get(base)).toMatchObject({ owner: true, modules: { pricing: true, users: true } });
    expect((await admin.api.get('/account')).type).toBe(1);
  });

  test('a business that outlives an account keeps only the name', async () => {
    const company = await createCompany(origin);
    const person = await join(company, 1);
    await company.addFill(await company.addVehicle(), 1000, 40, {}, person);
    await person.api.delete('/account', { currentPassword: PASSWORD });
    const user = `${company.base}/user/${person.id}`;
    expect(await company.api.get(user)).toMatchObject({ name: 'Ana Mora', archived: true, email: null });
    for (const table of ['accounts', 'users', 'auditEntries', 'invitations'] as const) {
      expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toContain(person.username);
    }
    expect(await company.api.refusal('POST', `${user}/restore`)).toEqual([400, 'accountDeleted']);
  });
});
