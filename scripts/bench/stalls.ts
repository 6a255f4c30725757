// How long drivers wait while a business does its heaviest work.
import { randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { addDays, DAY } from '@/domain/calendar';
import { BUSINESS, DEMO_PASSWORD } from '@server/demo/cast';
import { dataOf, formBody, jsonBody, medians, send, type Answer, type Call } from './client';
import { TIME_ZONE } from './company';
import { driverOf } from './driver';
import { importLines, statementLines } from './imports';
import type { Product } from './installation';
import { LOGS } from './reads';
import { milliseconds, print, ratioLine } from './report';

export type Business = Pick<Product, 'ask'>;

const PAUSE = 250;
const LONG_HISTORY = 20_000;
const TANK = 60;
/** A drawing of 4032 × 3024 pixels, the size of a phone's photo. */
const HEIC = 'scripts/bench/panel.heic';

/** A second business of the same owner, beside the large one. */
export async function addBusiness({ origin, company }: Product): Promise<Business> {
  const fields = { ...BUSINESS, name: `Busy ${randomUUID()}`, timeZone: TIME_ZONE, volumeUnit: 'l' };
  const { id } = dataOf(await send(`${origin}/api/business`, company.owner, jsonBody('POST', fields)));
  const ask: Business['ask'] = (path, member = company.owner, body = undefined) =>
    send(`${origin}/api/business/${id}${path}`, member, body);
  await ask('/subscription', undefined, jsonBody('PUT', { plan: 'enterprise' }));
  return { ask };
}

async function addVehicle(business: Business): Promise<string> {
  const fields = {
    ...{ plateNumber: 'BUSY-1', vehicleNumber: '1', brand: 'Toyota', model: 'Hilux', year: 2020 },
    ...{ mileage: 1000, fuelType: 'diesel', fuelTankCapacity: TANK, fuelGaugePercent: 100 },
  };
  return dataOf(await business.ask('/vehicle', undefined, jsonBody('POST', fields))).id;
}

/** Drivers who take turns. One alone would soon have hundreds of fills in a day, and every save would reread them all. */
async function manyDrivers(product: Product): Promise<Call> {
  const members = product.company.drivers.slice(-40);
  const saves = await Promise.all(members.map((member) => driverOf(product, member.vehicleId, member)));
  let turn = 0;
  return () => (saves[turn++ % saves.length] as Call)();
}

/** Runs a job while the drivers keep saving, and prints their slowest save against the usual one. */
export async function during(
  name: string,
  job: () => Promise<Answer>,
  drivers: Call[],
  usual: number,
): Promise<void> {
  let isDone = false;
  let slowest = 0;
  async function keepSaving(save: Call): Promise<void> {
    for (; !isDone; await pause(PAUSE)) slowest = Math.max(slowest, (await save()).milliseconds);
  }
  const [answer] = await Promise.all([job().finally(() => (isDone = true)), ...drivers.map(keepSaving)]);
  print(
    ratioLine(`Slowest save during ${name} (${milliseconds(answer.milliseconds)})`, [slowest, usual], 15),
  );
}

export async function measureStalls(product: Product): Promise<void> {
  const { today } = product.company;
  const busy = await addBusiness(product);
  const outsider = await manyDrivers(product);
  const drivers = [outsider, await driverOf(busy, await addVehicle(busy))];
  const usual = Math.min(...(await medians(drivers, { warmUp: 10 })));
  const measure = (name: string, job: () => Promise<Answer>): Promise<void> =>
    during(name, job, drivers, usual);
  const write =
    (method: 'POST' | 'PUT', path: string, fields: Record<string, unknown>): Call =>
    () =>
      busy.ask(path, undefined, jsonBody(method, fields));
  const idsOf = async (q: string): Promise<string[]> =>
    dataOf<{ id: string }[]>(await busy.ask(`/vehicle?q=${q}&justBasicInfo=true&pageSize=1000`)).map(
      ({ id }) => id,
    );

  const lines = [...statementLines('MANY', 400), ...statementLines('LONG', 1, LONG_HISTORY)];
  await measure('an import of 100,000 rows', () => importLines(busy, lines));
  const [vehicleIds, [longId = '']] = [await idsOf('MANY'), await idsOf('LONG')];
  await measure(
    'a first fleet',
    write('POST', '/vehicle/fleet', { fleetNumber: '1', vehicleIds: [...vehicleIds, longId] }),
  );
  await measure('a change of time zone', write('PUT', '', { timeZone: 'Asia/Tokyo' }));
  await measure(
    'a tank change with 20,000 logs',
    write('PUT', `/vehicle/${longId}`, { fuelTankCapacity: 4 }),
  );
  const saveLate = await driverOf(busy, longId);
  await measure('a log a year back with 20,000', () => saveLate(Date.now() - 365 * DAY));

  const heic = { ...(await formBody({ panelImage: await openAsBlob(HEIC) })), method: 'PUT' as const };
  await measure('four HEIC photos at once', async () => {
    const answers = await Promise.all(
      vehicleIds.slice(0, 4).map((id) => busy.ask(`/vehicle/${id}`, undefined, heic)),
    );
    return answers.reduce((last, answer) => (answer.milliseconds > last.milliseconds ? answer : last));
  });

  const { total } = (await product.ask(LOGS)).json<{ total: number }>();
  const lastPage = `${LOGS}?sort=totalExpense&pageSize=25&page=${Math.floor(total / 25)}`;
  await measure('a search for eight words', () => product.ask(`${LOGS}?q=gbn+1+0+er+to+ro+00+pu`));
  await measure('the last page of a sorted list', () => product.ask(lastPage));
  await measure('a PDF report', () =>
    product.ask(`/report/fuel/pdf?startDate=${addDays(today, -4)}&endDate=${today}`),
  );

  const remove: Call = () => busy.ask('', undefined, jsonBody('DELETE', { currentPassword: DEMO_PASSWORD }));
  await during('deleting a business of 100,000 logs', remove, [outsider], usual);
}
