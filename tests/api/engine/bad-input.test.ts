import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createCompany, fillFields, vehicleFields } from '@tests/support/company';
import { photoBytes } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { storedPhotoIds } from '@tests/support/stored-files';

const { origin, services, anonymous } = await startServer();
const { api, base, addVehicle } = await createCompany(origin);
const vehicle = await addVehicle({ mileage: 500 });
const logs = `${base}/vehicle/${vehicle.id}/fuel-log/2`;

const file = (bytes: BlobPart) => new File([bytes], 'photo.jpg', { type: 'image/jpeg' });

/** A small PNG whose header claims 400 megapixels. */
async function hugePng() {
  const png = await sharp(await photoBytes())
    .png()
    .toBuffer();
  png.writeUInt32BE(20_000, 16);
  png.writeUInt32BE(20_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test.each([
  ['a word for a number', { mileage: 'many' }, [400, 'notANumber', 'mileage']],
  ['a decimal comma', { fuelAmount: '40,5' }, [400, 'notANumber', 'fuelAmount']],
  ['four decimals', { fuelAmount: 40.0001 }, [400, 'tooManyDecimals', 'fuelAmount']],
  ['a zero total', { totalExpense: 0 }, [400, 'mustBePositive', 'totalExpense']],
  ['tax above the total', { tax: 51 }, [400, 'taxAboveTotal', 'tax']],
  ['a gauge past full', { fuelGaugeFinal: 101 }, [400, 'tooBig', 'fuelGaugeFinal']],
  ['no mileage', { mileage: undefined }, [400, 'required', 'mileage']],
  ['a partial fill with no gauge', { fullTank: false }, [400, 'required', 'fuelGaugeFinal']],
  ['an unknown kind', { kind: 'refund' }, [400, 'invalid', 'kind']],
  ["a fill's fields on a consumption", { kind: 'consumption' }, [400, 'notForThisKind', 'fuelAmount']],
  ['a time with no offset', { occurredAt: '2024-01-01T10:00:00' }, [400, 'invalidDate', 'occurredAt']],
  ['a time ahead', { occurredAt: '2999-01-01T10:00:00Z' }, [400, 'timeAhead', 'occurredAt']],
  ['a long note', { notes: 'x'.repeat(2001) }, [400, 'tooLong', 'notes']],
  ['a NUL', { notes: 'a\0b' }, [400, 'invalidText', 'notes']],
  ['an unknown field', { constructor: 'x' }, [400, 'unknownField', 'constructor']],
  ['an id that is none', { id: '7' }, [400, 'invalid', 'id']],
  ['text for a photo', { billImage: '/api/photo/x' }, [400, 'notAnImage', 'billImage']],
  ['a file for a number', { mileage: file('1') }, [400, 'notANumber', 'mileage']],
  ['a file that is no image', { billImage: file('%PDF-1.7') }, [400, 'notAnImage', 'billImage']],
  ['an empty file', { billImage: file('') }, [400, 'notAnImage', 'billImage']],
  [
    'an SVG',
    { billImage: file('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>') },
    [400, 'notAnImage', 'billImage'],
  ],
  [
    'half a JPEG',
    { billImage: file((await photoBytes()).subarray(0, 400)) },
    [400, 'notAnImage', 'billImage'],
  ],
  ['too many pixels', { billImage: file(await hugePng()) }, [413, 'tooManyPixels', 'billImage']],
  [
    'a file over 20 MB',
    { panelImage: file(Buffer.alloc(21 * 2 ** 20)) },
    [413, 'fileTooLarge', 'panelImage'],
  ],
  ['a reading below the last', { mileage: 499 }, [400, 'mileageBelowPrevious', 'mileage']],
])('a log with %s is refused by name, and nothing is stored', async (_name, fields, refusal) => {
  expect(await api.refusal('POST', logs, await fillFields(1000, 40, fields))).toEqual(refusal);
  expect(await api.get(`${base}/vehicle/fuel-log`)).toEqual([]);
  expect(await storedPhotoIds(services.settings.DATA_DIR)).toEqual([]);
});

test.each([
  ['application/json', '{"plateNumber":', 400, 'malformedRequest'],
  ['application/json', '[]', 400, 'malformedRequest'],
  ['application/json', '{"__proto__":{"admin":true}}', 400, 'malformedRequest'],
  ['application/json', JSON.stringify(vehicleFields({ model: 'x'.repeat(2 ** 20) })), 413, 'bodyTooLarge'],
  ['application/json', JSON.stringify(vehicleFields({ year: 1899 })), 400, 'invalidYear'],
  ['application/json', JSON.stringify(vehicleFields({ year: '2020' })), 400, 'notANumber'],
  ['text/plain', 'hello', 400, 'malformedRequest'],
  ['multipart/form-data', 'no boundary', 400, 'malformedRequest'],
  [
    'multipart/form-data; boundary=x',
    '--x\r\ncontent-disposition: form-data; name="a"\r\n\r\ncut',
    400,
    'malformedRequest',
  ],
])('body %# (%s) is refused', async (type, body, status, code) => {
  const headers = { ...api.headers, 'content-type': type };
  const response = await fetch(`${origin}/api${base}/vehicle`, { method: 'POST', headers, body });
  expect([response.status, await response.json()]).toMatchObject([status, { success: false, code }]);
});

test('a form that is cut short anywhere is refused, never taken for a shorter one', async () => {
  const form = new FormData();
  form.set('model', 'Cut');
  form.set('panelImage', file(await photoBytes()));
  const whole = new Response(form);
  const headers = { ...api.headers, 'content-type': whole.headers.get('content-type') };
  const bytes = Buffer.from(await whole.arrayBuffer());
  const secondPart = bytes.indexOf('Content-Disposition', 80);
  for (const length of [secondPart, secondPart + 30, secondPart + 400, bytes.length - 20]) {
    const body = bytes.subarray(0, length);
    const response = await fetch(`${origin}/api${base}/vehicle/${vehicle.id}`, {
      method: 'PUT',
      headers,
      body,
    });
    expect(await response.json()).toMatchObject({ code: 'malformedRequest' });
  }
  expect(await api.get(`${base}/vehicle/${vehicle.id}`)).toEqual(vehicle);
});

test('a path that names nothing is 404, and one that cannot be read is 400', async () => {
  for (const path of [
    '/nothing',
    '/business/7/vehicle',
    `${base}/vehicle/%00`,
    `${base}/vehicle/${'x'.repeat(300)}`,
  ]) {
    expect(await api.refusal('GET', path)).toEqual([404, 'notFound']);
  }
  expect(await api.refusal('GET', `${base}/vehicle/%E0%A4%A`)).toEqual([400, 'malformedRequest']);
});

test('a photo is stored upright and small, without its metadata', async () => {
  const sideways = await sharp(await photoBytes(4000, 3000))
    .withExif({ IFD0: { Copyright: 'somewhere private' } })
    .withMetadata({ orientation: 6 })
    .toBuffer();
  const { panelImage } = await addVehicle({ panelImage: file(sideways) });
  const { bytes, headers } = await api.send('GET', panelImage);
  const { width, height, exif, format } = await sharp(bytes).metadata();
  expect({ width, height, exif, format }).toEqual({
    width: 1500,
    height: 2000,
    exif: undefined,
    format: 'jpeg',
  });
  const cached = { 'if-none-match': headers.get('etag') };
  expect((await api.with(cached).send('GET', panelImage)).status).toBe(304);
  expect((await anonymous.with(cached).send('GET', panelImage)).status).toBe(401);
});

test('answers carry a content policy that names no outside host', async () => {
  const policy = (await anonymous.send('GET', '/health')).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'self';script-src 'self' 'wasm-unsafe-eval';");
  expect(policy).not.toMatch(/https?:|\*/);
});
