import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { Uploads } from '@server/platform/http/uploads';
import { createCompany, fillFields } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer({ TRUST_PROXY: '1' });
const { origin, anonymous, services } = server;
const { api, base, addVehicle } = await createCompany(origin);
const logs = `${base}/vehicle/${(await addVehicle()).id}/fuel-log/2`;

const folder = await mkdtemp(join(tmpdir(), 'uploads-'));
for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder);
afterAll(() => (vi.unstubAllEnvs(), rm(folder, { recursive: true })));
const filesHeld = async () => (await readdir(folder)).length;
const until = (check) => vi.waitUntil(check, 30_000);

/** Begins a form, sends so many megabytes of one file, and does not finish. */
async function begin(path: string, field: string, megabytes: number, headers = {}) {
  const upload = request(`${origin}/api${path}`, {
    method: 'POST',
    agent: false,
    headers: { ...headers, 'content-type': 'multipart/form-data; boundary=x', connection: 'keep-alive' },
  }).on('error', () => {});
  onTestFinished(() => void upload.destroy());
  const answer = once(upload, 'response').then(
    async ([response]) => [response.statusCode, JSON.parse((await response.toArray()).join('')).code],
    () => [],
  );
  upload.write(`--x\r\ncontent-disposition: form-data; name="${field}"; filename="a"\r\n\r\n`);
  await new Promise((resolve) => upload.write(Buffer.alloc(megabytes * 2 ** 20), resolve));
  return { upload, answer };
}

test('a closed sign-up is refused before its picture has arrived', async () => {
  services.settings.SIGNUP = 'closed';
  onTestFinished(() => void (services.settings.SIGNUP = 'open'));
  for (const headers of [{}, { 'idempotency-key': 'never seen' }]) {
    const { answer } = await begin('/auth/register', 'profilePicture', 1, headers);
    expect([await answer, await filesHeld()]).toEqual([[403, 'signupClosed'], 0]);
  }
});

test('a login keeps no file, and takes little text', async () => {
  const { upload, answer } = await begin('/auth/login', 'password', 15);
  expect(await filesHeld()).toBe(0);
  upload.end('\r\n--x--\r\n');
  expect((await answer)[0]).toBe(400);
  const long = { username: 'someone', password: 'x'.repeat(70_000) };
  expect(await anonymous.refusal('POST', '/auth/login', long)).toEqual([413, 'bodyTooLarge']);
});

test("strangers' unfinished uploads are bounded, take none of a driver's room, and leave nothing", async () => {
  const from = (host) =>
    begin('/auth/register', 'profilePicture', 19, { 'x-forwarded-for': `192.0.2.${host}` });
  const firstRefusal = (uploads) => Promise.race(uploads.map(({ answer }) => answer));
  const ofOne = [await from(1), await from(1), await from(1)];
  expect(await firstRefusal(ofOne)).toEqual([429, 'tooManyUploads']);
  const ofMany = [];
  for (let host = 2; host <= 12; host++) ofMany.push(await from(host));
  expect(await firstRefusal(ofMany)).toEqual([429, 'tooManyUploads']);

  expect(await api.post(logs, await fillFields(1000))).toMatchObject({ mileage: 1000 });
  for (const { upload } of [...ofOne, ...ofMany]) upload.destroy();
  await until(async () => (await filesHeld()) === 0);
  const again = await from(1);
  again.upload.end('\r\n--x--\r\n');
  expect(await again.answer).toEqual([400, 'required']);
});

async function receive(uploads: Uploads, bytes: Buffer, pieceLength = 2 ** 16) {
  const pieces = Array.from({ length: Math.ceil(bytes.length / pieceLength) }, (_, index) =>
    bytes.subarray(index * pieceLength, (index + 1) * pieceLength),
  );
  const upload = await uploads.receive(Readable.from(pieces), 'a');
  expect(bytes.equals(Buffer.from(await upload.arrayBuffer()))).toBe(true);
  return upload;
}

test('a small file waits in memory, and one that is large or trickles in waits on disk', async () => {
  const [uploads, others] = [new Uploads([]), new Uploads([])];
  const bytes = randomBytes(600_000);
  const small = await receive(uploads, bytes);
  expect(await filesHeld()).toBe(0);
  expect((await receive(uploads, bytes)).sha256).toBe(small.sha256);
  expect(await filesHeld()).toBe(1);
  await receive(others, randomBytes(1100), 1);
  expect(await filesHeld()).toBe(2);
  await Promise.all([uploads.discard(), others.discard()]);
  expect(await filesHeld()).toBe(0);
});

test('all requests together hold 16 MB in memory, and give it back', async () => {
  for (let round = 0; round < 2; round++) {
    const requests = Array.from({ length: 18 }, () => new Uploads([]));
    for (const uploads of requests) await receive(uploads, randomBytes(2 ** 20));
    expect(await filesHeld()).toBe(2);
    for (const uploads of requests) await uploads.discard();
  }
});

test('an image that must be held whole to be decoded has a lower limit', async () => {
  const png = await sharp({ create: { width: 8, height: 8, channels: 4, background: '#fff8' } })
    .toColourspace('rgb16')
    .png({ progressive: true })
    .toBuffer();
  png.writeUInt32BE(10_000, 16);
  png.writeUInt32BE(10_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  const fields = await fillFields(2000, 40, { billImage: new File([png], 'bill.png') });
  expect(await api.refusal('POST', logs, fields)).toEqual([413, 'tooManyPixels', 'billImage']);
});

test.each([
  ['has many pixels', { width: 6000, height: 5000 }, 'jpeg'],
  ['takes much memory', { width: 6000, height: 5500 }, 'png'],
])('an image that %s is still stored', async (_, size, format) => {
  const large = await sharp({ create: { ...size, channels: 4, background: '#8888' } })
    .toFormat(format, { progressive: format === 'png', compressionLevel: 1 })
    .toBuffer();
  const { panelImage } = await addVehicle({ panelImage: new File([large], 'panel.jpg') });
  expect(await sharp((await api.send('GET', panelImage)).bytes).metadata()).toMatchObject({ width: 2000 });
});
