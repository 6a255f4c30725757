import { expect, test } from 'vitest';
import { readValues } from '@/features/capture/form/read-values';

const box = { left: 0, top: 0, width: 1, height: 1 };
const shown = {
  mileage: 45_210,
  fuelAmount: 20,
  fuelCost: 1.5,
  totalExpense: 30,
  tax: 3.91,
  receiptNumber: '107',
};
const figures = Object.fromEntries(Object.entries(shown).map(([name, value]) => [name, { value, box }]));

test('an empty form takes all that the photos show', () => {
  expect(readValues({}, figures)).toEqual(shown);
});

test('a field that was typed in, or emptied, is left alone', () => {
  const { mileage, receiptNumber, ...receipt } = shown;
  expect(readValues({ mileage: 45_000, receiptNumber: '' }, figures)).toEqual(receipt);
  expect(readValues({ mileage: null, receiptNumber: '9' }, figures)).toEqual(receipt);
});

test.each([
  [{ fuelAmount: 20 }, { fuelCost: 1.5, totalExpense: 30, tax: 3.91 }],
  [{ fuelAmount: 25 }, { totalExpense: 30, tax: 3.91 }],
  [{ totalExpense: 45 }, { fuelAmount: 20 }],
  [{ fuelAmount: 25, fuelCost: 1.5 }, {}],
])('beside %o, only the figures that multiply are taken, and the tax only with its total', (typed, taken) => {
  expect(readValues({ mileage: 1, receiptNumber: '1', ...typed }, figures)).toEqual(taken);
});
