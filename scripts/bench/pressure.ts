// The server's memory while everything that takes much of it happens at once.
import { rejects } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import sharp from 'sharp';
import { addDays } from '@/domain/calendar';
import { DEMO_PASSWORD } from '@server/demo/cast';
import { formBody, jsonBody, send, type Answer } from './client';
import { driverOf } from './driver';
import { importLines, statementLines } from './imports';
import type { Product } from './installation';
import { LOGS } from './reads';
import { memoryLine, print } from './report';
import { addBusiness, type Business } from './stalls';

const MEGABYTE = 1024 * 1024;

/** Interlaced, so that it cannot be decoded a strip at a time. */
async function drawHugeImage(): Promise<Blob> {
  const create = { width: 10_000, height: 10_000, channels: 4, background: '#789' } as const;
  const png = sharp({ create }).png({ progressive: true, compressionLevel: 1 });
  return new Blob([new Uint8Array(await png.toBuffer())]);
}

/** Nearly as large as a file may be, through its notes. */
function writeWideFile(): Blob {
  const notes = 'long note '.repeat(190);
  const lines = statementLines('WIDE', 120).map((line) => `${line},${notes}`);
  return new Blob([['Plate,Date,Odometer (km),Litres,Total cost,Notes', ...lines].join('\n')]);
}

export async function measurePressure(product: Product): Promise<void> {
  const { origin, company } = product;
  const [image, wide] = [
    await drawHugeImage(),
    await formBody({ createVehicles: true, file: writeWideFile() }),
  ];
  const [importer, ...others] = (await Promise.all(
    Array.from({ length: 6 }, () => addBusiness(product)),
  )) as [Business, ...Business[]];
  const times = <Result>(count: number, run: () => Result): Result[] => Array.from({ length: count }, run);
  const signUp = async (): Promise<Answer> => {
    const name = `u${randomUUID().slice(0, 8)}`;
    const person = { name: 'Ana', username: name, email: `${name}@example.com`, password: DEMO_PASSWORD };
    return send(
      `${origin}/api/auth/register`,
      undefined,
      await formBody({ ...person, profilePicture: image }),
    );
  };
  const ballast = new Blob([new Uint8Array(20 * MEGABYTE)]);
  const files = await formBody(Object.fromEntries(times(8, () => [randomUUID(), ballast])));
  const photographed = await formBody({ panelImage: image });
  const report = `/report/fuel/pdf?startDate=${addDays(company.today, -4)}&endDate=${company.today}`;

  const work: Promise<unknown>[] = [
    importLines(importer, statementLines('MANY', 500)).then(() =>
      importer.ask('', undefined, jsonBody('PUT', { timeZone: 'Asia/Tokyo' })),
    ),
    ...others.map((business) => business.ask('/import/fuel-logs', undefined, wide)),
    ...times(4, signUp),
    ...times(4, () => rejects(send(`${origin}/api/auth/login`, undefined, files))),
    product.ask(`/vehicle/${company.shortHistoryId}`, undefined, { ...photographed, method: 'PUT' }),
    ...times(3, () => product.ask(report)),
    product.ask(`${LOGS}?q=gbn+1+0+er+to+ro+00+pu`),
  ];
  const save = await driverOf(product, company.drivers[6]?.vehicleId ?? '', company.drivers[6]);
  let isDone = false;
  const saves: Answer[] = [];
  const keepSaving = async (): Promise<void> => {
    for (; !isDone; await pause(250)) saves.push(await save());
  };
  await Promise.all([Promise.all(work).finally(() => (isDone = true)), keepSaving()]);
  const { peak } = await product.memory();
  print(memoryLine(`Peak memory with all heavy work at once, and ${saves.length} saves`, peak, 1000));
  for (const business of [importer, ...others])
    await business.ask('', undefined, jsonBody('DELETE', { currentPassword: DEMO_PASSWORD }));
}
