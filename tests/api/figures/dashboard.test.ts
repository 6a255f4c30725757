import { expect, test } from 'vitest';
import { dailyCostOf, isPreviousPartial } from '@/domain/fuel/dashboard';
import {
  createCompany,
  createStaffedCompany,
  logIn,
  vehicleFields,
  type Company,
} from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, clock } = await startServer();
// 22:00 on 10 February in Guayaquil.
clock.set('2026-02-11T03:00:00Z');

const GUAYAQUIL = { business: { timeZone: 'America/Guayaquil' } };
const JANUARY = 'startDate=2026-01-01&endDate=2026-01-31';
const on = (date: string, time = '12:00') => ({ occurredAt: `2026-${date}T${time}:00-05:00` });
const dashboardOf = ({ api, base }: Company, query = '') => api.get(`${base}/report/dashboard?${query}`);

/** A full fill every day of January from the 1st, 400 km apart. */
async function drive(company: Company, vehicle: { id: string }, amounts: number[], fields = {}) {
  for (const [index, amount] of amounts.entries()) {
    const day = String(index + 1).padStart(2, '0');
    await company.addFill(vehicle, 1000 + index * 400, amount, { ...on(`01-${day}`), ...fields });
  }
}

test('23:30 on the 31st in Guayaquil belongs to that month, and the month so far is compared with it', async () => {
  const company = await createCompany(origin, GUAYAQUIL);
  const vehicle = await company.addVehicle();
  await company.addFill(vehicle, 1000, 49.6, on('01-31', '23:30'));
  await company.addFill(vehicle, 1400, 32, on('02-01', '00:30'));

  expect(await dashboardOf(company)).toMatchObject({
    period: { startDate: '2026-02-01', endDate: '2026-02-28' },
    totals: {
      cost: 40,
      dailyCost: 4,
      economy: 12.5,
      costPerDistance: 0.1,
      refills: 1,
      vehicles: 1,
      efficiency: null,
    },
    previous: { cost: 62, dailyCost: 62, economy: null, distance: null },
    daily: [{ date: '2026-02-01', cost: 40, fuelBought: 32 }],
    trend: [
      { month: '2026-01', cost: 62 },
      { month: '2026-02', cost: 40 },
    ],
    trendPeriod: { startDate: '2025-03-01', endDate: '2026-02-28' },
    // One stretch gives a vehicle its economy, but not a place in the ranking.
    vehicles: [{ vehicleId: vehicle.id, label: vehicle.plateNumber, economy: 12.5 }],
    rankings: { mostEconomical: [], highestCost: [{ id: vehicle.id, value: 40 }] },
  });
  expect(isPreviousPartial(await dashboardOf(company))).toBe(true);
  expect(isPreviousPartial(await dashboardOf(company, 'startDate=2026-02-01&endDate=2026-02-01'))).toBe(
    false,
  );
  expect((await dashboardOf(company, JANUARY)).daily).toMatchObject([{ date: '2026-01-31', cost: 62 }]);
  expect(await dashboardOf(company, 'endDate=2026-02-05')).toMatchObject({
    period: { startDate: '2026-01-31' },
    totals: { cost: 102 },
  });
});

test('without logs no ratio has a figure, whatever the dates, and bad dates are refused', async () => {
  const company = await createCompany(origin, { plan: 'free' });
  for (const query of [
    '',
    'startDate=1900-01-01&endDate=2999-12-31',
    'startDate=2999-12-31',
    'endDate=1900-01-01',
  ]) {
    expect(await dashboardOf(company, query)).toMatchObject({
      totals: { logs: 0, economy: null, costPerVolume: null, savings: null },
      daily: [],
      vehicles: [],
      lastLogDate: null,
    });
  }
  const refusal = (query: string) => company.api.refusal('GET', `${company.base}/report/dashboard?${query}`);
  expect(await refusal('startDate=2026-02-02&endDate=2026-02-01')).toEqual([
    400,
    'startAfterEnd',
    'startDate',
  ]);
  expect(await refusal('startDate=2026-02-30')).toEqual([400, expect.any(String), 'startDate']);
});

test('a supervisor gets the logs stamped with their fleets, and an operator the totals of their own', async () => {
  const company = await createStaffedCompany(origin, GUAYAQUIL);
  const { api, base, supervisor, operator, vehicle, otherVehicle } = company;
  const otherFleet = await company.addFleet({ vehicleIds: [otherVehicle.id] });
  await company.addFill(vehicle, 1000, 40, on('02-02'), operator);
  await company.addFill(otherVehicle, 1000, 16, on('01-02'));
  await company.addFill(otherVehicle, 1200, 16, on('02-03'));
  await api.put(`${base}/vehicle/${vehicle.id}`, { fleetId: otherFleet.id });
  await company.addFill(vehicle, 1100, 8, on('02-04'));

  const seen = await supervisor.api.get(`${base}/report/dashboard`);
  expect(seen).toMatchObject({
    totals: { cost: 50, vehicles: 1 },
    previous: { logs: 0 },
    lastLogDate: '2026-02-02',
  });
  expect(seen.trend).toMatchObject([{ month: '2026-02', cost: 50 }]);
  expect(JSON.stringify(seen)).not.toContain(otherVehicle.plateNumber);
  expect(await supervisor.api.get(`${base}/report/dashboard?fleetId=${otherFleet.id}`)).toMatchObject({
    totals: { logs: 0, vehicles: 0 },
    lastLogDate: null,
  });
  expect((await dashboardOf(company)).totals).toMatchObject({ cost: 80, vehicles: 2 });

  const list = await operator.api.send('GET', `${base}/vehicle/fuel-log?withTotals=true`);
  expect(list.body.totals).toMatchObject({ cost: 50, logs: 1, dailyCost: null });
  await api.put(`${base}/user/${supervisor.id}`, { modules: { dashboard: false } });
  expect(await supervisor.api.refusal('GET', `${base}/report/dashboard`)).toEqual([403, 'forbidden']);
});

test('a void log is in no total even when it is listed, and an archived vehicle keeps its own', async () => {
  const company = await createCompany(origin, GUAYAQUIL);
  const { api, base } = company;
  const vehicle = await company.addVehicle();
  await company.addFill(vehicle, 1000, 40, on('02-02'));
  const { id } = await company.addFill(vehicle, 1100, 8, on('02-03'));
  await api.post(`${base}/vehicle/fuel-log/${id}/review`, { status: 'void', reason: 'Entered twice' });
  await api.delete(`${base}/vehicle/${vehicle.id}`);

  const { body } = await api.send('GET', `${base}/vehicle/fuel-log?withTotals=true&status=ok&status=void`);
  expect(body).toMatchObject({ total: 2, totals: { cost: 50, logs: 1 } });
  expect((await api.send('GET', `${base}/vehicle/fuel-log`)).body).not.toHaveProperty('totals');
  expect((await dashboardOf(company)).vehicles).toMatchObject([{ label: vehicle.plateNumber, cost: 50 }]);
});

test('a truck’s driver can beat a car’s, since each is measured against their own vehicle', async () => {
  const company = await createCompany(origin, GUAYAQUIL);
  const [truck, car] = [await company.addVehicle({ fuelTankCapacity: 200 }), await company.addVehicle()];
  const [trucker, courier] = [
    await company.addMember(3, { name: 'Tito' }),
    await company.addMember(3, { name: 'Carla' }),
  ];
  await drive(company, truck, [100, 100, 100, 100, 90, 90, 90], { responsibleId: trucker.id });
  await drive(company, car, [20, 20, 20, 20, 20, 20, 20], { responsibleId: courier.id });

  const { rankings } = await dashboardOf(company, JANUARY);
  expect(rankings.mostEconomical).toMatchObject([{ id: car.id, value: 20 }, { id: truck.id }]);
  expect(rankings.mostEfficientEmployees).toMatchObject([
    { label: 'Tito', value: expect.closeTo((100 * (100 + 97.5 + 96)) / 270) },
    { label: 'Carla', value: 100 },
  ]);
});

test('a tire brand has each stretch that was driven wholly on it, once', async () => {
  const company = await createCompany(origin, GUAYAQUIL);
  const vehicle = await company.addVehicle();
  await drive(company, vehicle, [40, 40, 40, 40, 40, 40, 40, 40, 32, 32, 32]);
  const fit = (brand: string, position: string, fields: object) =>
    company.api.post(`${company.base}/tire`, { vehicleId: vehicle.id, brand, position, ...fields });
  // The change falls inside the stretch that ends on the 8th, so that one is neither brand's.
  await fit('Andina', 'front left', {
    fittedOn: '2025-06-01',
    fittedMileage: 0,
    removedOn: '2026-01-08',
    removedMileage: 3600,
  });
  await fit('Costa', 'front left', { fittedOn: '2026-01-08', fittedMileage: 3600 });
  await fit('costa', 'front right', { fittedOn: '2026-01-08', fittedMileage: 3600 });

  const brands = async (query: string) =>
    (await dashboardOf(company, query)).rankings.mostEfficientTireBrands;
  expect(await brands(JANUARY)).toMatchObject([
    { label: 'Costa', value: expect.closeTo((100 * (40 + 39 + 344 / 9)) / 96) },
    { label: 'Andina', value: 100 },
  ]);
  expect(await brands('startDate=2026-01-06&endDate=2026-01-10')).toEqual([]);

  const logsOn = (brand: string) =>
    company.api.get(`${company.base}/vehicle/fuel-log?sort=mileage&tireBrand=${brand}`);
  expect(await logsOn('COSTA')).toMatchObject([{ mileage: 4200 }, { mileage: 4600 }, { mileage: 5000 }]);
  expect(await logsOn('Cos')).toEqual([]);
});

test('a daily cost divides by the days since logging began, on the dashboard, its chart and the report', async () => {
  const company = await createCompany(origin, GUAYAQUIL);
  const [first, second] = [await company.addVehicle(), await company.addVehicle()];
  await company.addFill(first, 1000, 54.4, { occurredAt: '2025-10-25T12:00:00-05:00' });
  await company.addFill(second, 1000, 54.4, { occurredAt: '2025-12-15T12:00:00-05:00' });

  const thisYear = await dashboardOf(company, 'startDate=2026-01-01&endDate=2026-12-31');
  expect(thisYear.previous).toMatchObject({ cost: 136, dailyCost: 2 });
  const year = 'startDate=2025-01-01&endDate=2025-12-31';
  const report = await company.api.get(`${company.base}/report/fuel?${year}`);
  expect(report.totals.dailyCost).toBe(2);
  expect(report.vehicles.map(({ dailyCost }) => dailyCost).sort()).toEqual([1, 4]);
  const lastYear = await dashboardOf(company, year);
  expect(lastYear.previousPeriod).toEqual({ startDate: '2024-01-01', endDate: '2024-12-31' });
  const from = (startDate: string) =>
    dailyCostOf(lastYear, { startDate, endDate: '2025-12-31' }, '2026-02-10');
  expect(['2025-10-01', '2025-11-28', '2025-12-16'].map(from)).toEqual([2, 2, null]);
});

test('a past period counts the vehicles that it had, in the fleet that they had', async () => {
  const company = await createCompany(origin, GUAYAQUIL);
  const { base, owner } = company;
  const [north, south] = [await company.addFleet(), await company.addFleet()];
  const [sold, moved] = [
    await company.addVehicle({ fleetId: north.id }),
    await company.addVehicle({ fleetId: north.id }),
    await company.addVehicle(),
  ];
  await company.addFill(sold, 1000, 40, on('01-05'));
  await company.addFill(moved, 1000, 40, on('02-05'));
  async function visit(date: string) {
    clock.set(`2026-${date}T12:00:00-05:00`);
    return (await logIn(origin, owner.username)).api;
  }
  let api = await visit('04-10');
  await api.delete(`${base}/vehicle/${sold.id}`);
  await api.put(`${base}/vehicle/${moved.id}`, { fleetId: south.id });
  api = await visit('06-10');
  await api.post(`${base}/vehicle/${sold.id}/restore`);
  await api.post(`${base}/vehicle`, vehicleFields());

  async function counts(filter = '') {
    const found = [];
    for (const month of ['01', '02', '03', '04', '05', '06']) {
      const query = `startDate=2026-${month}-01&endDate=2026-${month}-28${filter}`;
      const { vehicles } = (await api.get(`${base}/report/dashboard?${query}`)).totals;
      expect((await api.get(`${base}/report/fuel?${query}`)).totals.vehicles).toBe(vehicles);
      found.push(vehicles);
    }
    return found;
  }
  expect(await counts()).toEqual([1, 3, 3, 3, 2, 4]);
  expect((await counts(`&fleetId=${north.id}`)).slice(0, 3)).toEqual([1, 2, 2]);
  expect((await counts(`&fleetId=${south.id}`)).slice(0, 3)).toEqual([0, 0, 0]);
  expect((await counts(`&fleetId=${south.id}`)).at(-1)).toBe(1);
});
