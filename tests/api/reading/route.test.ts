import QRCode from 'qrcode';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { photo, photoBytes } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { asFile, billOf, createDepot, panelOf } from './support';

// The reader's thread gives way to every other test that is running.
vi.setConfig({ testTimeout: 240_000 });

const server = await startServer({ PHOTO_READING: 'on', MAX_READINGS_AN_HOUR: '3' });
const switchedOff = await startServer();

const NOTHING = {
  mileage: null,
  fuelAmount: null,
  fuelCost: null,
  totalExpense: null,
  tax: null,
  receiptNumber: null,
  date: null,
};

test('it reads a panel and a receipt, says where each figure is, and stores nothing', async () => {
  const { driver, readingPath, business } = await createDepot(server);
  const photos = { panelImage: await panelOf(45_318), billImage: await billOf(38.4) };
  const { data, body } = await driver.api.send('POST', readingPath, photos);
  expect(data).toMatchObject({ mileage: 45_318, fuelAmount: 38.4, fuelCost: 1.25, totalExpense: 48 });
  expect(Object.keys(body.boxes)).toEqual(Object.keys(data).filter((name) => data[name] !== null));
  for (const table of ['photos', 'fuelLogs'] as const)
    expect(
      await server.db.selectFrom(table).select('id').where('businessId', '=', business.id).execute(),
    ).toEqual([]);
});

test('a panel in miles is answered in the business’s kilometres', async () => {
  const { driver, readingPath } = await createDepot(server, { meterUnit: 'mi', mileage: 80_467.2 });
  const read = await driver.api.post(readingPath, { panelImage: await panelOf(50_200) });
  expect(read).toEqual({ ...NOTHING, mileage: 80_789.069 });
});

test('an invoice’s access key in a code becomes the receipt number', async () => {
  const { driver, readingPath } = await createDepot(server);
  const digits = '150320260109900000000012001002000000107123456781';
  const sum = [...digits].reverse().reduce((total, digit, at) => total + Number(digit) * (2 + (at % 6)), 0);
  const key = digits + ({ 10: 1, 11: 0 }[11 - (sum % 11)] ?? 11 - (sum % 11));
  const billImage = asFile(
    await sharp(await QRCode.toBuffer(key, { width: 400 }))
      .jpeg()
      .toBuffer(),
  );
  expect(await driver.api.post(readingPath, { billImage })).toMatchObject({
    receiptNumber: '001-002-000000107',
  });
});

test('a photo that shows nothing, is a speck or is cut short gives no figure and no error', async () => {
  const { driver, readingPath } = await createDepot(server);
  const whole = await photoBytes(1200, 900);
  for (const bytes of [
    await photoBytes(1, 1),
    await photoBytes(2000, 3),
    whole.subarray(0, whole.length * 0.7),
  ])
    expect(
      await driver.api.post(readingPath, { panelImage: asFile(bytes), billImage: asFile(bytes) }),
    ).toEqual(NOTHING);
});

test('it refuses what is no photo, a vehicle that is not the caller’s, and too many calls', async () => {
  const { api, base, driver, readingPath, addVehicle } = await createDepot(server);
  const other = await addVehicle();
  const refusal = (body: object, path = readingPath) => driver.api.refusal('POST', path, body);
  expect(await refusal({})).toEqual([400, 'photoNeeded', 'panelImage']);
  expect(await refusal({ panelImage: await photo() }, `${base}/vehicle/${other.id}/reading`)).toEqual([
    404,
    'notFound',
  ]);
  const text = { billImage: asFile(Buffer.from('No photo')) };
  for (let count = 0; count < 3; count++)
    expect(await refusal(text)).toEqual([400, 'notAnImage', 'billImage']);
  expect(await refusal(text)).toEqual([429, 'tooManyAttempts']);
  expect(await api.refusal('POST', readingPath, text)).toEqual([400, 'notAnImage', 'billImage']);
});

test('the setting and the business’s switch each turn it off', async () => {
  const body = { panelImage: await photo() };
  const [here, there] = [await createDepot(server), await createDepot(switchedOff)];
  expect(await here.api.get(here.base)).toMatchObject({ readPhotos: true, serverReadsPhotos: true });
  expect(await there.api.get(there.base)).toMatchObject({ readPhotos: true, serverReadsPhotos: false });
  await here.api.put(here.base, { readPhotos: false });
  for (const { driver, readingPath } of [here, there])
    expect(await driver.api.refusal('POST', readingPath, body)).toEqual([403, 'readingOff']);
});
