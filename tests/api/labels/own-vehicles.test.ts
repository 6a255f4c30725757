import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findNeighbours } from '@/domain/fuel/neighbours';
import { readerFor } from '@server/crud/reader';
import { callerFor } from '@server/demo/stage';
import { acceptedJumps } from '@server/modules/fuel-logs/check-entry';
import { loadRoad, loadVehicle } from '@server/modules/fuel-logs/log-table';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();
const company = await createStaffedCompany(server.origin);
const { api, base } = company;
const DAY = 86_400_000;

const daysAgo = (days: number) => new Date(Math.floor(Date.now() / DAY - days) * DAY).toISOString();
const listed = async ({ id }: { id: string }) =>
  (await api.get(`${base}/user/vehicle`)).find((vehicle: { id: string }) => vehicle.id === id);
const review = ({ id }: { id: string }, status: string) =>
  api.send('POST', `${base}/vehicle/fuel-log/${id}/review`, { status, reason: 'Checked' });

test('each member gets the unarchived vehicles that they may log for', async () => {
  const retired = await company.addVehicle({ fleetId: company.fleet.id, operatorIds: [company.operator.id] });
  await company.addFill(retired, 10);
  await api.delete(`${base}/vehicle/${retired.id}`);
  for (const member of [company.operator, company.supervisor]) {
    const { body } = await member.api.send('GET', `${base}/user/vehicle`);
    expect(body).toMatchObject({
      total: 1,
      data: [{ id: company.vehicle.id, mileage: null, labelHashes: [] }],
    });
  }
  expect(await api.get(`${base}/user/vehicle`)).toHaveLength(2);
  const closed = await company.addMember(3, { modules: { fuel: false } });
  expect(await closed.api.refusal('GET', `${base}/user/vehicle`)).toEqual([403, 'forbidden']);
});

test('a vehicle comes with its last reading, usual distance and price, and a jump counts once accepted', async () => {
  const truck = await company.addVehicle();
  for (const [index, mileage] of [1000, 1300, 1700.5, 2200].entries())
    await company.addFill(truck, mileage, 40, { occurredAt: daysAgo(40 - index) });
  const jump = await company.addFill(truck, 22_000, 40, {
    occurredAt: daysAgo(5),
    fuelCost: 1.3,
    totalExpense: 52,
  });
  expect(await listed(truck)).toMatchObject({
    label: truck.label,
    fuelTankCapacity: 60,
    fuelGaugePercent: 100,
    mileage: 2200,
    mileageAt: daysAgo(37),
    usualDistance: 400.5,
    lastFuelCost: 1.3,
  });
  await review(jump, 'accepted');
  expect(await listed(truck)).toMatchObject({ mileage: 22_000, mileageAt: daysAgo(5) });
  await review(jump, 'void');
  expect(await listed(truck)).toMatchObject({ mileage: 2200, lastFuelCost: 1.25 });
});

test('the last reading is the one that the entry rules check against, whatever the history', async () => {
  const reader = readerFor(await callerFor(server.services, company.owner.id, company.business.id));
  const step = fc.record({
    day: fc.constantFrom(60, 59, 40, 20, 2),
    mileage: fc.constantFrom(0, 300, 900, 1200, 15_000, 15_300),
    meter: fc.constantFrom(
      {},
      {},
      {},
      { oldMeterEnd: 1000, newMeterStart: 0 },
      { oldMeterEnd: 950, newMeterStart: 14_900 },
    ),
    status: fc.constantFrom('', '', 'accepted', 'void'),
  });
  const histories = fc.tuple(fc.constantFrom(null, 0, 800), fc.array(step, { maxLength: 6 }));

  for (const [initialMileage, steps] of fc.sample(histories, { seed: 4, numRuns: 40 })) {
    const truck = await company.addVehicle({ mileage: initialMileage });
    for (const { day, mileage, meter, status } of steps) {
      const fields = {
        ...meter,
        occurredAt: daysAgo(day),
        overrideReason: 'Ticket',
        panelImage: undefined,
        billImage: undefined,
      };
      const log = await company.addFill(truck, mileage, 40, fields);
      if (status) await review(log, status);
    }
    const logs = await loadRoad(reader, truck.id);
    const entry = { mileage: null, occurredAt: Date.now() + 1, oldMeterEnd: null, newMeterStart: null };
    const { previous } = findNeighbours(
      entry,
      logs,
      await loadVehicle(reader, truck.id),
      acceptedJumps(logs),
    );
    expect(await listed(truck)).toMatchObject({
      mileage: previous && previous.mileage / 1000,
      mileageAt: previous?.occurredAt ? new Date(previous.occurredAt).toISOString() : null,
    });
  }
});
