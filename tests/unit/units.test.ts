import { describe, expect, it } from 'vitest';
import {
  convertDistance,
  convertUnitPrice,
  convertVolume,
  fromThousandths,
  toThousandths,
} from '@/domain/units';

describe('thousandths', () => {
  it.each([
    [12.345, 12_345],
    [1.005, 1005],
    [1.0005, 1001],
    [-1.0005, -1001],
    [0.1 + 0.2, 300],
    [-0.0001, 0],
    [999_999_999.999, 999_999_999_999],
  ])('of %d are %d', (value, thousandths) => {
    expect(toThousandths(value)).toBe(thousandths);
  });

  it('read back as they were typed', () => {
    expect([4.35, 0.007, 150_200.5].map((value) => fromThousandths(toThousandths(value)))).toEqual([
      4.35, 0.007, 150_200.5,
    ]);
  });
});

describe('conversions', () => {
  it('use the international mile and the US gallon', () => {
    expect(convertDistance(1, 'mi', 'km')).toBe(1.609344);
    expect(convertDistance(1.609344, 'km', 'mi')).toBe(1);
    expect(convertVolume(1, 'gal', 'l')).toBe(3.785411784);
    expect(convertVolume(3.785411784, 'l', 'gal')).toBe(1);
  });

  it('leave a value alone in its own unit', () => {
    expect(convertDistance(0.1, 'mi', 'mi')).toBe(0.1);
    expect(convertVolume(0.1, 'gal', 'gal')).toBe(0.1);
  });

  it('make a gallon dearer than a litre', () => {
    expect(convertUnitPrice(1, 'l', 'gal')).toBe(3.785411784);
  });
});
