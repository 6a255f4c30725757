import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '@/domain/calendar';
import { consumptionFields, createStaffedCompany, fillFields, logIn } from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { storedPhotoIds } from '@tests/support/stored-files';

const { origin, clock, services } = await startServer();

const day = (number: number) => ({ occurredAt: `2024-03-${String(number).padStart(2, '0')}T12:00:00-05:00` });

async function setUp() {
  // The operator's logs are of fixed days, long past.
  const company = await createStaffedCompany(origin, { business: { disabledFlags: ['lateEntry'] } });
  const logs = `${company.base}/vehicle/fuel-log`;
  const create = `${company.base}/vehicle/${company.vehicle.id}/fuel-log/2`;
  const fill = (mileage: number, amount: number, fields = {}, by = company.operator) =>
    company.addFill(company.vehicle, mileage, amount, fields, by);
  return {
    ...company,
    logs,
    create,
    fill,
    read: ({ id }: { id: string }) => company.api.get(`${logs}/${id}`),
  };
}

describe('entry', () => {
  test('fills and consumptions give the worked economies, in whichever order they arrive', async () => {
    const { api, operator, logs, create, fill, fleet } = await setUp();
    const last = await fill(1500, 50, { ...day(4), totalExpense: 46, tax: 6 });
    expect(last).toMatchObject({
      subtotal: 40,
      economy: null,
      fuelType: 'diesel',
      fleetId: fleet.id,
      responsibleId: operator.id,
    });
    await operator.api.post(create, await consumptionFields(1350, 70, 40, day(3)));
    await fill(1000, 40, day(1));
    await operator.api.post(create, await consumptionFields(1200, 100, 70, day(2)));
    expect(await api.get(`${logs}?sort=occurredAt`)).toMatchObject([
      { economy: null, distance: null, status: 'ok' },
      { economy: 11.111, fuelUsed: 18, fuelConsumed: 18, distance: 200 },
      { economy: 8.333, fuelUsed: 18 },
      { economy: 10, fuelUsed: 14, version: 1 },
    ]);
    expect(
      await api.get(`${logs}?kind=consumption&startDate=2024-03-03&userId=${operator.id}`),
    ).toMatchObject([{ mileage: 1350 }]);
    expect(await api.refusal('GET', `${logs}?startDate=2024-03-03&endDate=2024-03-02`)).toEqual([
      400,
      'startAfterEnd',
      'startDate',
    ]);
  });

  test.each([
    [{ mileage: 999 }, 'mileageBelowPrevious', 'mileage'],
    [{ mileage: 1501 }, 'mileageAboveNext', 'mileage'],
    [{ mileage: 9000, ...day(4) }, 'mileageTooFast', 'mileage'],
    [{ fuelGaugeInitial: 50, fuelGaugeFinal: 50, fullTank: false }, 'gaugeMustRise', 'fuelGaugeFinal'],
    [{ billImage: undefined }, 'photoRequired', 'billImage'],
    [
      { mileage: 10, oldMeterEnd: 1600, newMeterStart: 0, ...day(4) },
      'meterChangeNeedsReview',
      'oldMeterEnd',
    ],
  ])('%j is refused, and with a reason saved and flagged', async (fields, code, field) => {
    const { operator, create, fill } = await setUp();
    await fill(1000, 40, day(1));
    await fill(1500, 50, day(3));
    const entry = await fillFields(1200, 20, { ...day(2), ...fields });
    expect(await operator.api.refusal('POST', create, entry)).toEqual([400, code, field]);
    const saved = await operator.api.post(create, { ...entry, overrideReason: 'It is what the meter says' });
    expect(saved).toMatchObject({ status: 'flagged', flags: expect.arrayContaining(['override']) });
  });

  test('a queued log is flagged instead of refused, and a time ahead becomes its arrival', async () => {
    const { fill, addVehicle, addFill } = await setUp();
    await fill(1000, 40, day(1));
    const late = await fill(900, 30, { queued: true, occurredAt: '2999-01-01T00:00:00Z' });
    expect(late).toMatchObject({
      status: 'flagged',
      flags: ['mileageOutOfSequence'],
      source: 'queue',
      occurredAt: late.createdAt,
    });
    const belowInitial = await addFill(await addVehicle({ mileage: 5000 }), 4000, 30, { queued: true });
    expect(belowInitial).toMatchObject({ status: 'flagged', flags: ['override'] });
  });

  test('sending a log again, even at the same moment, stores it once', async () => {
    const { api, operator, logs, create } = await setUp();
    const photosBefore = await storedPhotoIds(services.settings.DATA_DIR);
    const entry = await fillFields(1000, 40, { id: randomUUID() });
    const answers = await Promise.all([1, 2, 3, 4].map(() => operator.api.post(create, entry)));
    expect(answers).toEqual(Array(4).fill(await operator.api.post(create, entry)));
    expect(await api.get(logs)).toMatchObject([{ id: entry.id }]);
    expect(await storedPhotoIds(services.settings.DATA_DIR)).toHaveLength(photosBefore.length + 2);
    expect(await api.refusal('POST', create, entry)).toEqual([409, 'duplicate', 'id']);
  });

  test('a supervisor logs for a driver; an operator only for themselves', async () => {
    const { fill, operator, supervisor } = await setUp();
    const ticket = await fill(1000, 40, { responsibleId: operator.id }, supervisor);
    expect(ticket).toMatchObject({ responsibleId: operator.id, createdBy: supervisor.id });
    const own = await fill(1100, 10, { responsibleId: supervisor.id, status: 'accepted', economy: 99 });
    expect(own).toMatchObject({ responsibleId: operator.id, status: 'ok', economy: 10 });
  });

  test("local dates follow the business's zone, also when it changes", async () => {
    const { api, base, logs, fill } = await setUp();
    await fill(1000, 40, { occurredAt: '2024-01-31T23:30:00-05:00' });
    const january = `${logs}?startDate=2024-01-01&endDate=2024-01-31`;
    expect(await api.get(january)).toHaveLength(1);
    await api.put(base, { timeZone: 'Europe/Rome' });
    expect(await api.get(january)).toEqual([]);
  });
});

describe('correction and review', () => {
  test('a correction needs a reason, moves later figures, and keeps the replaced photo in the history', async () => {
    const { operator, supervisor, logs, fill, read } = await setUp();
    const first = await fill(1000, 40, day(1));
    const second = await fill(1500, 50, day(2));
    const path = `${logs}/${first.id}`;
    expect(await operator.api.refusal('PUT', path, { mileage: 900 })).toEqual([400, 'required', 'reason']);
    expect(await operator.api.refusal('PUT', path, { mileage: 1600, reason: 'x' })).toEqual([
      400,
      'mileageAboveNext',
      'mileage',
    ]);
    const corrected = await operator.api.put(path, {
      mileage: 900,
      billImage: await photo(),
      reason: 'A typo',
    });
    expect(await read(second)).toMatchObject({ economy: 12, version: 1 });
    expect((await supervisor.api.get(`${path}/history`))[0]).toMatchObject({
      action: 'updated',
      actorId: operator.id,
      reason: 'A typo',
      changes: [
        { field: 'mileage', from: 1000, to: 900 },
        { field: 'billImage', from: first.billImage, to: corrected.billImage },
      ],
    });
    expect((await supervisor.api.send('GET', first.billImage)).status).toBe(200);
  });

  test("an author's correction leaves the log flagged; a reviewer's decision holds until a new flag", async () => {
    const { api, base, operator, supervisor, vehicle, logs, fill, read } = await setUp();
    const log = await fill(1000, 90, day(1));
    const path = `${logs}/${log.id}`;
    const review = (status: string, reason?: string) =>
      supervisor.api.post(`${path}/review`, { status, reason });
    expect(
      await operator.api.put(path, { fuelAmount: 50, totalExpense: 62.5, reason: 'A slip' }),
    ).toMatchObject({
      flags: [],
      status: 'flagged',
    });
    expect(await review('accepted')).toMatchObject({ status: 'accepted' });
    expect(await operator.api.refusal('PUT', path, { notes: 'x', reason: 'x' })).toEqual([403, 'forbidden']);

    await api.put(`${base}/vehicle/${vehicle.id}`, { fuelTankCapacity: 40 });
    expect(await read(log)).toMatchObject({ flags: ['overCapacity'], status: 'accepted' });
    await api.put(`${base}/vehicle/${vehicle.id}`, { fuelType: 'regular' });
    expect(await read(log)).toMatchObject({ flags: ['overCapacity', 'wrongFuel'], status: 'flagged' });

    await expect(review('void')).rejects.toThrow('"field":"reason"');
    await review('void', 'Not ours');
    expect([await api.get(logs), await api.get(`${logs}?status=void`)]).toMatchObject([
      [],
      [{ id: log.id, flags: [] }],
    ]);
    expect(await api.refusal('PUT', path, { notes: 'x', reason: 'x' })).toEqual([409, 'logIsVoid']);
    expect(await review('reopened')).toMatchObject({ status: 'flagged' });
  });

  test('a supervisor does not review their own log', async () => {
    const { supervisor, logs, fill } = await setUp();
    const path = `${logs}/${(await fill(1000, 90, {}, supervisor)).id}`;
    expect(await supervisor.api.refusal('POST', `${path}/review`, { status: 'accepted' })).toEqual([
      403,
      'forbidden',
    ]);
    expect((await supervisor.api.put(path, { notes: 'Fine', reason: 'x' })).status).toBe('flagged');
  });

  test('an operator corrects for 24 hours', async () => {
    const { operator, logs, fill } = await setUp();
    const { id } = await fill(1000, 40);
    const correct = async (notes: string) =>
      (await logIn(origin, operator.username)).api.refusal('PUT', `${logs}/${id}`, { notes, reason: 'x' });
    clock.advance(DAY - HOUR);
    expect(await correct('in time')).toEqual([200]);
    clock.advance(HOUR + 1000);
    expect(await correct('too late')).toEqual([403, 'forbidden']);
  });
});
