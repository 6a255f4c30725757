import { describe, expect, it } from 'vitest';
import { consumption, flagsOf, full, partial, VAN, type Draft } from './logs';

/** Fills 400 km apart, from day 0. */
function series(count: number, draftOf: (mileage: number, index: number) => Draft) {
  return Array.from({ length: count }, (_draft, index) => draftOf(index * 400, index));
}

const steady = series(8, (mileage) => full(mileage, 40));
const LAST = 2800;

describe('gaugeMismatch', () => {
  it('is a fill more than a quarter of the tank from its rise', () => {
    const drafts = [45, 45.1, 15, 14.9].map((amount, day) =>
      partial(day * 300, amount, 75, { fuelGaugeInitial: 25 }),
    );
    expect(flagsOf('gaugeMismatch', drafts)).toEqual([
      { at: 1, amount: 45.1, rise: 30, fills: 1 },
      { at: 3, amount: 14.9, rise: 30, fills: 1 },
    ]);
  });

  it('is raised once for steady padding, and again when it comes back', () => {
    const drafts = series(70, (mileage, index) =>
      full(mileage, index < 20 || index >= 55 ? 39 : 30, { fuelGaugeInitial: 50 }),
    );
    expect(flagsOf('gaugeMismatch', drafts)).toEqual([
      { at: 4, amount: 195, rise: 150, fills: 5 },
      { at: 60, amount: 354, rise: 300, fills: 10 },
    ]);
  });

  it('does not take one typo, or top-ups on a needle that lingers on full, for padding', () => {
    const typo = series(12, (mileage, index) =>
      full(mileage, index === 6 ? 300 : 30, { fuelGaugeInitial: 50 }),
    );
    const topUps = series(12, (mileage) => full(mileage, 11, { fuelGaugeInitial: 87.5 }));
    expect(flagsOf('gaugeMismatch', typo).map(({ at }) => at)).toEqual([6]);
    expect(flagsOf('gaugeMismatch', topUps)).toEqual([]);
  });
});

describe('gaugeDrop', () => {
  it('is a level lost overnight, which the shift that follows does not explain', () => {
    expect(flagsOf('gaugeDrop', [...steady, consumption(LAST + 150, 75, 50)])).toEqual([
      { at: 8, previousLevel: 100, level: 75, distance: 150, missing: 15 },
    ]);
  });

  it('is above 15% of the tank, also with no history', () => {
    expect(flagsOf('gaugeDrop', [full(1000, 40), consumption(1000, 85, 85)])).toEqual([]);
    expect(flagsOf('gaugeDrop', [full(1000, 40), consumption(1000, 84, 84)])).toHaveLength(1);
  });

  it('takes off the fuel for the distance since', () => {
    expect(flagsOf('gaugeDrop', [...steady, full(LAST + 120, 36, { fuelGaugeInitial: 40 })])).toMatchObject([
      { at: 8, missing: 24 },
    ]);
    expect(flagsOf('gaugeDrop', [...steady, consumption(LAST + 300, 60, 50)])).toEqual([]);
  });

  it('says nothing without a trusted distance or a capacity', () => {
    expect(flagsOf('gaugeDrop', [...steady, consumption(28, 30, 20)])).toEqual([]);
    expect(
      flagsOf('gaugeDrop', [...steady, consumption(LAST, 30, 20)], { ...VAN, fuelTankCapacity: null }),
    ).toEqual([]);
  });
});

describe('highConsumption', () => {
  it.each([
    ['a fill inflated by half', full(LAST + 400, 60), { fuel: 60, distance: 400, expected: 40 }],
    ['the usual fill for half the distance', full(LAST + 200, 40), { fuel: 40, distance: 200, expected: 20 }],
    ['a fill for no distance', full(LAST, 20), { fuel: 20, distance: 0, expected: 0 }],
  ])('is %s', (_name, draft, params) => {
    expect(flagsOf('highConsumption', [...steady, draft])).toEqual([{ at: 8, ...params }]);
  });

  it.each([
    ['a fifth more than usual', [full(LAST + 400, 48)]],
    ['a top-up', [full(LAST, 3)]],
    ['a long trip', [partial(LAST + 500, 45), partial(LAST + 1000, 55), full(LAST + 1400, 58)]],
    ['a tank with a missed fill', [full(LAST + 100, 60, { missedFill: true })]],
    ['a gauge stretch of a vehicle that is filled up', [consumption(LAST + 50, 100, 20)]],
  ])('is not %s', (_name, drafts) => {
    expect(flagsOf('highConsumption', [...steady, ...drafts])).toEqual([]);
  });

  it('needs five earlier tanks', () => {
    expect(flagsOf('highConsumption', [...steady.slice(0, 5), full(2000, 60)])).toEqual([]);
    expect(flagsOf('highConsumption', [...steady.slice(0, 6), full(2400, 60)])).toHaveLength(1);
  });

  it('goes by the usual fill where distance says little', () => {
    const idler = [0, 50, 250, 330, 480, 540, 720, 820, 1040].map((mileage) => full(mileage, 40));
    expect(flagsOf('highConsumption', [...idler, full(1090, 41)])).toEqual([]);
    expect(flagsOf('highConsumption', [...idler, full(1160, 60)])).toHaveLength(1);
  });

  it('goes by the gauge for a vehicle that is never filled up', () => {
    const drafts = series(9, (mileage, index) => partial(mileage, 40, index === 8 ? 50 : 87.5));
    expect(flagsOf('highConsumption', drafts)).toEqual([{ at: 8, fuel: 62.5, distance: 400, expected: 40 }]);
  });
});
