import { describe, expect, it } from 'vitest';
import { readDecimal } from '@/domain/decimal';
import { completeReceipt, taxOf } from '@/domain/fuel/receipt';

describe('a receipt', () => {
  const receipt = { fuelAmount: 12_500, fuelCost: 2_480, totalExpense: 31_000 };

  it.each(Object.keys(receipt))('gets its %s from the other two', (missing) => {
    expect(completeReceipt({ ...receipt, [missing]: null })).toEqual(receipt);
  });

  it('rounds a total to cents', () => {
    expect(completeReceipt({ fuelAmount: 10_881, fuelCost: 6_199, totalExpense: null }).totalExpense).toBe(
      67_450,
    );
  });

  it.each([
    { ...receipt, totalExpense: 31_030 },
    { fuelAmount: 12_500, fuelCost: null, totalExpense: null },
    { fuelAmount: 0, fuelCost: null, totalExpense: 31_000 },
    { fuelAmount: null, fuelCost: 0, totalExpense: 31_000 },
  ])('stays as it is with %o', (given) => {
    expect(completeReceipt(given)).toEqual(given);
  });

  it('holds its tax inside its total', () => {
    expect([taxOf(46_000, 15_000), taxOf(10_000, 22_000), taxOf(46_000, 0)]).toEqual([6_000, 1_800, 0]);
  });
});

describe('a typed number', () => {
  it.each([
    ['12.5', 12.5],
    [' 12,5 ', 12.5],
    ['12,', 12],
    [',5', 0.5],
    ['1,234', 1.234],
    ['1,234.5', 1234.5],
    ['1.234,5', 1234.5],
    ['1.234.567', 1_234_567],
    ['150\u202f200', 150_200],
    ['1’234.5', 1234.5],
    ['１２。５', 12.5],
    ['-3,5', -3.5],
    ['-0', 0],
  ])('%s is %d', (text, value) => {
    expect(readDecimal(text)).toBe(value);
  });

  it.each([
    '',
    ' ',
    '.',
    '-',
    '1,2,3',
    '1.234.5',
    '12 5',
    '1e3',
    '0x10',
    'Infinity',
    '12 l',
    '9'.repeat(400),
  ])('"%s" is none', (text) => {
    expect(readDecimal(text)).toBeUndefined();
  });
});
