import { expect, test } from 'vitest';
import { watchBudgets } from '@server/modules/budgets/alerts';
import { createStaffedCompany, type Person } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, clock, services, runJobs } = await startServer();

/** In Guayaquil, five hours behind UTC, on the tenth day of a month of thirty. */
async function open(now = '2025-04-10T17:00:00Z') {
  clock.set(now);
  const company = await createStaffedCompany(origin, { business: { timeZone: 'America/Guayaquil' } });
  const { api, base, vehicle, addFill } = company;
  let mileage = 0;
  return {
    ...company,
    addBudget: (amount: number, fields = {}) =>
      api.post(`${base}/budget`, { amount, startMonth: '2025-04', ...fields }),
    spend: (total: number, fields = {}, on = vehicle) =>
      addFill(on, (mileage += 300), 40, { fuelCost: total / 40, totalExpense: total, ...fields }),
    async told({ api: own }: Person = company.owner) {
      await watchBudgets.run(services);
      const kinds = (await own.get(`${base}/notice`)).map(({ kind }) => kind);
      return kinds.filter((kind) => kind.startsWith('budget')).reverse();
    },
  };
}

test('each budget in scope has what was spent in the business’s month, and a forecast', async () => {
  const { api, base, business, fleet, vehicle, otherVehicle, supervisor, addBudget, spend } = await open();
  await addBudget(100, { vehicleId: vehicle.id });
  await addBudget(100, { vehicleId: otherVehicle.id });
  await addBudget(200, { fleetId: fleet.id });
  await addBudget(300, { startMonth: '2025-01' });
  await addBudget(999, { startMonth: '2025-01', endMonth: '2025-02' });
  await spend(20, { occurredAt: '2025-04-01T04:30:00Z' });
  await spend(50, { occurredAt: '2025-04-01T05:30:00Z' });
  await spend(30, {}, otherVehicle);
  const { id } = await spend(44);
  await api.post(`${base}/vehicle/fuel-log/${id}/review`, { status: 'void', reason: 'Twice' });

  const lines = await api.get(`${base}/report/budget`);
  expect(lines).toHaveLength(4);
  expect(lines.slice(0, 2)).toMatchObject([
    { label: business.name, amount: 300, spent: 80, forecast: 240 },
    { label: fleet.label, fleetId: fleet.id, amount: 200, spent: 50, forecast: 150 },
  ]);
  expect(await supervisor.api.get(`${base}/report/budget?month=2025-04`)).toMatchObject([
    { fleetId: fleet.id, spent: 50 },
    { vehicleId: vehicle.id, spent: 50 },
  ]);
  expect(await api.get(`${base}/report/budget?month=2025-03`)).toMatchObject([{ spent: 20, forecast: 20 }]);
  expect((await api.get(`${base}/report/budget?month=2025-05`))[0]).toMatchObject({ spent: 0, forecast: 0 });
});

test('a budget that makes no sense is refused by its field', async () => {
  const { api, base, fleet, vehicle } = await open();
  const refusal = (fields: object) =>
    api.refusal('POST', `${base}/budget`, { amount: 5, startMonth: '2025-04', ...fields });
  expect(await refusal({ fleetId: fleet.id, vehicleId: vehicle.id })).toEqual([
    400,
    'fleetOrVehicle',
    'vehicleId',
  ]);
  expect(await refusal({ endMonth: '2025-03' })).toEqual([400, 'endBeforeStartMonth', 'endMonth']);
  expect(await refusal({ startMonth: '2025-13' })).toEqual([400, 'invalidMonth', 'startMonth']);
  expect(await api.refusal('GET', `${base}/report/budget?month=April`)).toEqual([
    400,
    'invalidMonth',
    'month',
  ]);
  expect(await api.post(`${base}/budget`, { amount: 5, startMonth: '2025-04-01' })).toMatchObject({
    startMonth: '2025-04',
  });
});

test('those in charge are told once at 80% and once at 100%, whatever brought it there', async () => {
  const { api, base, fleet, supervisor, operator, addMember, addBudget, spend, told } = await open();
  const outsider = await addMember(2);
  const budget = await addBudget(100, { fleetId: fleet.id });
  await spend(40);
  const log = await spend(39.6);
  expect(await told()).toEqual([]);
  const correct = (total: number) =>
    api.put(`${base}/vehicle/fuel-log/${log.id}`, {
      totalExpense: total,
      fuelCost: total / 40,
      reason: 'Typo',
    });
  await correct(40);
  // As two servers would.
  await Promise.all([watchBudgets.run(services), watchBudgets.run(services)]);
  expect(await told()).toEqual(['budgetNearlySpent']);
  await correct(20);
  await told();
  await correct(44);
  expect(await told()).toEqual(['budgetNearlySpent']);
  await spend(16);
  const both = ['budgetNearlySpent', 'budgetSpent'];
  expect([await told(), await told(supervisor), await told(outsider), await told(operator)]).toEqual([
    both,
    both,
    [],
    [],
  ]);

  await api.put(`${base}/budget/${budget.id}`, { amount: 150 });
  expect(await told()).toEqual(both);
  await spend(20);
  expect(await told()).toEqual([...both, 'budgetNearlySpent']);
  expect(await api.delete(`${base}/budget/${budget.id}`)).toEqual({ archived: false });
});

test('a budget that is given to another vehicle tells of that one too', async () => {
  const { api, base, vehicle, otherVehicle, addBudget, spend, told } = await open();
  const { id } = await addBudget(100, { vehicleId: vehicle.id });
  await spend(100);
  await spend(84, {}, otherVehicle);
  expect(await told()).toEqual(['budgetSpent']);
  await api.put(`${base}/budget/${id}`, { vehicleId: vehicle.id, endMonth: '2025-12' });
  expect(await told()).toEqual(['budgetSpent']);
  await api.put(`${base}/budget/${id}`, { vehicleId: otherVehicle.id });
  expect((await told()).sort()).toEqual(['budgetNearlySpent', 'budgetSpent']);
});

test('a file that arrives after its month’s end still tells, but a budget that was set too late does not', async () => {
  const { api, base, vehicle, addBudget, told } = await open();
  await addBudget(100);
  await addBudget(100, { startMonth: '2025-03', endMonth: '2025-03' });
  const lines = ['2025-03-20 12:00,1000', '2025-04-09 12:00,1400'].map(
    (when) => `${vehicle.plateNumber},${when},50,120`,
  );
  const file = new File([['Plate,Date,Odometer (km),Litres,Total', ...lines].join('\n')], 'fills.csv');
  await api.post(`${base}/import/fuel-logs`, { file });
  expect(await told()).toEqual(['budgetSpent']);

  const late = await open('2025-05-01T04:00:00Z');
  await late.addBudget(100);
  clock.set('2025-05-01T05:10:00Z');
  await late.spend(90, { occurredAt: '2025-04-30T17:00:00Z' });
  await runJobs();
  expect(await late.api.get(`${late.base}/notice`)).toContainEqual(
    expect.objectContaining({ kind: 'budgetNearlySpent' }),
  );
  expect(await late.told()).toEqual(['budgetNearlySpent']);
});
