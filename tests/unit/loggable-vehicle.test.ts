import { expect, test } from 'vitest';
import { statesBefore } from '@/features/capture/form/states-before';
import { lastPriceOf, statesAfter, type LoggableVehicle } from '@/features/capture/loggable-vehicle';

const taxi = {
  meter: 'distance',
  fuelType: 'lpg',
  secondFuelType: 'regular',
  products: [
    { fuelType: 'lpg', lastFuelCost: 0.5 },
    { fuelType: 'regular', lastFuelCost: 1.2 },
  ],
  lastFuelCost: 0.5,
  fuelGaugePercent: 40,
  mileage: 1000,
  mileageAt: '2024-05-01T10:00:00Z',
} as LoggableVehicle;
const fill = {
  occurredAt: '2024-05-02T10:00:00Z',
  mileage: 1200,
  fullTank: true,
  fuelCost: 1.5,
  totalExpense: 30,
};

test('a waiting fill of the second fuel moves the reading and its own price, but not the gauge', () => {
  const after = statesAfter(taxi, [{ ...fill, fuelType: 'premium' }]).at(-1);
  expect(after).toMatchObject({ mileage: 1200, fuelGaugePercent: 40 });
  expect((['lpg', 'regular', 'electric'] as const).map((fuel) => lastPriceOf(after, fuel))).toEqual([
    0.5,
    1.5,
    null,
  ]);
});

test('a free fill with no reading fills the tank, and leaves the last reading and price', () => {
  const after = statesAfter(taxi, [{ ...fill, mileage: null, fuelCost: 0, totalExpense: 0 }]).at(-1);
  expect(after).toMatchObject({ mileage: 1000, fuelGaugePercent: 100, lastFuelCost: 0.5 });
});

test('a log of an earlier day that arrived unanswered is not checked against its own slip', () => {
  const savedAt = Date.parse('2024-05-09T10:00:00Z');
  const slip = { state: 'waiting', arrival: 'possible', savedAt, values: { ...fill, mileage: 1900 } };
  const arrived = { ...taxi, mileage: 1900, mileageAt: fill.occurredAt };
  const readings = (log, vehicle, own) => statesBefore(log, vehicle, own).map(({ mileage }) => mileage);
  expect(readings(slip, taxi, [slip])).toEqual([1000]);
  expect(readings(slip, arrived, [slip])).toEqual([null]);

  // Nor is the next log, once the slip is corrected on the device, with or without its date.
  const mended = { ...slip, values: fill, correctedFields: ['mileage'] };
  const redated = {
    ...slip,
    values: { ...fill, occurredAt: '2024-05-04T10:00:00Z' },
    correctedFields: ['mileage', 'occurredAt'],
  };
  expect(readings(undefined, arrived, [mended])).toEqual([null, 1200]);
  expect(readings(undefined, arrived, [redated])).toEqual([null, 1200]);
});
