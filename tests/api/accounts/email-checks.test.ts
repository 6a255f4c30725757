import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, describe, expect, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { createCompany, logIn, PASSWORD, signUp, unique } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const received: { to: string; text: string; kind?: string; token?: string }[] = [];
const smtp = new SMTPServer({
  disabledCommands: ['AUTH', 'STARTTLS'],
  disableReverseLookup: true,
  async onData(stream, _session, done) {
    const { to, text } = await simpleParser(stream);
    const [, kind, token] = /\/([\w-]+)\?(\S+)/.exec(text) ?? [];
    received.push({ to: to.text, text, kind, token });
    done();
  },
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void smtp.close());

const { origin, anonymous, services, clock } = await startServer({
  SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
});
const withoutMail = await startServer();

async function mail() {
  await services.queue.drain();
  return received.splice(0);
}

const address = () => `${unique()}@example.com`;
const follow = (token?: string) => anonymous.refusal('POST', '/auth/confirm-email', { token });
const INVALID = [400, 'invalidResetToken', 'token'];

async function resetsGoTo(email?: string) {
  await mail();
  await anonymous.post('/auth/forgot-password', { email });
  return (await mail()).map(({ to }) => to);
}

async function verified() {
  await mail();
  const person = await signUp(origin);
  expect(await follow((await mail())[0].token)).toEqual([200]);
  return person;
}

describe('changing the email', () => {
  test('with the password, resets follow at once', async () => {
    const [{ api, email: old }, email] = [await verified(), address()];
    expect(await api.refusal('PUT', '/account', { email, currentPassword: 'wrong' })).toEqual([
      400,
      'wrongPassword',
      'currentPassword',
    ]);
    expect(await api.put('/account', { email, currentPassword: PASSWORD })).toMatchObject({
      email,
      recoveryEmail: email,
    });
    expect([await resetsGoTo(email), await resetsGoTo(old)]).toEqual([[email], []]);
  });

  test('without it, resets go to the old address until that confirms the latest change', async () => {
    const [{ api, email: old, username }, first, second] = [await verified(), address(), address()];
    expect(await api.put('/account', { email: first })).toMatchObject({ email: first, recoveryEmail: old });
    const [outdated] = await mail();
    // A second change must not make the first address the one that confirms.
    await api.put('/account', { email: second });
    const notices = await mail();
    expect(notices).toMatchObject([{ to: old, kind: 'confirm-email' }]);
    expect(notices[0].text).toContain(second);
    expect(notices[0].text).toContain(username);
    expect(await follow(outdated.token)).toEqual(INVALID);
    expect([await resetsGoTo(second), await resetsGoTo(old), await resetsGoTo(first)]).toEqual([
      [old],
      [old],
      [],
    ]);

    expect([await follow(notices[0].token), await follow(notices[0].token)]).toEqual([[200], [200]]);
    expect([await resetsGoTo(second), await resetsGoTo(old)]).toEqual([[second], []]);
  });

  test('the old address keeps its resets when another account takes it', async () => {
    const { api, email: old } = await verified();
    await api.put('/account', { email: address() });
    await signUp(origin, { email: old });
    expect(await resetsGoTo(old)).toEqual([old, old]);
  });

  test('the password confirms a change later, and going back needs neither', async () => {
    const [{ api, email: old }, email] = [await verified(), address()];
    await api.put('/account', { email });
    expect((await api.put('/account', { email: old })).recoveryEmail).toBe(old);
    expect((await api.put('/account', await api.put('/account', { email }))).recoveryEmail).toBe(old);
    expect((await api.put('/account', { email, currentPassword: PASSWORD })).recoveryEmail).toBe(email);
  });

  test('an account that had no email gets no reset until the password or an administrator sets it', async () => {
    const company = await createCompany(origin);
    const [driver, email, official] = [await company.addMember(3), address(), address()];
    expect(await driver.api.put('/account', { email })).toMatchObject({ email, recoveryEmail: null });
    expect(await resetsGoTo(email)).toEqual([]);
    await company.api.put(`${company.base}/user/${driver.id}`, { email: official });
    expect(await resetsGoTo(official)).toEqual([official]);
  });
});

describe('verifying the address of a new account', () => {
  test('it may send three invitations, itself or through its managed accounts, until it opens the link', async () => {
    const guest = await verified();
    const { api, base, owner, addMember } = await createCompany(origin);
    const links = await mail();
    expect(links).toMatchObject([{ to: owner.email, kind: 'verify-email' }]);
    expect((await api.get('/account')).needsVerification).toBe(true);
    const [admin, invitation] = [await addMember(1), { login: guest.username, role: 3 }];
    for (const inviter of [api, api, admin.api]) {
      const { id } = await inviter.post(`${base}/invitation`, invitation);
      await api.delete(`${base}/invitation/${id}`);
    }
    expect(await api.refusal('POST', `${base}/invitation`, invitation)).toEqual([403, 'emailUnverified']);
    expect(await admin.api.refusal('POST', `${base}/invitation`, invitation)).toEqual([
      403,
      'ownerEmailUnverified',
    ]);
    expect(await mail()).toHaveLength(3);

    await api.post(`${base}/handover`, { userId: admin.id, currentPassword: PASSWORD });
    expect(await admin.api.refusal('POST', `${base}/invitation`, invitation)).toEqual([
      403,
      'emailUnverified',
    ]);
    await follow(links[0].token);
    expect((await api.get('/account')).needsVerification).toBe(false);
    expect(await api.refusal('POST', `${base}/invitation`, invitation)).toEqual([200]);
  });

  test('a link dies with its address or after a week, and another can be asked for, ten times an hour', async () => {
    await mail();
    const [person, email] = [await signUp(origin), address()];
    const [mistyped] = await mail();
    await person.api.put('/account', { email, currentPassword: PASSWORD });
    const [corrected] = await mail();
    expect([corrected.to, await follow(mistyped.token)]).toEqual([email, INVALID]);
    clock.advance(8 * DAY);
    expect(await follow(corrected.token)).toEqual(INVALID);

    const { api } = await logIn(origin, person.username);
    for (let sent = 0; sent < 10; sent++) await api.post('/account/send-verification', {});
    expect(await api.refusal('POST', '/account/send-verification', {})).toEqual([429, 'tooManyAttempts']);
    expect(await follow((await mail())[0].token)).toEqual([200]);
  });

  test('where no mail is set up, there is nothing to verify', async () => {
    const { api } = await signUp(withoutMail.origin);
    expect((await api.get('/account')).needsVerification).toBe(false);
  });
});
