import { expect, test } from 'vitest';
import { createRandom } from '@server/demo/random';
import { createCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { booksOf, expectRunFromNothing, IN_UTC, march } from './books';

const server = await startServer();

const CHANGES = 90;

test.for([1, 2, 3])('stored states equal a run from nothing after every change, seed %i', async (seed) => {
  const random = createRandom(seed * 104_729);
  const pick = <Item>(items: Item[]) => items[Math.floor(random.between(0, items.length))];
  const books = booksOf(await createCompany(server.origin, IN_UTC));
  const { api, base } = books;
  const vehicles = [await books.addVehicle(), await books.addVehicle()];
  const card = await api.post(`${base}/card`, { number: '555001' });
  const imports: { id: string }[] = [];

  // Few values, in two busy spells that lie further apart than one run reads.
  const when = () => march(pick([1, 1, 20]) + Math.floor(random.between(0, 7)), pick([1, 9, 15, 23]));
  const figures = (): [number, number] =>
    pick([
      [40, 50],
      [40, 50],
      [40.1, 50.3],
      [30, 38],
    ]);
  const number = () => pick([null, null, null, '107', '108']);
  const rows = (plates: string[]) =>
    Array.from({ length: 4 }, (): [string, string, number, number, string] => [
      pick(plates),
      when(),
      ...figures(),
      '555001',
    ]);
  const plates = vehicles.map(({ plateNumber }) => plateNumber);
  const any = async (path: string) =>
    pick<{ id: string }>(await api.get(`${base}/${path}&pageSize=1000&sort=occurredAt`))?.id;
  const [anyLog, anyCharge] = [(status = '') => any(`vehicle/fuel-log?${status}`), () => any('charge?')];
  const logPath = async (status?: string) => `${base}/vehicle/fuel-log/${await anyLog(status)}`;
  const chargePath = async () => `${base}/charge/${await anyCharge()}`;
  const receipt = ([fuelAmount, totalExpense] = figures()) => ({
    fuelAmount,
    totalExpense,
    receiptNumber: number(),
  });
  const billed = ([fuelAmount, total] = figures()) => ({ fuelAmount, total, documentNumber: number() });
  const excuse = { overrideReason: 'No camera' };
  const correct = async (fields: object) =>
    api.send('PUT', await logPath(), { reason: 'Misread', ...excuse, ...fields });
  const decide = async (action: string, body = {}) =>
    api.send('POST', `${await chargePath()}/${action}`, body);

  const addLog = () =>
    api.post(`${base}/vehicle/${pick(vehicles).id}/fuel-log`, {
      ...{
        kind: 'fill',
        occurredAt: when(),
        mileage: pick([1000, 1400]),
        fuelCost: 1.25,
        tax: 0,
        fullTank: true,
      },
      ...{ paymentType: pick(['card', 'card', 'cash']), ...receipt(), ...excuse },
    });
  const addCharge = () =>
    books.charge(pick([...vehicles, null]), 1, {
      ...billed(),
      occurredAt: when(),
      dateOnly: random.chance(0.3),
      cardId: pick([null, card.id]),
    });
  // Some of these are refused, which must leave all as it was.
  const changes: Record<string, () => Promise<unknown>> = {
    addLog,
    addAnotherLog: addLog,
    addCharge,
    correctFigures: () => correct(receipt()),
    correctTime: () => correct({ occurredAt: when() }),
    moveLog: () => correct({ vehicleId: pick(vehicles).id }),
    voidLog: async () => api.send('POST', `${await logPath()}/review`, { status: 'void', reason: 'Twice' }),
    restoreLog: async () =>
      api.send('POST', `${await logPath('status=void')}/review`, { status: 'reopened' }),
    editCharge: async () =>
      api.send(
        'PUT',
        await chargePath(),
        pick<object>([billed(), { occurredAt: when() }, { kind: pick(['fuel', 'other']) }]),
      ),
    moveCharge: async () =>
      api.send('PUT', await chargePath(), { vehicleId: pick([...vehicles, null])?.id ?? null }),
    deleteCharge: async () => api.send('DELETE', await chargePath()),
    link: async () => decide('link', { logId: await anyLog() }),
    unlink: () => decide('link', { logId: null }),
    settle: () => decide('settle', { reason: 'A hired van' }),
    decideOtherwise: () => decide(pick(['log', 'take', 'accept', 'reopen'])),
    nameVehicle: () => decide('vehicle', { vehicleId: pick(vehicles).id }),
    handCardOn: () =>
      api.put(`${base}/card/${card.id}`, { vehicleId: pick([...vehicles, null])?.id ?? null }),
    changeZone: () => api.put(base, { timeZone: pick(['UTC', 'Asia/Tokyo', 'America/Los_Angeles']) }),
    importStatement: async () => imports.push(await books.statement(rows([pick(plates), 'ZZ-99', '']))),
    importLogs: async () => imports.push(await books.importLogs(rows(plates))),
    undo: () =>
      api.send(
        'DELETE',
        `${base}/import/${imports.splice(Math.floor(random.between(0, imports.length)), 1)[0]?.id}`,
      ),
  };

  const rules = new Set<string>();
  for (let count = 0; count < CHANGES; count++) {
    const name = count < 16 ? ['addLog', 'addCharge'][count % 2] : pick(Object.keys(changes));
    await changes[name]();
    for (const { rule } of await expectRunFromNothing(server, books, `After change ${count}, ${name}`))
      rules.add(rule);
  }
  expect([...rules]).toEqual(expect.arrayContaining(['figures', 'near']));
});

test('one log can shift every pair of a long history, and taking it away shifts them back', async () => {
  const books = booksOf(await createCompany(server.origin, IN_UTC));
  const van = await books.addVehicle();
  // Charges and logs take turns, and each gap is a minute wider than the last.
  let minutes = 0;
  const times = Array.from({ length: 1201 }, (_, index) =>
    new Date(Date.UTC(2020, 0, 1) + (minutes += 600 + index) * 60_000).toISOString(),
  );
  const rows = (side: number, total: number) =>
    times
      .filter((_, index) => index % 2 === side)
      .map((at): [string, string, number, number] => [van.plateNumber, at, total, total]);
  await books.importLogs(rows(1, 40));
  await books.statement(rows(0, 30));
  const pairs = async () =>
    new Set((await expectRunFromNothing(server, books)).map(({ fill, bill }) => fill.id + bill.id));
  const before = await pairs();
  expect(before.size).toBe(600);

  const first = await books.log(van, 1, { occurredAt: times[0] });
  expect([...(await pairs())].filter((pair) => before.has(pair))).toEqual([]);
  await books.review(first, 'void');
  expect(await pairs()).toEqual(before);
});
