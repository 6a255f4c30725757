import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findUnreadNumber } from '@/crud/inputs/input-props';
import { LANGUAGES } from '@/domain/preferences';
import { readNumber, withoutUnit, writeNumber } from '@/domain/typed-number';
import { createFormat } from '@/schema/format';
import { fuelLogs } from '@/resources/fuel-logs';

const FIELDS = {
  count: { decimals: 0 },
  odometer: { decimals: 1 },
  money: { decimals: 2 },
  pump: { decimals: 3, max: 100_000 },
  level: { decimals: 3, max: 100 },
};

describe('a number as people type it', () => {
  it.each([
    ['48,210', 'en', 'odometer', null, 48_210],
    ['48.210', 'en', 'odometer', 48_000, 48_210],
    ['5.000', 'es', 'odometer', null, 5000],
    ['5,000', 'it', 'odometer', null, 5000],
    ['４８，２１０', 'zh', 'odometer', null, 48_210],
    ['48,210', 'en', 'odometer', 48.21, 48_210],
    ['48.210', 'en', 'odometer', 48.21, [48.21, 48_210]],
    ['48210,5', 'en', 'odometer', null, 48_210.5],
    ['48,2100', 'en', 'odometer', null, [48.21, 482_100]],
    ['48.21', 'es', 'odometer', null, [48.21, 4821]],
    ['2.020', 'en', 'count', null, 2020],
    ['1,250', 'en', 'money', null, 1250],
    ['28,80', 'en', 'money', null, 28.8],
    ['1.250', 'en', 'money', null, [1.25, 1250]],
    ['1.250', 'en', 'money', 900, 1250],
    ['12.345', 'en', 'pump', null, 12.345],
    ['12,345', 'en', 'pump', null, [12.345, 12_345]],
    ['12,345', 'en', 'pump', 10, 12.345],
    ['12,345', 'en', 'pump', 9000, 12_345],
    ['2.480', 'es', 'pump', 2.4, 2.48],
    ['1,250', 'es', 'pump', 1240, [1.25, 1250]],
    ['0.800', 'es', 'pump', null, 0.8],
    ['53,5', 'en', 'pump', null, 53.5],
    ['37.500', 'es', 'level', null, 37.5],
    ['1,2,3', 'en', 'pump', null, undefined],
  ] as const)('%s in %s, for %s after %s, is %j', (text, language, field, last, expected) => {
    expect(readNumber(text, { ...FIELDS[field], language, last })).toEqual(expected);
  });

  it('holds up a save while it is text', () => {
    const problemOf = (fuelAmount) => findUnreadNumber(Object.entries(fuelLogs.fields), { fuelAmount });
    expect(problemOf('12,345')).toEqual({ code: 'unclearNumber', field: 'fuelAmount' });
    expect(problemOf('twelve')).toEqual({ code: 'notANumber', field: 'fuelAmount' });
    expect(problemOf(12.345)).toBeUndefined();
  });
});

describe.each(LANGUAGES)('what the app prints in %s', (language) => {
  const thousandths = fc.oneof(
    fc.integer({ min: 0, max: 999_999 }),
    fc.integer({ min: 0, max: 999_999 }).map((whole) => whole * 1000),
    fc.integer({ min: 0, max: 2_000_000_000 }),
  );
  const check = (property) => fc.assert(fc.property(thousandths, property), { seed: 13, numRuns: 150 });

  describe.each(['USD', 'CLP', 'KWD'])('and %s', (currency) => {
    const format = createFormat(language, {
      distanceUnit: 'km',
      volumeUnit: 'gal',
      currency,
      timeZone: 'UTC',
    });

    it.each(['distance', 'volume', 'money', 'unitPrice'] as const)(
      'reads back as the same %s',
      (dimension) => {
        const decimals = format.decimals(dimension);
        const read = (text, last?) =>
          readNumber(withoutUnit(text, format.unit(dimension)), { language, decimals, last });
        check((drawn) => {
          const value = Number((drawn / 1000).toFixed(decimals));
          for (const text of [format.quantity(value, dimension), writeNumber(value, language)]) {
            expect(read(text, value * 1.1)).toBe(value);
            // With nothing to go by, whole thousands of what a pump gives to three decimals are asked about.
            const isAsked = decimals === 3 && /^\D*\d{1,3}[.,]\d{3}\D*$/.test(text) && value >= 1000;
            expect(read(text)).toEqual(isAsked ? [value / 1000, value] : value);
          }
          expect(read(writeNumber(drawn / 1000, language), drawn / 1000)).toBe(drawn / 1000);
        });
      },
    );
  });
});
