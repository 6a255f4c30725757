import { describe, expect, it } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { flagsOf, full, rowsOf, START, VAN, type Draft } from './logs';

describe('overCapacity', () => {
  const drafts = [full(1000, 63), full(1600, 63.001)];

  it('is above 105% of the tank', () => {
    expect(flagsOf('overCapacity', drafts)).toEqual([{ at: 1, amount: 63.001, capacity: 60 }]);
  });

  it('needs a capacity', () => {
    expect(flagsOf('overCapacity', drafts, { ...VAN, fuelTankCapacity: null })).toEqual([]);
  });
});

describe('mileage flags', () => {
  it('mark an untrusted reading beside a trusted one, and not a missing one', () => {
    const drafts = [
      full(91000, 40),
      full(1000, 40),
      full(null, 40),
      full(1400, 40),
      full(180, 40),
      full(2200, 40),
    ];
    expect(flagsOf('mileageOutOfSequence', drafts)).toEqual([
      { at: 0, mileage: 91000, trusted: 1000 },
      { at: 4, mileage: 180, trusted: 1400 },
    ]);
  });

  it('mark a jump with the most that the fuel explains', () => {
    expect(flagsOf('mileageJump', [full(1400, 40), full(3300, 40)])).toEqual([
      { at: 1, distance: 1900, limit: 1500 },
    ]);
  });
});

describe('what the log says itself', () => {
  it('flags a missed fill unless it was imported', () => {
    const drafts = [
      full(1000, 40, { missedFill: true, imported: true }),
      full(1900, 40, { missedFill: true }),
    ];
    expect(flagsOf('missedFill', drafts)).toEqual([{ at: 1 }]);
  });

  it('flags an override with its reason', () => {
    const drafts = [full(1000, 40), full(1400, 40, { overrideReason: 'No bill' })];
    expect(flagsOf('override', drafts)).toEqual([{ at: 1, reason: 'No bill' }]);
  });
});

describe('duplicate', () => {
  const first = full(1000, 40, { billHash: 'abc', receiptNumber: 'A-17' });
  const later = (hours: number, more: Draft) => full(1000, 5, { occurredAt: START + hours * HOUR, ...more });

  it.each([
    ['bill', later(900, { billHash: 'abc' })],
    ['receipt', later(11, { receiptNumber: ' a-17' })],
    ['amount', later(2, { fuelAmount: 40 })],
    ['bill', later(1, { billHash: 'abc', fuelAmount: 40 })],
  ])('is the later log with the same %s', (match, second) => {
    expect(flagsOf('duplicate', [first, second])).toEqual([
      { at: 1, match, otherId: 'log-000000', otherDate: '2026-01-01', amount: second.fuelAmount },
    ]);
  });

  it.each([
    ['the same receipt number on another day', [first, later(13, { receiptNumber: 'A-17' })]],
    ['the same amount after two hours', [first, later(2.01, { fuelAmount: 40 })]],
    ['a blank receipt number', [full(1000, 40, { receiptNumber: '' }), later(1, { receiptNumber: '' })]],
    ['the repeat of a void log', [{ ...first, voided: true }, later(1, first)]],
  ])('is not %s', (_name, drafts) => {
    expect(flagsOf('duplicate', drafts)).toEqual([]);
  });
});

describe('wrongFuel', () => {
  const drafts = (['premium', 'e85', 'other', null, 'diesel', 'lpg'] as const).map((fuelType, day) =>
    full(day * 400, 40, { fuelType }),
  );

  it('is a fuel of another family', () => {
    expect(flagsOf('wrongFuel', drafts)).toEqual([
      { at: 4, fuelType: 'diesel', vehicleFuelType: 'regular' },
      { at: 5, fuelType: 'lpg', vehicleFuelType: 'regular' },
    ]);
  });

  it.each(['other', null] as const)('is never raised on a vehicle of fuel %s', (fuelType) => {
    expect(flagsOf('wrongFuel', drafts, { ...VAN, fuelType })).toEqual([]);
  });
});

describe('priceOutlier', () => {
  const priced = (prices: number[]) => prices.map((fuelCost, day) => full(day * 400, 40, { fuelCost }));

  it('is more than a quarter from the median, either way', () => {
    expect(flagsOf('priceOutlier', priced([2, 2, 2, 2.5, 1.5, 2.501, 1.499]))).toEqual([
      { at: 5, price: 2.501, usual: 2 },
      { at: 6, price: 1.499, usual: 2 },
    ]);
  });

  it('is not misled by a typo in the first price', () => {
    expect(flagsOf('priceOutlier', priced([20, 2, 2, 2]))).toEqual([]);
  });

  it('follows a lasting rise within ten fills', () => {
    const prices = [...Array(30).fill(2), ...Array(10).fill(3)];
    expect(flagsOf('priceOutlier', priced(prices)).map(({ at }) => at)).toEqual([30, 31, 32, 33, 34]);
  });

  it('compares only fills of the same fuel', () => {
    const drafts = [...priced([2, 2, 2]), full(1200, 40, { fuelCost: 4, fuelType: 'premium' })];
    expect(flagsOf('priceOutlier', drafts)).toEqual([]);
  });
});

describe('fuel at stake', () => {
  it.each<[Draft, number]>([
    [{}, 0],
    [{ overrideReason: 'No bill' }, 0],
    [{ fuelAmount: 70 }, 10],
    [{ fuelGaugeInitial: 75 }, 25],
    [{ fuelCost: 4 }, 20],
    [{ mileage: 12 }, 40],
    [{ fuelAmount: 70, fuelType: 'diesel' }, 70],
  ])('of a fill of 40 l with %j is %d l', (change, litres) => {
    const rows = rowsOf([full(0, 40), full(400, 40), full(800, 40), full(1200, 40, change)]);
    expect(rows.at(-1)?.fuelAtStake).toBe(litres * 1000);
  });
});
