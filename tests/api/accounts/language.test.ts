import { expect, test } from 'vitest';
import { createCompany, signUp } from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';

const { origin } = await startServer();

test("an administrator sets a managed user's language, which is the account's own", async () => {
  const { api, base, addMember } = await createCompany(origin);
  const driver = await addMember(3, { preferences: { language: 'it' } });
  const path = `${base}/user/${driver.id}`;
  const saved = async () => (await driver.api.get('/account')).preferences;
  expect(await saved()).toEqual({ language: 'it' });

  await driver.api.put(`${base}/user`, { preferences: { language: 'en', theme: 'dark' } });
  const row = await api.get(path);
  expect(row.preferences).toEqual({ language: 'en' });
  expect((await api.put(path, row)).version).toBe(row.version);

  await api.put(path, { preferences: { language: 'zh' }, profilePicture: await photo() });
  await api.put(path, { name: 'Rosa Dos-Ríos', preferences: null });
  expect(await saved()).toEqual({ language: 'zh', theme: 'dark' });
  expect((await api.get(`${path}/history`))[1].changes).toContainEqual({
    field: 'preferences',
    from: { language: 'en' },
    to: { language: 'zh' },
  });
  const [status, , field] = await api.refusal('PUT', path, { preferences: { language: 'fr' } });
  expect([status, field]).toEqual([400, 'preferences']);
});

test('someone who signed up alone sets their own language', async () => {
  const { api, base } = await createCompany(origin);
  const guest = await signUp(origin, { language: 'en' });
  await api.post(`${base}/invitation`, { login: guest.email, role: 3 });
  const [invitation] = await guest.api.get('/invitation');
  await guest.api.post(`/invitation/${invitation.id}/accept`);
  const change = { preferences: { language: 'zh' } };
  expect(await api.refusal('PUT', `${base}/user/${guest.id}`, change)).toEqual([
    403,
    'forbidden',
    'preferences',
  ]);
  expect((await api.get(`${base}/user/${guest.id}`)).preferences).toEqual({ language: 'en' });
});
