import { expect, it } from 'vitest';
import { isFarReading } from '@/domain/maintenance/far-reading';

it.each([
  [690_000, 70_000, 0, true],
  [690_000, 70_000, 900, true],
  [7000, 70_000, 1, true],
  [69_000, 70_000, 0, false],
  [74_000, 70_000, 0, false],
  [7000, 70_000, 365, false],
  [690_000, 0, 0, false],
])('a reading of %d on a vehicle at %d, %d days ago, is far: %s', (reading, mileage, daysAgo, isFar) => {
  expect(isFarReading(reading, mileage, daysAgo)).toBe(isFar);
});
