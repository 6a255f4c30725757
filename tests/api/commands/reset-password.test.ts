import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Client } from '@tests/support/client';
import { createCompany, logIn } from '@tests/support/company';
import { runCommand, startServerProcess } from '@tests/support/server-process';

const server = await startServerProcess();
afterAll(() => server.close());
const company = await createCompany(server.origin);
const anonymous = new Client(server.origin);

const reset = (login: string, settings = {}) =>
  runCommand(['reset-password', login], { ...server.settings, PUBLIC_URL: server.origin, ...settings });

test('the printed link sets a password once, with or without an email, and ends the sessions', async () => {
  for (const person of [await company.addMember(3), company.owner]) {
    const { code, output } = await reset((person.email ?? person.username).toUpperCase());
    const [page, token] = output.trim().split('\n').at(-1).split('?');
    expect([code, page]).toEqual([0, `${server.origin}/reset-password`]);

    const form = { token, newPassword: 'brand new 2' };
    await anonymous.post('/auth/reset-password', form);
    expect(await person.api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
    await expect(logIn(server.origin, person.username)).rejects.toThrow('wrongCredentials');
    expect(await logIn(server.origin, person.username, form.newPassword)).toMatchObject({ id: person.id });
    await expect(anonymous.post('/auth/reset-password', form)).rejects.toThrow('invalidResetToken');
  }
});

test('an unknown login, an archived user and the wrong folder are each named', async () => {
  const { api, base, addMember, addVehicle, addFill } = await createCompany(server.origin);
  const driver = await addMember(3);
  await addFill(await addVehicle({ operatorIds: [driver.id] }), 1000, 40, {}, driver);
  expect(await api.delete(`${base}/user/${driver.id}`)).toEqual({ archived: true });

  const failure = (text: string) => ({ code: 1, output: expect.stringContaining(text) });
  expect(await reset('nobody')).toEqual(failure('No account has the username or email "nobody"'));
  expect(await reset(driver.username)).toEqual(failure('is archived'));
  const elsewhere = { DATA_DIR: join(server.settings.DATA_DIR, 'elsewhere'), DATABASE_URL: '' };
  expect(await reset(driver.username, elsewhere)).toEqual(failure('Check DATA_DIR'));
});
