import { EventEmitter, once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { fastify } from 'fastify';
import { simpleParser } from 'mailparser';
import { expect, onTestFinished, test } from 'vitest';
import { newLabelToken } from '@server/modules/labels/label-table';
import { newApiToken } from '@server/platform/accounts/api-tokens';
import { newToken } from '@server/platform/accounts/secrets';
import { openDatabase } from '@server/platform/database/dialects';
import { loggingOptions } from '@server/platform/logging';
import { readSettings } from '@server/platform/settings';
import { Client } from '@tests/support/client';
import { createCompany, PASSWORD } from '@tests/support/company';
import { startServerProcess } from '@tests/support/server-process';

const leaked = (log: string, secrets: Record<string, string>) =>
  Object.keys(secrets).filter((name) => log.includes(secrets[name]));

test('the fullest log is JSON lines, with no password, cookie or token, also when requests fail', async () => {
  const server = await startServerProcess({ LOG_LEVEL: 'debug' });
  onTestFinished(() => server.close());
  const banner = server.output();
  const anonymous = new Client(server.origin);
  const { api, base, owner, addVehicle, addFill } = await createCompany(server.origin);
  const vehicle = await addVehicle();
  const [label] = await api.post(`${base}/label`, { vehicleIds: [vehicle.id] });
  const program = await api.post(`${base}/api-token`, { name: 'Accounting', access: 'read' });
  const browser = anonymous.with({ 'x-auth-mode': 'cookie', origin: server.origin });
  const login = await browser.send('POST', '/auth/login', { username: owner.username, password: PASSWORD });
  const [cookie] = login.headers.getSetCookie()[0].split(';');

  await anonymous.post('/auth/forgot-password', { email: owner.email });
  await expect.poll(server.output, { timeout: 30_000 }).toContain('the mail was written');
  const mail = join(server.settings.DATA_DIR, 'mail');
  const { text } = await simpleParser(await readFile(join(mail, (await readdir(mail))[0])));
  const secrets = {
    password: PASSWORD,
    wrongPassword: 'mistyped horse 9',
    session: owner.token,
    cookie: cookie.split('=')[1],
    reset: /reset-password\?(\S+)/.exec(text)[1],
    label: label.token,
    program: program.token,
  };

  async function useEach() {
    await anonymous.send('POST', '/auth/login', {
      username: owner.username,
      password: secrets.wrongPassword,
    });
    await anonymous.send('POST', '/auth/verify-token', { token: secrets.reset });
    await browser.with({ cookie }).send('GET', `${base}/label/${label.token}`);
    await anonymous.with({ authorization: `Bearer ${program.token}` }).send('GET', `${base}/vehicle`);
    await addFill(vehicle, 1000, 40, { qrToken: label.token }).catch(() => {});
    const paths = [`/reset-password?${secrets.reset}`, `/q/${label.token}`, `/api/label/${label.token}/%zz`];
    for (const path of [...paths, `/api/absent/${program.token}?password=${PASSWORD}`])
      await (await fetch(server.origin + path)).arrayBuffer();
    await fetch(`${server.origin}/api/auth/login`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: `{"password":"${PASSWORD}",`,
    });
  }
  await useEach();
  const database = await openDatabase(readSettings(server.settings));
  for (const table of ['labels', 'passwordResets', 'apiTokens', 'throttles'])
    await database.write.schema.alterTable(table).renameTo(`lost_${table}`).execute();
  await database.close();
  await useEach();

  const { output } = await server.stop();
  expect(leaked(output.replaceAll('%20', ' '), secrets)).toEqual([]);
  const lines = output
    .slice(banner.length)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const route = '/api/business/:businessId/label/:token';
  const answered = lines.filter(({ req }) => req?.route === route);
  expect(answered).toMatchObject([200, 500].map((status) => ({ level: 'debug', status })));
  expect(lines.filter(({ reqId, level }) => reqId === answered[1].reqId && level === 'error')).toMatchObject([
    { time: expect.stringMatching(/^\d{4}-.*Z$/), err: { message: expect.stringContaining('labels') } },
  ]);
});

/** Fastify with our log, which goes to `lines`. */
function loggedApp(environment = {}) {
  const lines: string[] = [];
  const { logger, logController } = loggingOptions(readSettings(environment));
  const stream = { write: (line: string) => void lines.push(line) };
  return { lines, app: fastify({ logController, logger: { ...(logger as object), stream } }) };
}

test("what libraries put in an error's message or properties is hidden", () => {
  const secrets = {
    database: 'database/secret',
    smtp: 'smtp-secret',
    bucket: 'bucket-secret',
    provider: 'provider-secret',
    inUrl: 'url-secret',
    inQuery: 'query-secret',
    inRow: 'row-secret',
    session: newToken(),
    program: newApiToken(),
    label: newLabelToken(),
  };
  const { app, lines } = loggedApp({
    DATABASE_URL: `postgres://fuel:${encodeURIComponent(secrets.database)}@127.0.0.1/fuel`,
    SMTP_URL: `smtp://fuel:${secrets.smtp}@127.0.0.1`,
    S3_SECRET_KEY: secrets.bucket,
    PAYPHONE_TOKEN: secrets.provider,
  });
  const cause = new Error(`${secrets.database}, ${secrets.smtp}, ${secrets.bucket} or ${secrets.provider}`);
  const message = `No http://a:${secrets.inUrl}@127.0.0.1/b?c=${secrets.inQuery} for ${secrets.session}`;
  const err = Object.assign(new Error(message, { cause }), { code: '23502', detail: secrets.inRow });
  app.log.error({ err }, `Bearer ${secrets.program} at "/api/label/${secrets.label}"`);

  expect(leaked(lines.join(), secrets)).toEqual([]);
  expect(JSON.parse(lines[0])).toMatchObject({
    msg: 'Bearer [hidden] at "/api/label/[hidden]"',
    err: {
      code: '23502',
      message: 'No http://[hidden]@127.0.0.1/b?[hidden] for [hidden]',
      cause: { message: '[hidden], [hidden], [hidden] or [hidden]' },
    },
  });
});

test('a download that fails after its first bytes is logged', async () => {
  const { app, lines } = loggedApp();
  onTestFinished(() => app.close());
  const client = new EventEmitter();
  async function* chunks() {
    yield 'a,b\n';
    await once(client, 'reading');
    throw new Error('The database went away');
  }
  app.get('/file', (_request, reply) => reply.send(Readable.from(chunks())));
  const response = await fetch(`${await app.listen({ host: '127.0.0.1', port: 0 })}/file`);
  client.emit('reading');
  await expect(response.text()).rejects.toThrow();
  await expect
    .poll(() => JSON.parse(lines.at(-1)))
    .toMatchObject({ level: 'error', req: { route: '/file' }, err: { message: 'The database went away' } });
});
