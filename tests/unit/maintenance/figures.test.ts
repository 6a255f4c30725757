import { expect, test } from 'vitest';
import { nextOilChange } from '@/domain/maintenance/next-oil-change';
import { onPresentMeter } from '@/domain/maintenance/odometer';
import { compareBrands, distanceRun } from '@/domain/maintenance/tire-life';

const last = { changedOn: '2024-01-31', mileage: 10_000, intervalDistance: 5000, intervalMonths: 6 };

test.each([
  [14_499, '2024-07-16', 'ok'],
  [14_500, '2024-07-16', 'due'],
  [14_499, '2024-07-17', 'due'],
  [15_000, '2024-07-31', 'due'],
  [15_001, '2024-02-01', 'overdue'],
  [10_000, '2024-08-01', 'overdue'],
  [null, '2024-02-01', 'ok'],
])('at %s on %s an oil change is %s', (mileage, today, status) => {
  expect(nextOilChange(last, { mileage, changes: [] }, today).status).toBe(status);
});

test.each([
  [1, '2024-02-29'],
  [11, '2024-12-31'],
  [13, '2025-02-28'],
])('%i months after 31 January is %s', (intervalMonths, nextOn) => {
  expect(
    nextOilChange({ ...last, intervalMonths }, { mileage: null, changes: [] }, '2024-02-01').nextOn,
  ).toBe(nextOn);
});

test('with no interval that can be measured, there is no status', () => {
  const next = nextOilChange({ ...last, intervalMonths: null }, { mileage: null, changes: [] }, '2030-01-01');
  expect(next).toEqual({
    status: null,
    nextOn: null,
    nextMileage: 15_000,
    daysLeft: null,
    distanceLeft: null,
  });
});

const replaced = {
  mileage: 500,
  changes: [{ localDate: '2024-03-01', oldMeterEnd: 12_000, newMeterStart: 0 }],
};

test('the next mileage is on the present meter', () => {
  expect(nextOilChange(last, replaced, '2024-03-10')).toMatchObject({
    nextMileage: 3000,
    distanceLeft: 2500,
  });
});

test('a reading on the day of a meter change belongs to the meter that it is close to', () => {
  expect(onPresentMeter({ date: '2024-03-01', mileage: 11_990 }, replaced)).toBe(-10);
  expect(onPresentMeter({ date: '2024-03-01', mileage: 10 }, replaced)).toBe(10);
});

test('readings that are out of order give no distance', () => {
  const tire = {
    position: '1',
    fittedOn: '2024-01-01',
    fittedMileage: 900,
    removedOn: '2024-02-01',
    removedMileage: 100,
  };
  expect(distanceRun(tire, { mileage: 2000, changes: [] })).toBeNull();
});

test('a brand with nothing to measure has no figures, and comes last', () => {
  const runs = [
    { brand: 'A', cost: 100, distance: null, isRemoved: true },
    { brand: 'B', cost: 100, distance: 0, isRemoved: false },
    { brand: 'B', cost: 100, distance: 400, isRemoved: false },
  ];
  expect(compareBrands(runs)).toEqual([
    { brand: 'B', tires: 2, distance: 400, averageLife: null, costPerDistance: 0.25, provisional: true },
    { brand: 'A', tires: 1, distance: null, averageLife: null, costPerDistance: null, provisional: true },
  ]);
});

test('a tire that has just been fitted does not make its brand look dear', () => {
  const runs = [
    { brand: 'Cheap so far', cost: 1, distance: 1000, isRemoved: false },
    { brand: 'Lasting', cost: 100, distance: 1000, isRemoved: true },
    { brand: 'Lasting', cost: 100, distance: 10, isRemoved: false },
    { brand: 'Brief', cost: 60, distance: 500, isRemoved: true },
  ];
  expect(compareBrands(runs)).toMatchObject([
    { brand: 'Lasting', distance: 1010, costPerDistance: 0.1, provisional: false },
    { brand: 'Brief', costPerDistance: 0.12, provisional: false },
    { brand: 'Cheap so far', costPerDistance: 0.001, provisional: true },
  ]);
});
