import { describe, expect, it } from 'vitest';
import { DAY } from '@/domain/calendar';
import { findBillingFlag } from '@/domain/fuel/flags/billing';
import { isOutsideHours, type WorkingHours } from '@/domain/fuel/working-hours';
import { consumption, flagsOf, full, logOf, overall, rowsOf, START, VAN, type Draft } from './logs';

describe('a total above amount times price', () => {
  const bought = (totalExpense: number, more: Draft = {}) => [
    full(1000, 31.62, { fuelCost: 2.8, totalExpense, tax: 0, ...more }),
  ];

  it('is flagged, with the excess at stake', () => {
    expect(flagsOf('totalMismatch', bought(190, { tax: 24.78 }))).toEqual([
      { at: 0, total: 190, amount: 31.62, price: 2.8, expectedTotal: 88.54 },
    ]);
    expect(rowsOf(bought(190))).toMatchObject([{ moneyAtStake: 101_460, fuelAtStake: 0 }]);
  });

  it.each<[string, Draft[], number]>([
    ['by 2%', bought(90.31), 0],
    ['by more than 2%', bought(90.32), 1],
    ['by one unit of money', [full(1000, 5, { totalExpense: 11 })], 0],
    ['by more than one', [full(1000, 5, { totalExpense: 11.01 })], 1],
    ['when it is below', bought(50), 0],
    ['by its tax', bought(101.82, { tax: 13.28 }), 0],
    ['by less than its tax', bought(95, { tax: 12.39 }), 1],
    ['by the usual tax, in a file that gave none', bought(101.82, { tax: null, assumedTaxRate: 15 }), 0],
    ['on a log of format 1', bought(190, { scrutiny: null }), 0],
    ['on one whose receipt has been corrected', bought(190, { scrutiny: 'receipt' }), 1],
  ])('%s', (_name, drafts, count) => {
    expect(flagsOf('totalMismatch', drafts)).toHaveLength(count);
  });
});

it('a log is late when an operator saved it over 7 days after its date', () => {
  const savedAfter = (delay: number) => [full(1000, 40, { enteredAt: (START + delay) / 1000 })];
  expect(flagsOf('lateEntry', savedAfter(7 * DAY))).toEqual([]);
  expect(flagsOf('lateEntry', savedAfter(9.5 * DAY))).toEqual([{ at: 0, days: 9 }]);
});

describe('working hours', () => {
  const days = { timeZone: 'Europe/Rome', workingDays: ['mon', 'fri'], workStart: '07:00', workEnd: '19:00' };
  const nights = { ...days, workStart: '22:00', workEnd: '06:00' };

  // The 3rd of July 2026 is a Friday.
  it.each<[WorkingHours, string, boolean, boolean]>([
    [days, '03T07:00', false, false],
    [days, '03T19:00', false, false],
    [days, '03T06:59', true, false],
    [days, '04T12:00', true, true],
    [nights, '03T05:00', true, false],
    [nights, '03T23:00', false, false],
    [nights, '04T05:00', false, false],
    [nights, '05T05:00', true, true],
    [{ ...days, workingDays: [] }, '05T20:00', true, false],
    [{ ...days, workStart: null, workEnd: null }, '03T23:59', false, false],
    [{ ...days, workingDays: [], workStart: null, workEnd: null }, '05T03:00', false, false],
  ])('%j on the %s: outside %s, and its whole day %s', (hours, time, isOutside, isDayOutside) => {
    const instant = Date.parse(`2026-07-${time}:00+02:00`);
    expect([isOutsideHours(hours, instant), isOutsideHours(hours, instant, false)]).toEqual([
      isOutside,
      isDayOutside,
    ]);
  });

  it('flag a fill, but no consumption, log of format 1, or day of a file that gave no time', () => {
    const vehicle = { ...VAN, workStart: '06:00', workEnd: '11:00' };
    const drafts = [
      full(1000, 40),
      consumption(1100, 100, 85),
      full(1400, 40, { scrutiny: 'receipt' }),
      full(1800, 40, { imported: true }),
    ];
    expect(flagsOf('outsideHours', drafts, vehicle)).toEqual([{ at: 0, day: 'thu', time: '12:00' }]);
    expect(flagsOf('outsideHours', drafts, { ...vehicle, workingDays: ['thu'] })).toMatchObject([
      { at: 0 },
      { at: 3, day: 'sun' },
    ]);
  });
});

it('a flag that is switched off is not raised, and puts nothing at stake', () => {
  const drafts = [full(1000, 70)];
  expect(rowsOf(drafts)).toMatchObject([{ fuelAtStake: 10_000, moneyAtStake: 20_000 }]);
  expect(rowsOf(drafts, { ...VAN, disabledFlags: ['overCapacity'] })).toMatchObject([
    { flags: [], fuelAtStake: 0, moneyAtStake: 0 },
  ]);
});

it('a charge that differs puts the larger difference at stake, and no charge the whole total', () => {
  const log = { ...logOf(full(1000, 50)), billedTotal: 95_000, billedAmount: 40_000 };
  expect(findBillingFlag({ ...log, billing: 'differs' })).toEqual({
    flag: { code: 'billedDiffers', params: { total: 100, amount: 50, billedTotal: 95, billedAmount: 40 } },
    moneyAtStake: 20_000,
  });
  expect(findBillingFlag({ ...log, billing: 'uncharged' })?.moneyAtStake).toBe(100_000);
  expect(findBillingFlag({ ...log, billing: 'matched' })).toBeUndefined();
});

describe('a loss', () => {
  it('keeps its cost and fuel bought, and leaves the economy', () => {
    const drafts = [full(1000, 40), full(1400, 60, { fuelLost: 20 })];
    expect(rowsOf(drafts)[1]).toMatchObject({ economy: 10_000, fuelUsed: 40_000, lossCost: 40_000 });
    expect(overall(drafts)).toMatchObject({
      economy: 10,
      fuelBought: 100,
      cost: 200,
      fuelLost: 20,
      lossCost: 40,
      refills: 2,
    });
  });

  it('of a whole fill says nothing of the tank, but keeps its reading', () => {
    const rows = rowsOf([full(1000, 40), full(1200, 50, { fuelLost: 50 }), full(1400, 40)]);
    expect(rows).toMatchObject([
      {},
      { distance: 200_000, fuelUsed: null, economy: null },
      { economy: 10_000 },
    ]);
  });

  it('from the tank is valued at the last price paid', () => {
    const drafts = [full(1000, 40), consumption(1100, 50, 45, { fuelLost: 20 }), full(1400, 60)];
    expect(overall(drafts)).toMatchObject({ economy: 10, lossCost: 40 });
  });
});
