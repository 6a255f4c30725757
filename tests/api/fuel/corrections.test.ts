import { describe, expect, test } from 'vitest';
import { addSystemReasons } from '@server/migrations/0013-corrections';
import { untyped } from '@server/platform/database/database';
import { createStaffedCompany } from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';

const { origin, services } = await startServer();

const day = (number: number) => ({ occurredAt: `2024-03-${String(number).padStart(2, '0')}T12:00:00-05:00` });
const MARCH = 'startDate=2024-03-01&endDate=2024-03-31';
type Log = { id: string };

async function setUp() {
  // The operator's logs are of fixed days, long past.
  const company = await createStaffedCompany(origin, { business: { disabledFlags: ['lateEntry'] } });
  const { api, base, operator, supervisor, vehicle } = company;
  const logs = `${base}/vehicle/fuel-log`;
  const fill = (mileage: number, amount: number, fields = {}) =>
    company.addFill(vehicle, mileage, amount, fields, operator);
  return {
    ...company,
    logs,
    fill,
    /** A fill on each day, as a phone's outbox sends them. */
    async fills(...readings: number[]) {
      const saved = [];
      for (const [index, mileage] of readings.entries())
        saved.push(await fill(mileage, 40, { ...day(index + 1), queued: true }));
      return saved;
    },
    read: ({ id }: Log) => api.get(`${logs}/${id}`),
    correct: ({ id }: Log, fields: object, by = supervisor) =>
      by.api.put(`${logs}/${id}`, { reason: 'x', ...fields }),
    refusal: ({ id }: Log, fields: object, by = supervisor) =>
      by.api.refusal('PUT', `${logs}/${id}`, { reason: 'x', ...fields }),
    accept: ({ id }: Log, reason?: string) =>
      api.post(`${logs}/${id}/review`, { status: 'accepted', reason }),
    totals: async (filter = '') =>
      (await api.send('GET', `${logs}?withTotals=true&${MARCH}&${filter}`)).body.totals,
    queue: async (by = company.owner) => (await by.api.send('GET', `${base}/review`)).body,
  };
}

describe('flags', () => {
  test("a reviewer's correction accepts none, and clears those whose cause it removes", async () => {
    const { fill, correct, supervisor, admin, operator } = await setUp();
    const log = await fill(1000, 90, { fuelType: 'regular' });
    await correct(log, { fuelAmount: 80, totalExpense: 100 }, operator);
    expect(await correct(log, { responsibleId: supervisor.id }, admin)).toMatchObject({
      status: 'flagged',
      flags: ['overCapacity', 'wrongFuel'],
    });
    expect(await correct(log, { fuelAmount: 50, totalExpense: 62.5 }, admin)).toMatchObject({
      status: 'flagged',
      flags: ['wrongFuel'],
    });
    expect(await correct(log, { fuelType: 'diesel' }, admin)).toMatchObject({ status: 'ok', reviewed: true });
  });

  test('one that its author corrected away still waits for a verdict after another correction', async () => {
    const { fill, correct, operator } = await setUp();
    const log = await fill(1000, 90);
    await correct(log, { fuelAmount: 50, totalExpense: 62.5 }, operator);
    expect(await correct(log, { notes: 'Seen' })).toMatchObject({ status: 'flagged', flags: [] });
  });

  test('an acceptance has its reason, and holds only for the values that were accepted', async () => {
    const { api, logs, fill, correct, accept } = await setUp();
    const log = await fill(1000, 70);
    await accept(log, 'A can too');
    expect((await api.get(`${logs}/${log.id}/history`))[0]).toMatchObject({
      action: 'accepted',
      reason: 'A can too',
    });
    expect((await correct(log, { mileage: 1010 })).status).toBe('accepted');
    expect((await correct(log, { fuelAmount: 700 })).status).toBe('flagged');
  });
});

describe('a reason', () => {
  test('does not cover a later slip: a form is refused, and a program gets the log back in review', async () => {
    const { fill, correct, refusal, accept } = await setUp();
    await fill(92_000, 40, day(1));
    const log = await fill(92_400, 40, { ...day(2), billImage: undefined, overrideReason: 'No receipt' });
    await accept(log);
    const strict = true;
    expect((await correct(log, { mileage: 92_976, strict })).status).toBe('accepted');
    expect(await refusal(log, { mileage: 929_760, strict })).toEqual([400, 'mileageTooFast', 'mileage']);
    expect(await refusal(log, { panelImage: null, strict })).toEqual([400, 'photoRequired', 'panelImage']);
    expect((await correct(log, { panelImage: null })).status).toBe('flagged');
    await accept(log);
    expect((await correct(log, { mileage: 929_760 })).status).toBe('flagged');
  });

  test('goes once all that it was given for is put right', async () => {
    const { fill, correct } = await setUp();
    await fill(1000, 40, day(1));
    const log = await fill(140, 40, { ...day(2), billImage: undefined, overrideReason: 'In a hurry' });
    expect(await correct(log, { mileage: 1400 })).toMatchObject({ flags: ['override'], status: 'flagged' });
    expect(await correct(log, { billImage: await photo() })).toMatchObject({
      overrideReason: null,
      status: 'ok',
    });
  });

  test("that the server gives is stored as a code, and reads in each reader's language", async () => {
    const { api, base, logs, addVehicle, addFill, admin, read, correct } = await setUp();
    const log = await addFill(await addVehicle({ mileage: 5000 }), 4000, 30, { queued: true });
    const systemReason = [{ code: 'mileageBelowPrevious', params: { previous: 5000 } }];
    expect(log).toMatchObject({ systemReason, overrideReason: expect.stringContaining('lectura anterior') });
    expect((await api.get(`${logs}/${log.id}/history`))[0].changes).toContainEqual({
      field: 'systemReason',
      from: null,
      to: systemReason,
    });

    await api.put('/account', { preferences: { language: 'en' } });
    const reason = 'The mileage cannot be below the previous reading (5,000).';
    expect(await read(log)).toMatchObject({ overrideReason: reason, flagDetails: [{ params: { reason } }] });
    expect(String((await api.send('GET', `${base}/export/fuel-logs?format=csv`)).bytes)).toContain(reason);
    expect(await correct(log, { mileage: 5400 }, admin)).toMatchObject({
      overrideReason: null,
      status: 'ok',
    });
  });
});

describe('a meter change', () => {
  const change = { oldMeterEnd: 50_600, newMeterStart: 0 };

  test('is offered for the first log on the new meter, whichever logs are flagged, and not for a slip', async () => {
    const offers = async (...readings: number[]) => {
      const { fills, queue } = await setUp();
      const ids = (await fills(...readings)).map(({ id }) => id);
      return Object.entries((await queue()).meterChanges).map((pair) => pair.map((id) => ids.indexOf(id)));
    };
    expect(await offers(49_600, 50_000, 50_400, 200, 600)).toEqual([[3, 3]]);
    expect(await offers(50_000, 50_400, 200, 600, 1000)).toEqual([[1, 2]]);
    expect(await offers(50_000, 50_400, 5080, 51_200)).toEqual([]);
    expect(await offers(50_000, 50_400, 508_000, 51_200, 51_600)).toEqual([]);
  });

  test('is kept once, on that log, in whichever order it is recorded', async () => {
    const { api, logs, fills, correct, refusal, read, totals } = await setUp();
    const [, , , first, second] = await fills(49_600, 50_000, 50_400, 200, 600);
    await correct(second, change);
    await correct(first, { ...change, strict: true });
    expect(await read(second)).toMatchObject({ oldMeterEnd: null, distance: 400, status: 'ok' });
    expect((await api.get(`${logs}/${second.id}/history`))[0].changes[0]).toMatchObject({
      from: 50_600,
      to: null,
    });

    const again = { ...change, oldMeterEnd: 50_650 };
    expect(await refusal(second, { ...again, strict: true })).toEqual([
      400,
      'meterChangeRepeated',
      'oldMeterEnd',
    ]);
    expect((await correct(second, again)).oldMeterEnd).toBeNull();
    expect((await totals()).distance).toBe(1600);
  });

  test('clears the flags of the logs on both meters', async () => {
    const { fills, correct, queue } = await setUp();
    const [, , first, , last] = await fills(50_000, 50_400, 200, 600, 1000);
    expect(last.systemReason).toMatchObject([{ code: 'mileageBelowPrevious' }]);
    await correct(first, change);
    expect((await queue()).total).toBe(0);
  });

  test('can come again with the same readings, on a meter that rolls over', async () => {
    const { fill, totals } = await setUp();
    const rollOver = { oldMeterEnd: 1000, newMeterStart: 0, overrideReason: 'Three digits' };
    await fill(800, 40, day(1));
    await fill(200, 40, { ...day(2), ...rollOver });
    await fill(700, 40, day(3));
    await fill(100, 40, { ...day(4), ...rollOver });
    expect((await totals()).distance).toBe(1300);
  });
});

test('a reviewer moves a log, and both ledgers, its fleet and the sums follow', async () => {
  const { api, base, logs, fills, read, correct, refusal, totals, ...company } = await setUp();
  const { vehicle, fleet, admin, operator, supervisor, otherVehicle } = company;
  const otherFleet = await company.addFleet();
  const van = await company.addVehicle({ fleetId: otherFleet.id, fuelType: 'regular' });
  await company.addFill(van, 1100, 40, day(1));
  const [, stray, next] = await fills(1000, 1300, 1400);

  expect((await correct(stray, { vehicleId: van.id }, operator)).vehicleId).toBe(vehicle.id);
  expect(await refusal(stray, { vehicleId: van.id })).toEqual([400, 'invalidReference', 'vehicleId']);
  await company.addFill(otherVehicle, 9000, 40, day(1));
  expect(await refusal(stray, { vehicleId: otherVehicle.id }, admin)).toEqual([
    400,
    'mileageBelowPrevious',
    'mileage',
  ]);

  expect(await correct(stray, { vehicleId: van.id }, admin)).toMatchObject({
    fleetId: otherFleet.id,
    fuelType: 'regular',
    distance: 200,
    status: 'ok',
  });
  expect(await read(next)).toMatchObject({ distance: 400, economy: 10 });
  expect((await api.get(`${base}/vehicle/${van.id}`)).mileage).toBe(1300);
  expect(await totals(`fleetId=${fleet.id}`)).toMatchObject({ refills: 2, distance: 400, cost: 100 });
  expect(await totals(`vehicleId=${van.id}`)).toMatchObject({ refills: 2, distance: 200, cost: 100 });
  expect(await supervisor.api.refusal('GET', `${logs}/${stray.id}`)).toEqual([404, 'notFound']);
});

test('a log remembers which figure was worked out, until its receipt is changed without saying', async () => {
  const { api, logs, fill, correct } = await setUp();
  const log = await fill(1000, 40, { workedOut: 'fuelCost' });
  const workedOut = async () => (await api.get(`${logs}/${log.id}/context`)).workedOut;
  await correct(log, { notes: 'Seen' });
  expect(await workedOut()).toBe('fuelCost');
  await correct(log, { fuelCost: 1.3 });
  expect(await workedOut()).toBeNull();
});

test("logs of one instant list in the ledger's order", async () => {
  const { api, logs, fill } = await setUp();
  for (const mileage of [1200, 1400, 1000, 1300, 1100]) await fill(mileage, 10, { ...day(1), queued: true });
  const readings = async (query: string) => (await api.get(`${logs}?${query}`)).map(({ mileage }) => mileage);
  expect(await readings('sort=occurredAt')).toEqual([1000, 1100, 1200, 1300, 1400]);
  expect(await readings('pageSize=2&page=2')).toEqual([1200, 1100]);
});

test('a supervisor can filter by whoever answers for a log of theirs, and is told of their own flagged logs', async () => {
  const { base, addFill, vehicle, otherVehicle, supervisor, admin, queue } = await setUp();
  await addFill(vehicle, 1000, 90, day(1), supervisor);
  await addFill(vehicle, 1400, 40, day(2), admin);
  await addFill(otherVehicle, 1000, 40);
  const offered = await supervisor.api.get(`${base}/user?justBasicInfo=true&namedIn=fuel-logs.responsibleId`);
  expect(offered.map(({ label }) => label)).toEqual(['Berta Ruiz', 'Omar León', 'Sara Paz']);
  expect(await supervisor.api.get(`${base}/user?namedIn=fuel-logs.responsibleId`)).toHaveLength(1);
  expect(await queue(supervisor)).toMatchObject({ total: 0, leftOut: { olderImports: 0, own: 1 } });
});

test('the sentences that format 1 stored as reasons become codes, and what people wrote stays', async () => {
  const { api, logs, fill, read } = await setUp();
  const stored = {
    'El odómetro no puede ser menor que la lectura anterior (48.210,5).':
      'The mileage cannot be below the previous reading (48,210.5).',
    '里程不能高于下一次读数（5,000）。': 'The mileage cannot be above the next reading (5,000).',
    'Registrato offline con un’etichetta già revocata.': 'Logged offline with a label that had been revoked.',
    'El odómetro marca 5.000': 'El odómetro marca 5.000',
  };
  const saved = [];
  for (const [index, overrideReason] of Object.keys(stored).entries())
    saved.push(await fill(1000 + 400 * index, 40, { ...day(index + 1), queued: true, overrideReason }));
  const db = untyped(services.database.write);
  await db.schema.alterTable('fuelLogs').dropColumn('systemReason').execute();
  await addSystemReasons(db);

  await api.put('/account', { preferences: { language: 'en' } });
  expect(await Promise.all(saved.map(read))).toMatchObject(
    Object.values(stored).map((reason) => ({
      status: 'flagged',
      overrideReason: reason,
      flagDetails: [{ params: { reason } }],
    })),
  );
  expect((await api.get(`${logs}/${saved[0].id}/history`))[0].changes).toContainEqual({
    field: 'systemReason',
    from: null,
    to: [{ code: 'mileageBelowPrevious', params: { previous: 48_210.5 } }],
  });
});
