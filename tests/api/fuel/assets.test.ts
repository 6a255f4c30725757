import { expect, test } from 'vitest';
import { createStaffedCompany, fillFields } from '@tests/support/company';
import { expectFiguresFromNothing } from '@tests/support/figures';
import { startServer } from '@tests/support/server';

const { origin, db } = await startServer();

const day = (number: number) => ({ occurredAt: `2024-03-${String(number).padStart(2, '0')}T12:00:00-05:00` });
const MARCH = 'startDate=2024-03-01&endDate=2024-03-31';
const MACHINE = {
  vehicleNumber: 'Excavator',
  meter: 'hours',
  brand: 'CAT',
  model: '320',
  fuelType: 'diesel',
};

async function setUp() {
  const company = await createStaffedCompany(origin);
  const { api, base } = company;
  const logs = `${base}/vehicle/fuel-log`;
  return {
    ...company,
    logs,
    totals: async () => (await api.get(`${base}/report/dashboard?${MARCH}`)).totals,
    logsOf: ({ id }: { id: string }) => api.get(`${logs}?vehicleId=${id}&sort=occurredAt`),
    refuseFill: async ({ id }: { id: string }, fields: object) =>
      api.refusal('POST', `${base}/vehicle/${id}/fuel-log`, await fillFields(1000, 40, fields)),
  };
}

test('a vehicle is asked only for what its kind has', async () => {
  const { api, base, addVehicle } = await setUp();
  const path = `${base}/vehicle`;
  const machine = await api.post(path, { ...MACHINE, meterUnit: 'mi', secondTankCapacity: 5 });
  expect(machine).toMatchObject({
    label: 'Excavator',
    incomplete: false,
    year: null,
    meterUnit: null,
    secondTankCapacity: null,
  });
  expect(await api.refusal('POST', path, { ...MACHINE, meter: undefined })).toEqual([
    400,
    'required',
    'fuelGaugePercent',
  ]);
  expect(await addVehicle({ plateNumber: null })).toMatchObject({ meter: 'distance', incomplete: false });
  expect(await api.put(`${path}/${machine.id}`, { meter: 'distance' })).toMatchObject({ incomplete: true });
  for (const secondFuelType of ['diesel', 'other'])
    expect(await api.refusal('POST', path, { ...MACHINE, secondFuelType })).toEqual([
      400,
      'secondFuelAlike',
      'secondFuelType',
    ]);
  expect((await api.refusal('POST', path, { ...MACHINE, fuelType: 'adblue' }))[2]).toBe('fuelType');
});

test('a mixed fleet has totals that add up no unlike units, in the dashboard, the list and the report', async () => {
  const { api, base, logs, vehicle, business, addVehicle, addFill, totals, logsOf } = await setUp();
  const [machine, van] = [
    await api.post(`${base}/vehicle`, MACHINE),
    await addVehicle({ fuelType: 'electric' }),
  ];
  for (const [at, [hours, amount]] of [
    [100, 150],
    [110, 120],
    [125, 180],
  ].entries())
    await addFill(machine, hours, amount, day(at + 1));
  await addFill(vehicle, 1000, 50, day(1));
  await addFill(vehicle, 1250, 10, { ...day(2), fuelType: 'adblue', fullTank: undefined });
  await addFill(vehicle, 1500, 50, day(3));
  await addFill(van, 1000, 40, { ...day(1), fullTank: false });
  await addFill(van, 1250, 50, { ...day(2), fullTank: false });

  expect((await logsOf(machine))[2]).toMatchObject({
    meter: 'hours',
    unit: 'l',
    hours: 15,
    volumePerHour: 12,
    distance: null,
    economy: null,
  });
  expect(await logsOf(van)).toMatchObject([{ unit: 'kWh' }, { economy: 5, twoFuels: false, status: 'ok' }]);
  expect(await logsOf(vehicle)).toMatchObject([{}, { unit: 'l', status: 'ok' }, { economy: 10 }]);
  const expected = {
    economy: 10,
    volumePerHour: 12,
    fuelBought: 550,
    distance: 750,
    hours: 25,
    refills: 7,
    additiveBought: 10,
    energyBought: 90,
    energyEconomy: 5,
    energyWithoutCo2: 90,
    cost: 812.5,
    costPerVolume: 1.25,
    costPerHour: 15,
  };
  const before = await totals();
  expect(before).toMatchObject(expected);
  expect((await api.get(`${base}/report/fuel?${MARCH}`)).totals).toMatchObject(expected);
  // This filter is one that the roll-ups cannot answer.
  expect((await api.send('GET', `${logs}?withTotals=true&fuelAmount_gte=1`)).body.totals).toMatchObject(
    expected,
  );
  expect((await api.get(`${base}/report/dashboard?${MARCH}`)).byFuelType).toMatchObject([
    { fuelType: 'diesel', fuelBought: 550 },
    { fuelType: 'electric', fuelBought: 0, energyBought: 90 },
    { fuelType: 'adblue', refills: 0, additiveBought: 10, cost: 12.5 },
  ]);

  await api.put(base, { co2PerKwh: 0.2 });
  expect(await totals()).toMatchObject({ co2Kg: expect.closeTo(before.co2Kg + 18), energyWithoutCo2: 0 });
  await expectFiguresFromNothing(db, business.id);
});

test('changing a meter or a fuel keeps the readings, and works the figures out again', async () => {
  const { api, base, vehicle, business, addFill, totals, logsOf } = await setUp();
  const change = (fields: object) => api.put(`${base}/vehicle/${vehicle.id}`, fields);
  await addFill(vehicle, 100, 40, day(1));
  await addFill(vehicle, 105, 10, { ...day(2), fuelType: 'cng' });
  await addFill(vehicle, 110, 40, day(3));
  const asTruck = await totals();
  expect(asTruck).toMatchObject({ economy: 0.25, hours: null, massBought: 10 });
  expect((await logsOf(vehicle))[1]).toMatchObject({ flags: ['wrongFuel'], unit: 'kg' });

  expect(await change({ meter: 'hours' })).toMatchObject({ mileage: 110 });
  expect(await totals()).toMatchObject({ economy: null, distance: null, hours: 10, volumePerHour: 4 });
  await change({ meter: 'none' });
  expect(await logsOf(vehicle)).toMatchObject([
    { mileage: 100 },
    {},
    { mileage: 110, hours: null, fuelUsed: null },
  ]);
  await change({ meter: 'distance', secondFuelType: 'cng' });
  expect(await logsOf(vehicle)).toMatchObject([{}, { status: 'ok' }, { economy: 0.25, twoFuels: true }]);
  expect(await totals()).toMatchObject({ economy: null, distance: 10 });
  await change({ secondFuelType: null });
  expect(await totals()).toEqual(asTruck);
  await expectFiguresFromNothing(db, business.id);
});

test('litres that are moved to an electric van stay litres until the product is corrected', async () => {
  const { api, logs, vehicle, addVehicle, addFill, totals } = await setUp();
  const van = await addVehicle({ fuelType: 'electric' });
  const path = `${logs}/${(await addFill(vehicle, 1000, 40, day(1))).id}`;
  expect(await api.put(path, { vehicleId: van.id, reason: 'x' })).toMatchObject({
    unit: 'l',
    flags: ['wrongFuel'],
  });
  expect(await totals()).toMatchObject({ fuelBought: 40, energyBought: 0 });
  expect(await api.put(path, { fuelType: 'electric', reason: 'x' })).toMatchObject({
    unit: 'kWh',
    flags: [],
  });
  expect(await totals()).toMatchObject({ fuelBought: 0, energyBought: 40 });
});

test('a broken meter and a total of 0 need a reason, which goes once they are put right', async () => {
  const { api, logs, vehicle, addFill, refuseFill } = await setUp();
  const free = { fuelCost: 0, totalExpense: 0 };
  expect(await refuseFill(vehicle, { mileage: undefined })).toEqual([400, 'required', 'mileage']);
  expect(await refuseFill(vehicle, free)).toEqual([400, 'mustBePositive', 'totalExpense']);
  expect(await refuseFill(vehicle, { fuelCost: 0, overrideReason: 'x' })).toEqual([
    400,
    'mustBePositive',
    'fuelCost',
  ]);

  const unread = await addFill(vehicle, 0, 40, {
    ...day(1),
    mileage: undefined,
    overrideReason: 'Broken meter',
  });
  expect(unread).toMatchObject({ mileage: null, flags: ['override'] });
  const own = await addFill(vehicle, 1400, 40, { ...day(2), ...free, overrideReason: 'Own stock' });
  expect(own).toMatchObject({ totalExpense: 0, flags: ['override'] });
  const read = await api.put(`${logs}/${unread.id}`, { mileage: 1000, reason: 'Found it' });
  expect(read).toMatchObject({ overrideReason: null, status: 'ok' });
  expect(await api.refusal('PUT', `${logs}/${unread.id}`, { mileage: null, reason: 'x' })).toEqual([
    400,
    'required',
    'mileage',
  ]);
});

test('a tank with no meter takes a bare receipt, which can still be corrected once it has one', async () => {
  const { api, base, logs, addFill } = await setUp();
  const tank = await api.post(`${base}/vehicle`, { ...MACHINE, meter: 'none' });
  const log = await addFill(tank, 0, 20, { mileage: undefined, panelImage: undefined, fullTank: false });
  expect(log).toMatchObject({ status: 'ok', meter: 'none' });
  await api.put(`${base}/vehicle/${tank.id}`, { meter: 'distance' });
  const corrected = await api.put(`${logs}/${log.id}`, { notes: 'Jerrycan', reason: 'A note' });
  expect(corrected).toMatchObject({ notes: 'Jerrycan', status: 'ok' });
});

test('a phone is told each vehicle’s meter, and its products with their last prices', async () => {
  const { api, base, vehicle, addVehicle, addFill } = await setUp();
  const car = await addVehicle({ fuelType: 'regular', secondFuelType: 'lpg', meterUnit: 'mi' });
  const machine = await api.post(`${base}/vehicle`, MACHINE);
  const at = (fuelCost: number) => ({ fuelCost, totalExpense: fuelCost * 10 });
  await addFill(vehicle, 1000, 10, { ...day(1), ...at(1.5) });
  await addFill(vehicle, 1100, 10, { ...day(2), ...at(0.9), fuelType: 'adblue' });
  await addFill(car, 1000, 10, { ...day(1), ...at(0.7), fuelType: 'lpg' });
  for (const number of [1, 2, 3, 4]) await addFill(machine, 8 * number, 10, day(number));

  const listed = await api.get(`${base}/user/vehicle`);
  const [truck, biFuel, digger] = [vehicle, car, machine].map(({ id }) =>
    listed.find((one) => one.id === id),
  );
  expect(truck).toMatchObject({
    mileage: 1100,
    lastFuelCost: 1.5,
    products: [
      { fuelType: 'diesel', lastFuelCost: 1.5 },
      { fuelType: 'adblue', lastFuelCost: 0.9 },
    ],
  });
  expect(biFuel).toMatchObject({
    meterUnit: 'mi',
    products: [{ lastFuelCost: null }, { fuelType: 'lpg', lastFuelCost: 0.7 }],
  });
  expect(digger).toMatchObject({ meter: 'hours', mileage: 32, usualDistance: 8 });
});
