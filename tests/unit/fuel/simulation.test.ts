import { describe, expect, it } from 'vitest';
import type { Flag } from '@/domain/fuel/log';
import { simulateVehicle, type Habits } from './simulation';

const USUAL: Habits = { partialFills: 0.2, unloggedShifts: 0.1 };

function simulateFleet(habits: Habits) {
  return Array.from({ length: 20 }, (_vehicle, seed) => simulateVehicle(seed, habits));
}

function countsOf(habits: Habits, code: Flag['code']) {
  return simulateFleet(habits).map(
    (rows) => rows.filter((row) => row.flags.some((flag) => flag.code === code)).length,
  );
}

describe('three shifts a day, on needles read in eighths and not linear', () => {
  it.each<Habits>([USUAL, { partialFills: 0, unloggedShifts: 0 }, { ...USUAL, partialFills: 1 }])(
    'flag at most 2% of honest logs with %j',
    (habits) => {
      const rows = simulateFleet(habits).flat();
      expect(rows.length).toBeGreaterThan(5000);
      expect(rows.filter((row) => row.flags.length > 0).length / rows.length).toBeLessThanOrEqual(0.02);
    },
  );

  it('set every siphoned vehicle apart from every honest one', () => {
    const siphoned = countsOf({ ...USUAL, siphonedNights: 0.2 }, 'gaugeDrop');
    expect(Math.min(...siphoned)).toBeGreaterThan(Math.max(...countsOf(USUAL, 'gaugeDrop')));
  });

  it('find every vehicle whose receipts are padded by 30%', () => {
    expect(countsOf({ ...USUAL, padding: 0.3 }, 'gaugeMismatch')).not.toContain(0);
    expect(countsOf(USUAL, 'gaugeMismatch').filter((count) => count > 0).length).toBeLessThanOrEqual(4);
  });
});
