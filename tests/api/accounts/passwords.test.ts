import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { logIn, PASSWORD, signUp } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, anonymous, clock, services } = await startServer({ PUBLIC_URL: 'https://fuel.example.com' });

async function takeMail() {
  await services.queue.drain();
  const folder = join(services.settings.DATA_DIR, 'mail');
  const names = await readdir(folder).catch(() => []);
  const mail = await Promise.all(names.map(async (name) => simpleParser(await readFile(join(folder, name)))));
  await rm(folder, { recursive: true, force: true });
  return mail;
}

async function requestToken(email?: string) {
  await anonymous.post('/auth/forgot-password', { email });
  const [mail] = await takeMail();
  return /^https:\/\/fuel\.example\.com\/reset-password\?(\S+)$/m.exec(mail.text)[1];
}

const INVALID = [400, 'invalidResetToken', 'token'];

test('a reset link works once, and ends every session', async () => {
  const person = await signUp(origin);
  const token = await requestToken(person.email);
  expect(await anonymous.post('/auth/verify-token', { token })).toBe(true);
  const weak = await anonymous.refusal('POST', '/auth/reset-password', { token, newPassword: 'weak' });
  expect(weak).toEqual([400, 'weakPassword', 'newPassword']);

  const resets = [1, 2].map(() =>
    anonymous.refusal('POST', '/auth/reset-password', { token, newPassword: 'brand new 2' }),
  );
  expect((await Promise.all(resets)).sort()).toEqual([[200], INVALID]);
  expect(await person.api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
  await expect(logIn(origin, person.username)).rejects.toThrow('wrongCredentials');
  expect((await logIn(origin, person.username, 'brand new 2')).id).toBe(person.id);
});

test('a reset link dies after an hour, or when the email changes', async () => {
  const person = await signUp(origin);
  const old = await requestToken(person.email);
  clock.advance(HOUR + 1);
  expect(await anonymous.refusal('POST', '/auth/verify-token', { token: old })).toEqual(INVALID);
  const token = await requestToken(person.email);
  await person.api.put('/account', { email: `new.${person.email}` });
  expect(await takeMail()).toHaveLength(1);
  expect(await anonymous.refusal('POST', '/auth/verify-token', { token })).toEqual(INVALID);
});

test("the mail is in the user's language, and their name stays text in it", async () => {
  const person = await signUp(origin, { language: 'it' });
  await person.api.put('/account', { name: '<a href="x">Ugo</a>' });
  await anonymous.post('/auth/forgot-password', { email: person.email });
  const [mail] = await takeMail();
  expect(mail.subject).toBe('Reimposta la tua password di Tanqueo');
  expect(mail.text).toMatch(/\/reset-password\?[\w-]+$/m);
  expect(mail.text).toContain('Ciao <a href="x">Ugo</a>,');
  expect(mail.html).not.toContain('<a href="x">');
});

test('asking for a reset is throttled, and does not tell whether the account exists', async () => {
  const { email } = await signUp(origin);
  for (const address of [email, 'nobody@example.com']) {
    const answers = [];
    for (let count = 0; count < 6; count++) {
      answers.push(await anonymous.refusal('POST', '/auth/forgot-password', { email: address }));
    }
    expect(answers).toEqual([...Array(5).fill([200]), [429, 'tooManyAttempts']]);
  }
  expect(await takeMail()).toHaveLength(5);
});

test('changing the password needs the current one, and ends the other sessions', async () => {
  const here = await signUp(origin);
  const elsewhere = await logIn(origin, here.username);
  const change = (currentPassword?: string) =>
    here.api.refusal('PUT', '/account', { currentPassword, newPassword: 'brand new 2' });
  expect(await change()).toEqual([400, 'required', 'currentPassword']);
  expect(await change('not it')).toEqual([400, 'wrongPassword', 'currentPassword']);
  expect(await change(PASSWORD)).toEqual([200]);
  expect((await here.api.get('/account')).id).toBe(here.id);
  expect(await elsewhere.api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
});
