import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/domain/calendar';
import { logIn, PASSWORD, signUp, unique } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();
const { origin, anonymous, clock, db } = server;

const form = (fields = {}) => ({
  name: 'Zoë M. D’Ávila Dos-Ríos 玛丽·王',
  username: unique('user'),
  email: `${unique()}@example.com`,
  password: PASSWORD,
  ...fields,
});

describe('signing up', () => {
  test.each([
    [{ name: undefined }, 'required', 'name'],
    [{ name: 'R2 D2' }, 'invalidName', 'name'],
    [{ username: 'four' }, 'tooShort', 'username'],
    [{ username: 'a@example.com' }, 'invalidUsername', 'username'],
    [{ email: 'a b@example.com' }, 'invalidEmail', 'email'],
    [{ email: 'a@example.com,b@example.com' }, 'invalidEmail', 'email'],
    [{ password: 'short12' }, 'weakPassword', 'password'],
    [{ password: 'no digits here' }, 'weakPassword', 'password'],
    [{ password: 12345678 }, 'invalid', 'password'],
    [{ repeat_password: 'another one 1' }, 'invalid', 'repeat_password'],
    [{ type: 2 }, 'unknownField', 'type'],
  ])('refuses %j', async (fields, code, field) => {
    expect(await anonymous.refusal('POST', '/auth/register', form(fields))).toEqual([400, code, field]);
  });

  test('usernames and emails are unique whatever their case, also when sent at once', async () => {
    const first = form();
    const answers = await Promise.all(
      [first, { ...first, username: first.username.toUpperCase(), email: 'other@example.com' }].map(
        (fields) => anonymous.refusal('POST', '/auth/register', fields),
      ),
    );
    expect(answers.sort()).toEqual([[200], [409, 'duplicate', 'username']]);
    const { email } = await signUp(origin);
    const again = form({ email: email.toUpperCase() });
    expect(await anonymous.refusal('POST', '/auth/register', again)).toEqual([409, 'duplicate', 'email']);
  });

  test('a message is in the language asked for, and Spanish by default', async () => {
    const message = async (headers: Record<string, string>) =>
      (await anonymous.with(headers).send('POST', '/auth/register', {})).body.message;
    expect(await message({})).toBe('Falta completar «Nombre».');
    expect(await message({ 'accept-language': 'fr, en-GB;q=0.8' })).toBe('Name is required.');
  });
});

describe('sessions', () => {
  test('neither a password nor a token is stored as it was given', async () => {
    const person = await signUp(origin);
    const account = await db
      .selectFrom('accounts')
      .selectAll()
      .where('id', '=', person.id)
      .executeTakeFirstOrThrow();
    expect(account.passwordHash).toMatch(/^\$argon2id\$/);
    expect(JSON.stringify(await db.selectFrom('sessions').selectAll().execute())).not.toContain(person.token);
  });

  test('the session id is no credential', async () => {
    const { sessionId } = await signUp(origin);
    const holder = anonymous.with({ authorization: `Bearer ${sessionId}` });
    expect(await holder.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
  });

  test('a cookie is HttpOnly, and writes with it must come from our own pages', async () => {
    const { email } = await signUp(origin);
    const browser = anonymous.with({ 'x-auth-mode': 'cookie', origin });
    const credentials = { username: email.toUpperCase(), password: PASSWORD };
    const login = await browser.send('POST', '/auth/login', credentials);
    expect(login.data).toEqual({ sessionId: expect.any(String), userId: expect.any(String), userType: 1 });
    expect(login.headers.get('set-cookie')).toMatch(/Max-Age=43200; Path=\/; HttpOnly; SameSite=Lax/);

    const signedIn = browser.with({ cookie: login.headers.get('set-cookie').split(';')[0] });
    const foreign = signedIn.with({ origin: 'https://elsewhere.example' });
    expect(await foreign.refusal('PUT', '/account', { name: 'Taken' })).toEqual([403, 'forbidden']);
    expect(await foreign.refusal('POST', '/auth/login', credentials)).toEqual([403, 'forbidden']);
    expect((await signedIn.put('/account', { name: 'Own' })).name).toBe('Own');

    await signedIn.post('/auth/logout', { sessionId: login.data.sessionId });
    expect(await signedIn.refusal('GET', '/auth/token-validation')).toEqual([401, 'unauthenticated']);
  });

  test.each([
    [false, 12 * HOUR],
    [true, 30 * DAY],
  ])('with remember %s, a session slides and then ends', async (remember, lifetime) => {
    const { username } = await signUp(origin);
    const { token, sessionId } = await anonymous.post('/auth/login', {
      username,
      password: PASSWORD,
      remember,
    });
    const api = anonymous.with({ authorization: `Bearer ${token}` });
    const stored = db.selectFrom('sessions').select('expiresAt').where('id', '=', sessionId);
    for (let round = 0; round < 2; round++) {
      clock.advance(lifetime - MINUTE);
      await api.get('/account');
      await expect
        .poll(async () => (await stored.executeTakeFirst()).expiresAt)
        .toBeGreaterThan(clock.now() + HOUR);
    }
    clock.advance(lifetime + MINUTE);
    expect(await api.refusal('GET', '/account')).toEqual([401, 'unauthenticated']);
    await server.runJobs();
    expect(await stored.execute()).toEqual([]);
  });

  test('failed logins are throttled alike, whether or not the account exists', async () => {
    const { username } = await signUp(origin);
    for (const login of [username, 'nobody-at-all']) {
      const attempts = Array.from({ length: 12 }, () =>
        anonymous.refusal('POST', '/auth/login', { username: login, password: 'wrong' }),
      );
      expect((await Promise.all(attempts)).sort()).toEqual([
        ...Array(10).fill([401, 'wrongCredentials']),
        ...Array(2).fill([429, 'tooManyAttempts']),
      ]);
    }
    await expect(logIn(origin, username)).rejects.toThrow('429');
    clock.advance(16 * MINUTE);
    for (let success = 0; success < 12; success++) await logIn(origin, username);
  });

  test('right logins all pass at once, also with one guess left', async () => {
    const { username } = await signUp(origin);
    const atOnce = (count: number, password: string) =>
      Promise.all(
        Array.from({ length: count }, () => anonymous.refusal('POST', '/auth/login', { username, password })),
      );
    expect(await atOnce(9, 'wrong')).toEqual(Array(9).fill([401, 'wrongCredentials']));
    expect(await atOnce(14, PASSWORD)).toEqual(Array(14).fill([200]));
    expect((await atOnce(14, 'wrong')).filter(([status]) => status === 401)).toHaveLength(1);
    expect(await atOnce(1, PASSWORD)).toEqual([[429, 'tooManyAttempts']]);
  });
});

describe('with sign-up closed', async () => {
  const closed = await startServer({ SIGNUP: 'closed' });

  test('only the first account is admitted, however many try at once', async () => {
    const attempts = [1, 2, 3].map(() => closed.anonymous.refusal('POST', '/auth/register', form()));
    expect((await Promise.all(attempts)).sort()).toEqual([
      [200],
      [403, 'signupClosed'],
      [403, 'signupClosed'],
    ]);
  });
});
