import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, monthOf, yearOf } from '@/domain/calendar';
import { sum } from '@/domain/fuel/statistics';
import { splitPeriod, type PeriodPart } from '@/domain/split-period';

const SPANS = ['year', 'month'] as const;

const split = (startDate: string, endDate: string, today = '2026-06-10') =>
  splitPeriod({ startDate, endDate }, SPANS, today).map(
    (part) => `${part.sign > 0 ? '+' : '-'}${part.span} ${part.startDate} ${part.endDate}`,
  );

test('a period goes into years, then months, then days', () => {
  expect(split('2022-11-25', '2025-02-28')).toEqual([
    '+day 2022-11-25 2022-11-30',
    '+month 2022-12-01 2022-12-31',
    '+year 2023-01-01 2024-12-31',
    '+month 2025-01-01 2025-02-28',
  ]);
  expect(split('1000-01-01', '9999-12-31')).toEqual(['+year 1000-01-01 9999-12-31']);
  expect(split('9999-12-01', '9999-12-31')).toEqual(['+month 9999-12-01 9999-12-31']);
});

test('most of a month, or all of it so far, is the month less the other days', () => {
  expect(split('2025-03-04', '2025-03-31')).toEqual([
    '+month 2025-03-01 2025-03-31',
    '-day 2025-03-01 2025-03-03',
  ]);
  expect(split('2026-06-01', '2026-06-10')).toEqual([
    '+month 2026-06-01 2026-06-30',
    '-day 2026-06-11 2026-06-30',
  ]);
});

test('the parts are whole spans, and count each day of the period once and no other', () => {
  const dateOf = (day: number) => addDays('2023-01-01', day);
  const days = Array.from({ length: 1500 }, (_, day) => dateOf(day));
  fc.assert(
    fc.property(fc.nat(500), fc.nat(900), fc.nat(1500), (offset, length, today) => {
      const period = { startDate: dateOf(offset), endDate: dateOf(offset + length) };
      const parts = splitPeriod(period, SPANS, dateOf(today));
      const timesIn = (some: PeriodPart[], day: string) =>
        sum(some.map(({ startDate, endDate, sign }) => (day >= startDate && day <= endDate ? sign : 0)));
      expect(
        days.filter((day) => timesIn(parts, day) !== timesIn([{ ...period, span: 'day', sign: 1 }], day)),
      ).toEqual([]);
      for (const part of parts.filter(({ span }) => span !== 'day')) {
        const wholeOf = part.span === 'year' ? yearOf : monthOf;
        expect(part).toMatchObject({
          startDate: wholeOf(part.startDate).startDate,
          endDate: wholeOf(part.endDate).endDate,
        });
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});
