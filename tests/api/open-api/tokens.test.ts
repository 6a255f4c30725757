import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { routes } from '@server/catalog';
import { Client } from '@tests/support/client';
import { createCompany, createStaffedCompany, PASSWORD, signUp, vehicleFields } from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { connect } from '@tests/support/socket';

const server = await startServer();
const company = await createStaffedCompany(server.origin);
const { api, base, owner, vehicle } = company;
const sister = await createCompany(server.origin, { owner });

async function issue(access: string, creator = owner, within = base) {
  const created = await creator.api.post(`${within}/api-token`, { name: 'Accounting', access });
  return { ...created, api: new Client(server.origin, { authorization: `Bearer ${created.token}` }) };
}

/** What a client gets from each route that needs a login, by `METHOD /path`. */
async function walk(client: Client, businessId: string) {
  const statuses: Record<string, number> = {};
  for (const { method, path } of routes.filter(({ audience }) => audience !== 'anyone')) {
    const url = path.replace(':businessId', businessId).replace(/:\w+/g, randomUUID());
    statuses[`${method} ${path.replace('/business/:businessId', 'B')}`] = (
      await client.send(method, url)
    ).status;
  }
  return Object.entries(statuses);
}

test('a secret is shown once, is not stored, and stops working when any administrator revokes it', async () => {
  const { id, token, api: program } = await issue('read');
  const listed = async () =>
    (await api.get(`${base}/api-token`)).find((row: { id: string }) => row.id === id);
  expect(await listed()).toMatchObject({
    ending: token.slice(-4),
    creatorName: 'Ana Mora',
    lastUsedAt: null,
  });
  const stored = await Promise.all(
    (['apiTokens', 'auditEntries'] as const).map((name) => server.db.selectFrom(name).selectAll().execute()),
  );
  expect(JSON.stringify([stored, await listed()])).not.toContain(token.slice(8, -4));

  expect(await program.get(`${base}/vehicle`)).toHaveLength(2);
  await expect.poll(async () => (await listed()).lastUsedAt).not.toBeNull();
  expect(await api.refusal('DELETE', `${sister.base}/api-token/${id}`)).toEqual([404, 'notFound']);
  await company.admin.api.delete(`${base}/api-token/${id}`);
  expect(await program.refusal('GET', `${base}/vehicle`)).toEqual([401, 'unauthenticated']);
  expect((await api.get(`${base}/history`)).slice(0, 2)).toMatchObject([
    { action: 'tokenRevoked', actorName: 'Berta Ruiz', reason: 'Accounting' },
    { action: 'tokenCreated', actorName: 'Ana Mora' },
  ]);
});

test('a token needs a name and a known access', async () => {
  const refusal = (body: object) => api.refusal('POST', `${base}/api-token`, body);
  expect(await refusal({ name: ' ', access: 'read' })).toEqual([400, 'required', 'name']);
  expect(await refusal({ name: 'Payroll', access: 'all' })).toEqual([400, 'invalid', 'access']);
});

test('a read-only token is refused every write', async () => {
  const writes = (await walk((await issue('read')).api, company.business.id)).filter(
    ([name]) => !name.startsWith('GET'),
  );
  expect(writes.length).toBeGreaterThan(30);
  expect(writes.filter(([, status]) => status !== 403)).toEqual([]);
});

test("a read-write token writes records in its creator's name", async () => {
  const { api: program } = await issue('write');
  const truck = await program.post(`${base}/vehicle`, vehicleFields());
  expect(await company.addFill(truck, 500, 40, {}, { ...owner, api: program })).toMatchObject({
    createdBy: owner.id,
  });
  expect(await program.post(`${base}/label`, { vehicleIds: [truck.id] })).toHaveLength(1);
  expect(await program.delete(`${base}/vehicle/${truck.id}`)).toEqual({ archived: true });
});

test("not even the owner's token reaches accounts, members, tokens, the plan or the business itself", async () => {
  const { api: program } = await issue('write');
  const guarded =
    /^\w+ (\/(?!photo)|B\/api-token)|^(POST|PUT|DELETE) B($|\/(user|invitation|handover|subscription|restore))/;
  const outcomes = (await walk(program, company.business.id)).filter(([name]) => guarded.test(name));
  expect(outcomes.map(([name]) => name)).toEqual(
    expect.arrayContaining([
      'GET /business',
      'PUT /account',
      'PUT B/user',
      'POST B/user',
      'DELETE B',
      'POST B/handover',
    ]),
  );
  expect(outcomes.filter(([, status]) => status !== 403)).toEqual([]);
});

test("a token finds nothing in its creator's other business, photos included", async () => {
  const { api: program } = await issue('write');
  const inside = (await walk(program, sister.business.id)).filter(([name]) => name.includes(' B'));
  expect(new Set(inside.map(([, status]) => status))).toEqual(new Set([404]));

  const own = await api.put(`${base}/vehicle/${vehicle.id}`, { panelImage: await photo() });
  const other = await sister.addVehicle({ panelImage: await photo() });
  const [colleague, outsider] = [
    await company.addMember(3, { profilePicture: await photo() }),
    await sister.addMember(3, { profilePicture: await photo() }),
  ];
  const pictures = [
    (await colleague.api.get('/account')).profile_picture_url,
    (await outsider.api.get('/account')).profile_picture_url,
  ];
  const statuses = (client: Client) =>
    Promise.all(
      [own.panelImage, other.panelImage, ...pictures].map(
        async (url) => (await client.send('GET', url)).status,
      ),
    );
  expect(await statuses(api)).toEqual([200, 200, 200, 200]);
  expect(await statuses(program)).toEqual([200, 404, 200, 404]);
});

test('a token opens no socket, and is no cookie', async () => {
  const { id, token, api: program } = await issue('write');
  for (const sessionId of [id, owner.sessionId])
    await expect(connect(server.origin, { ...owner, sessionId, api: program })).rejects.toThrow(
      'unauthenticated',
    );
  const browser = server.anonymous.with({ cookie: `tanqueo_session=${token}` });
  expect(await browser.refusal('GET', `${base}/vehicle`)).toEqual([401, 'unauthenticated']);
});

test("a token has its creator's rights of the moment, and does not come back with them", async () => {
  const creator = await company.addMember(1);
  const { api: program } = await issue('write', creator);
  const member = `${base}/user/${creator.id}`;
  await api.put(member, { modules: { fuel: false } });
  expect(await program.refusal('GET', `${base}/vehicle/fuel-log`)).toEqual([403, 'forbidden']);
  await api.put(member, { role: 2 });
  expect(await program.get(`${base}/vehicle`)).toEqual([]);
  expect(await program.refusal('POST', `${base}/vehicle`, vehicleFields())).toEqual([403, 'forbidden']);
  await api.delete(member);
  await api.post(`${member}/restore`);
  expect(await program.refusal('GET', `${base}/vehicle`)).toEqual([401, 'unauthenticated']);
});

test("tokens go with their creator's account, and with their business", async () => {
  const guest = await signUp(server.origin);
  const invitation = await api.post(`${base}/invitation`, { login: guest.username, role: 1 });
  await guest.api.post(`/invitation/${invitation.id}/accept`);
  const closing = await createCompany(server.origin);
  const [guests, closings] = [await issue('read', guest), await issue('read', closing.owner, closing.base)];
  await guest.api.delete('/account', { currentPassword: PASSWORD });
  await closing.api.delete(closing.base, { currentPassword: PASSWORD });
  expect(await guests.api.refusal('GET', base)).toEqual([401, 'unauthenticated']);
  expect(await closings.api.refusal('GET', closing.base)).toEqual([401, 'unauthenticated']);
});
