import { setTimeout as pause } from 'node:timers/promises';
import { addDays, DAY } from '@/domain/calendar';
import { dataOf, jsonBody, medians, type Call } from './client';
import { HISTORIES } from './company';
import { driverOf } from './driver';
import type { Product } from './installation';
import { LOGS, withBaseline } from './reads';
import { print, ratioLine } from './report';

const SETTLING = 60;

/** Each call changes the amount of a fill that is about a month old. */
async function correctorOf(product: Product, vehicleId: string): Promise<Call> {
  const query = `vehicleId=${vehicleId}&kind=fill&endDate=${addDays(product.company.today, -30)}&pageSize=1`;
  const [log] = dataOf<{ id: string; fuelAmount: number }[]>(await product.ask(`${LOGS}?${query}`));
  if (!log) throw new Error('The vehicle has no fill to correct.');
  let corrections = 0;
  return () => {
    const fuelAmount = Math.round(log.fuelAmount) + (corrections++ % 2);
    return product.ask(`${LOGS}/${log.id}`, undefined, jsonBody('PUT', { fuelAmount, reason: 'Misread' }));
  };
}

/** What a save leaves behind, such as its live messages, would slow the other side of the ratio. */
function settled(call: Call): Call {
  return () => call().finally(() => pause(SETTLING));
}

export async function measureWrites(product: Product): Promise<void> {
  const { longHistoryId, shortHistoryId, drivers: members } = product.company;
  const both = <Result>(make: (product: Product, vehicleId: string) => Promise<Result>): Promise<Result[]> =>
    Promise.all([longHistoryId, shortHistoryId].map((vehicleId) => make(product, vehicleId)));
  const lengths = `${HISTORIES.long.toLocaleString('en')} logs against ${HISTORIES.short}`;
  const drivers = await both(driverOf);
  print(ratioLine(`Saving the next log, with ${lengths}`, await medians(drivers), 3));
  print(ratioLine(`Correcting one a month back, with ${lengths}`, await medians(await both(correctorOf)), 3));
  const backDated = drivers.map((saveFill) => () => saveFill(Date.now() - 30 * DAY));
  print(
    ratioLine(
      `Saving one a month back, with ${lengths}`,
      await medians(backDated, { rounds: 7, warmUp: 1 }),
      3,
    ),
  );

  const vehicleId = members[3]?.vehicleId ?? '';
  const withoutPhotos = await driverOf(product, vehicleId, members[3], { withPhotos: false });
  await withBaseline(product, async (baseline) => {
    const insert = baseline(
      '/logs',
      { vehicleId: members[4]?.vehicleId },
      jsonBody('POST', { notes: 'No camera' }),
    );
    const times = await medians([settled(withoutPhotos), settled(insert)], {
      rounds: 60,
      warmUp: 40,
    }).finally(baseline('/logs', {}, jsonBody('DELETE')));
    print(ratioLine('Saving a log without photos, against a bare insert', times, 5));
  });
}
