import { afterEach, expect, test, vi } from 'vitest';
import { PASSWORD } from '@tests/support/company';
import { expectFiguresFromNothing } from '@tests/support/figures';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { billOf, createDepot, panelOf } from './support';

// The reader's thread gives way to every other test that is running.
vi.setConfig({ testTimeout: 240_000 });

const server = await startServer({ PHOTO_READING: 'on' });
const { queue, workers } = server.services;
afterEach(() => vi.restoreAllMocks());

const [panel, bill] = [await panelOf(45_318), await billOf(38.4)];

async function createYard(vehicleFields = {}) {
  const depot = await createDepot(server, vehicleFields);
  const { api, base, van, addFill } = depot;
  const path = ({ id }) => `${base}/vehicle/fuel-log/${id}`;
  return {
    ...depot,
    path,
    /** A photo that is not given shows nothing. */
    fill: (mileage: number, amount: number, fields = {}) => addFill(van, mileage, amount, fields),
    correct: (log, values) => api.put(path(log), { ...values, reason: 'A slip' }),
    async checked(log) {
      await queue.drain();
      return api.get(path(log));
    },
  };
}

/** Counts the photos that are read. With `meanwhile`, that happens between the first one's reading and its storing. */
function watchReadings(meanwhile?: () => Promise<unknown>) {
  const run = workers.run.bind(workers);
  const seen = { count: 0 };
  vi.spyOn(workers, 'run').mockImplementation(async (name, ...rest) => {
    const result = await run(name, ...rest);
    if (name === 'read-photo' && ++seen.count === 1) await meanwhile?.();
    return result;
  });
  return seen;
}

test('the flag names both figures, and each correction takes its own away with no second reading', async () => {
  const { api, base, fill, correct, checked, business } = await createYard();
  const readings = watchReadings();
  const saved = await fill(45_518, 48.4, { panelImage: panel, billImage: bill });
  expect(saved.flags).toEqual([]);
  const log = await checked(saved);
  expect(log).toMatchObject({
    status: 'flagged',
    flags: ['photoMismatch'],
    fuelAtStake: 10,
    moneyAtStake: 12.5,
  });
  expect(log.version).toBe(saved.version);
  // The check runs with the owner's rights, which must not keep the news from them.
  expect(await api.get(`${base}/notice`)).toMatchObject([{ kind: 'logFlagged', rowId: log.id }]);
  expect(log.flagDetails[0].params).toMatchObject({
    ...{
      mileage: 45_518,
      photoMileage: 45_318,
      amount: 48.4,
      photoAmount: 38.4,
      total: 60.5,
      photoTotal: 48,
    },
    mileageBox: expect.stringMatching(/^(0\.\d+ ?){4}$/),
  });
  await expectFiguresFromNothing(server.db, business.id);

  const { flagDetails } = await correct(log, { fuelAmount: 38.4, totalExpense: 48 });
  expect(Object.keys(flagDetails[0].params)).toEqual(['mileage', 'photoMileage', 'mileageBox', 'panelUnit']);
  await correct(log, { mileage: 45_330 });
  expect(await checked(log)).toMatchObject({ status: 'ok', flags: [] });
  expect(readings.count).toBe(2);
  await expectFiguresFromNothing(server.db, business.id);
});

test('a panel in miles is converted before it is compared', async () => {
  const { fill, correct, checked } = await createYard({ meterUnit: 'mi', mileage: 72_420 });
  const log = await checked(await fill(72_932, 40, { panelImage: panel }));
  expect(log.flags).toEqual([]);
  const { flagDetails } = await correct(log, { mileage: 72_960 });
  expect(flagDetails).toMatchObject([
    { params: { mileage: 72_960, photoMileage: 72_932.251, panelUnit: 'mi' } },
  ]);
});

test('a photo that shows nothing is no flag, and leaves no job behind', async () => {
  const { fill, checked } = await createYard();
  const log = await checked(await fill(45_518, 40));
  expect(log.status).toBe('ok');
  expect(
    await server.db.selectFrom('queuedJobs').select('id').where('name', '=', 'check-photos').execute(),
  ).toEqual([]);
});

test('a reading of a photo that has been replaced meanwhile is dropped, and a flag goes with its photo', async () => {
  const { api, base, fill, correct, checked } = await createYard();
  const right = await panelOf(45_518);
  watchReadings(async () => correct((await api.get(`${base}/vehicle/fuel-log`))[0], { panelImage: right }));
  const log = await checked(await fill(45_518, 40, { panelImage: panel }));
  expect(log.status).toBe('ok');
  expect((await correct(log, { mileage: 45_318 })).flagDetails).toMatchObject([
    { params: { photoMileage: 45_518 } },
  ]);
  expect(await correct(log, { panelImage: await photo() })).toMatchObject({ status: 'ok', flags: [] });
  expect((await checked(log)).flags).toEqual([]);
});

test.each([
  ['accepted', 'flagged'],
  ['loss', 'loss'],
  ['void', 'void'],
])('a log that is %s before its photo is read becomes %s', async (verdict, status) => {
  const { api, base, path, fill, checked } = await createYard();
  watchReadings(async () => {
    const [log] = await api.get(`${base}/vehicle/fuel-log`);
    await api.post(`${path(log)}/review`, { status: verdict, reason: 'Seen' });
  });
  const log = await checked(await fill(45_518, 40, { panelImage: panel, missedFill: true }));
  expect(log.status).toBe(status);
  const reopened = await api.post(`${path(log)}/review`, { status: 'reopened' });
  expect(reopened).toMatchObject({ status: 'flagged', flags: ['missedFill', 'photoMismatch'] });
});

test('an accepted difference stays accepted until a figure behind it changes', async () => {
  const { api, path, fill, correct, checked } = await createYard();
  const log = await checked(await fill(45_518, 40, { panelImage: panel }));
  await api.post(`${path(log)}/review`, { status: 'accepted' });
  await correct(log, { notes: 'The photo is of the way out' });
  expect((await checked(log)).status).toBe('accepted');
  expect((await correct(log, { mileage: 45_618 })).status).toBe('flagged');
});

test('a month that closes meanwhile keeps its figures, and the log is still flagged', async () => {
  const { api, base, fill, checked } = await createYard();
  const month = new Date(server.clock.now() - 45 * 86_400_000).toISOString().slice(0, 7);
  const closed = () => api.get(`${base}/period/${month}`);
  let before;
  watchReadings(async () => {
    await api.post(`${base}/period`, { month });
    before = await closed();
  });
  const log = await checked(
    await fill(44_000, 48.4, { billImage: bill, occurredAt: `${month}-15T12:00:00Z` }),
  );
  expect(log).toMatchObject({ inClosedMonth: true, flags: ['photoMismatch'], totalExpense: 60.5 });
  expect((await closed()).totals).toEqual({ ...before.totals, total: 60.5 });
});

test('a business that is deleted meanwhile leaves nothing to fail', async () => {
  const { api, base, fill } = await createYard();
  const warned = vi.spyOn(server.services.log, 'warn');
  const readings = watchReadings(() => api.delete(base, { currentPassword: PASSWORD }));
  await fill(45_518, 40, { panelImage: panel });
  await queue.drain();
  expect(readings.count).toBeGreaterThan(0);
  expect(warned.mock.calls).toEqual([]);
});

test('a photo from while reading was off is not read later, unless it is replaced', async () => {
  const { api, base, fill, correct, checked } = await createYard();
  const readings = watchReadings();
  await api.put(base, { readPhotos: false });
  const log = await checked(await fill(45_518, 40, { panelImage: panel, billImage: bill }));
  await api.put(base, { readPhotos: true });
  await correct(log, {
    mileage: 45_600,
    fuelType: 'other',
    occurredAt: new Date(server.clock.now()).toISOString(),
  });
  expect([(await checked(log)).flags, readings.count]).toEqual([[], 0]);
  await correct(log, { panelImage: panel });
  expect([(await checked(log)).flags, readings.count]).toEqual([['photoMismatch'], 1]);
});
