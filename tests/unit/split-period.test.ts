import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, monthOf, yearOf } from '@/domain/calendar';
import { splitPeriod } from '@/domain/split-period';

test('a period goes into years, then months, then days', () => {
  expect(splitPeriod({ startDate: '2022-11-15', endDate: '2025-02-28' }, ['year', 'month'])).toEqual([
    { span: 'day', startDate: '2022-11-15', endDate: '2022-11-30' },
    { span: 'month', startDate: '2022-12-01', endDate: '2022-12-31' },
    { span: 'year', startDate: '2023-01-01', endDate: '2024-12-31' },
    { span: 'month', startDate: '2025-01-01', endDate: '2025-02-28' },
  ]);
});

test('the widest period is whole years', () => {
  const period = { startDate: '1000-01-01', endDate: '9999-12-31' };
  expect(splitPeriod(period, ['year', 'month'])).toEqual([{ span: 'year', ...period }]);
  expect(splitPeriod({ startDate: '9999-12-01', endDate: '9999-12-31' }, ['month'])).toMatchObject([
    { span: 'month' },
  ]);
});

test('the parts follow one another, cover the period, and are whole spans', () => {
  fc.assert(
    fc.property(fc.nat(800), fc.nat(1200), (offset, length) => {
      const startDate = addDays('2023-01-01', offset);
      const endDate = addDays(startDate, length);
      let next = startDate;
      for (const part of splitPeriod({ startDate, endDate }, ['year', 'month'])) {
        expect(part.startDate).toBe(next);
        expect(part.endDate >= part.startDate).toBe(true);
        next = addDays(part.endDate, 1);
        if (part.span === 'day') continue;
        const wholeOf = part.span === 'year' ? yearOf : monthOf;
        expect(part).toMatchObject({
          startDate: wholeOf(part.startDate).startDate,
          endDate: wholeOf(part.endDate).endDate,
        });
      }
      expect(next).toBe(addDays(endDate, 1));
    }),
    { seed: 5, numRuns: 1000 },
  );
});
