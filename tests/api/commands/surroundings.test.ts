import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { sql } from 'kysely';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '@server/platform/database/dialects';
import { WAL_BYTES_KEPT } from '@server/platform/database/sqlite-connection';
import { createHttp } from '@server/platform/http/create-http';
import { createMailer } from '@server/platform/mailer';
import { openPhotoStore } from '@server/platform/photos/photo-store';
import { readSettings, settingWarnings } from '@server/platform/settings';
import { startServerProcess } from '@tests/support/server-process';
import { emptyStorage } from '@tests/support/storage';

test.each([
  ['off', '127.0.0.1'],
  ['0', '127.0.0.1'],
  ['1', '192.0.2.3'],
  ['2', '192.0.2.2'],
  ['127.0.0.1', '192.0.2.3'],
  ['on', '192.0.2.1'],
])('with TRUST_PROXY=%s, a client behind three named hops is %s', async (TRUST_PROXY, address) => {
  const http = await createHttp(readSettings({ TRUST_PROXY, LOG_LEVEL: 'silent' }));
  onTestFinished(() => http.close());
  const origin = await http.get('/', ({ ip }) => ip).listen({ host: '127.0.0.1', port: 0 });
  const answer = await fetch(origin, { headers: { 'x-forwarded-for': '192.0.2.1, 192.0.2.2, 192.0.2.3' } });
  expect(await answer.text()).toBe(address);
});

test.each([
  [{ TRUST_PROXY: 'on' }, ['choose its own address']],
  [{ TRUST_PROXY: '1' }, []],
  [{ SMTP_URL: 'smtp://ana:secret@127.0.0.1' }, ['requireTLS']],
  [{ SMTP_URL: 'smtp://ana:secret@127.0.0.1?requireTLS=true' }, []],
  [{ SMTP_URL: 'smtps://ana:secret@127.0.0.1' }, []],
  [{ SMTP_URL: 'smtps://ana:12#secret@127.0.0.1' }, ['%23']],
])('%j warns of %j', (environment, warnings) => {
  expect(settingWarnings(readSettings(environment))).toEqual(
    warnings.map((text) => expect.stringContaining(text)),
  );
});

test('a mail password that breaks its URL, or is refused, is told how to escape it', async () => {
  expect(() => readSettings({ SMTP_URL: 'smtp://ana:se/cret@127.0.0.1' })).toThrow('%2F');
  const smtp = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: (_login, _session, done) => done(new Error('Wrong password')),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void smtp.close());
  const SMTP_URL = `smtp://ana:secret@127.0.0.1:${smtp.server.address().port}`;
  const letter = {
    to: 'ana@example.com',
    subject: '',
    paragraphs: [],
    link: { text: '', path: '/' },
    footer: '',
  };
  await expect(createMailer(readSettings({ SMTP_URL })).send(letter)).rejects.toThrow(/SMTP_URL.*%23/);
});

test('a database whose certificate is not trusted gets advice on sslmode', async () => {
  // The mail library comes with a self-signed certificate. PostgreSQL agrees to TLS by answering S.
  const secureContext = new SMTPServer().secureContext.get('*');
  const database = createTcpServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', () => {
        socket.write('S');
        new TLSSocket(socket, { isServer: true, secureContext }).on('error', () => {});
      }),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => void database.close());
  await once(database, 'listening');
  const DATABASE_URL = `postgres://ana@127.0.0.1:${database.address().port}/fuel?sslmode=require`;
  await expect(openDatabase(readSettings({ DATABASE_URL }))).rejects.toThrow(
    /sslrootcert=FILE.*sslmode=no-verify/,
  );
});

async function bucketThat(answer) {
  const bucket = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => void bucket.close().closeAllConnections());
  await once(bucket, 'listening');
  return {
    S3_URL: `http://127.0.0.1:${bucket.address().port}/photos`,
    S3_ACCESS_KEY: 'a',
    S3_SECRET_KEY: 'b',
  };
}

test('a call to the bucket outlasts two dropped connections, but not three', async () => {
  let drops = 2;
  const settings = await bucketThat((_request, response) =>
    drops-- > 0 ? response.destroy() : response.end('photo'),
  );
  const photos = openPhotoStore(readSettings(settings));
  expect(String(await photos.get('id'))).toBe('photo');
  drops = 3;
  await expect(photos.get('id')).rejects.toThrow('out of reach');
});

test('a bucket that refuses is named at start', async () => {
  const server = await startServerProcess(
    await bucketThat((_request, response) => response.writeHead(403).end('<Code>AccessDenied</Code>')),
  );
  onTestFinished(() => server.close());
  await vi.waitFor(
    () => expect(server.output()).toMatch(/Photos cannot be stored.*S3_URL.*AccessDenied/),
    20_000,
  );
});

test('SQLite’s write-ahead log shrinks again after a large write', async () => {
  const { settings, remove } = await emptyStorage('');
  const database = await openDatabase(readSettings(settings));
  onTestFinished(() => database.close().then(remove));
  const size = async () => (await stat(join(settings.DATA_DIR, 'tanqueo.sqlite-wal'))).size;
  await sql`create table large as select zeroblob(40000000) as bytes`.execute(database.write);
  expect(await size()).toBeGreaterThan(WAL_BYTES_KEPT);
  await sql`create table small (bytes)`.execute(database.write);
  expect(await size()).toBeLessThanOrEqual(WAL_BYTES_KEPT);
});
