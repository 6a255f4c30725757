import { describe, expect, it } from 'vitest';
import { findMismatches } from '@/domain/reading/mismatch';

const box = { left: 0.1, top: 0.2, width: 0.3, height: 0.1 };
const readings = {
  panel: { mileage: { value: 48_500, box } },
  receipt: { fuelAmount: { value: 40, box }, totalExpense: { value: 60, box }, otherTotals: [72.4] },
};
const HONEST = { mileage: 48_500, panelUnit: 'km', fuelAmount: 40, totalExpense: 60 };

describe('comparing what was typed with the photos', () => {
  it.each([
    [{}, []],
    [{ mileage: 48_520, fuelAmount: 40.8, totalExpense: 58.8 }, []],
    [{ mileage: 48_521 }, ['mileage']],
    [{ mileage: 48_479 }, ['mileage']],
    [{ mileage: 48_512, panelUnit: 'mi' }, []],
    [{ mileage: 48_513, panelUnit: 'mi' }, ['mileage']],
    [{ mileage: 48_503, panelUnit: 'h' }, ['mileage']],
    [{ fuelAmount: 40.9, totalExpense: 61.3 }, ['fuelAmount', 'totalExpense']],
    [{ totalExpense: 72.4 }, []],
    [{ mileage: null, fuelAmount: null, totalExpense: null }, []],
  ])('finds in %j: %j', (typed, fields) => {
    expect(findMismatches(readings, { ...HONEST, ...typed }).map(({ field }) => field)).toEqual(fields);
  });

  it('names both figures and the place', () => {
    expect(findMismatches(readings, { ...HONEST, mileage: 48_700 })).toEqual([
      { field: 'mileage', typed: 48_700, read: 48_500, box },
    ]);
  });

  it('finds nothing in a photo that was not read', () => {
    expect(findMismatches({ panel: { mileage: null } }, { ...HONEST, mileage: 1 })).toEqual([]);
  });
});
