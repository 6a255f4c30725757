import * as runtime from 'onnxruntime-web';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { photoFault } from '@/domain/reading/quality';
import { createReader } from '@/reading/reader';
import { drawPanel, drawReceipt } from '@tests/support/drawn-photos';
import { readModels } from '../../../scripts/reading/models';

async function pixelsOf(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

const panel = async () => sharp(await drawPanel({ mileage: 48_512 }));
const receipt = async () => sharp(await drawReceipt({ amount: 10.5, price: 2.48, date: '2026-03-05' }));

describe('the reader, with its models', { timeout: 180_000 }, () => {
  const hint = { unit: 'gal', lastPrice: null, product: 'diesel', currencyDecimals: 2, today: '2026-03-05' };
  let reader;
  beforeAll(async () => {
    runtime.env.wasm.numThreads = 1;
    reader = await createReader(runtime, readModels());
  }, 180_000);
  afterAll(() => reader.release());

  it('reads a tilted panel, and says where', async () => {
    const photo = await pixelsOf((await panel()).rotate(12));
    const { value, box } = (await reader.readPanel(photo, { last: 48_210, meter: 'distance' })).mileage;
    expect(value).toBe(48_512);
    expect(Math.abs(box.left + box.width / 2 - 0.5)).toBeLessThan(0.06);
    expect(Math.abs(box.top + box.height / 2 - 0.5)).toBeLessThan(0.06);
  });

  it.each([90, 187])('reads a receipt that is turned by %i degrees', async (degrees) => {
    const reading = await reader.readReceipt(await pixelsOf((await receipt()).rotate(degrees)), hint);
    expect(reading).toMatchObject({
      fuelAmount: { value: 10.5 },
      fuelCost: { value: 2.48 },
      totalExpense: { value: 26.04 },
      tax: { value: 3.4 },
      date: { value: '2026-03-05' },
    });
  });

  it('reads nothing in a picture of one pixel', async () => {
    const photo = { data: new Uint8Array(4), width: 1, height: 1 };
    expect((await reader.readPanel(photo, { last: 0, meter: 'distance' })).mileage).toBeNull();
    expect((await reader.readReceipt(photo, hint)).totalExpense).toBeNull();
  });
});

describe('the fault of a photo', () => {
  it('is none for a lit display on a dark panel, or for a receipt', async () => {
    expect(photoFault(await pixelsOf(await panel()))).toBeNull();
    expect(photoFault(await pixelsOf(await receipt()))).toBeNull();
  });

  it('is darkness or blur', async () => {
    expect(photoFault(await pixelsOf((await receipt()).linear(0.08, 0)))).toBe('dark');
    expect(photoFault(await pixelsOf((await receipt()).blur(7)))).toBe('blurred');
  });
});
