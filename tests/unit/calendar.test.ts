import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addDays,
  daysLogged,
  daysSoFar,
  isCalendarDate,
  isTimeZone,
  localDate,
  presetPeriod,
  previousPeriod,
  startOfLocalDay,
} from '@/domain/calendar';

const period = (startDate: string, endDate: string) => ({ startDate, endDate });

describe('local days', () => {
  it('keep 23:30 on the 31st in Guayaquil in that month', () => {
    expect(localDate(Date.parse('2026-01-31T23:30:00-05:00'), 'America/Guayaquil')).toBe('2026-01-31');
    expect(localDate(Date.parse('2026-01-31T23:30:00-05:00'), 'UTC')).toBe('2026-02-01');
  });

  it.each([
    ['America/Guayaquil', '2026-02-01', '2026-02-01T05:00Z'],
    ['Asia/Kathmandu', '2026-02-01', '2026-01-31T18:15Z'],
    ['Europe/Rome', '2024-03-31', '2024-03-30T23:00Z'],
    ['Europe/Rome', '2024-04-01', '2024-03-31T22:00Z'],
    // Midnight is skipped, and then happens twice.
    ['America/Havana', '2023-03-12', '2023-03-12T05:00Z'],
    ['America/Havana', '2023-11-05', '2023-11-05T04:00Z'],
  ])('in %s, start %s at %s', (zone, date, instant) => {
    expect(startOfLocalDay(date, zone)).toBe(Date.parse(instant));
  });

  it('agree with Intl, and start where the day before ends', () => {
    const zones = fc.constantFrom(
      'America/Santiago',
      'America/St_Johns',
      'Australia/Lord_Howe',
      'Pacific/Kiritimati',
    );
    const instants = fc.integer({ min: Date.UTC(2015, 0), max: Date.UTC(2030, 0) });
    fc.assert(
      fc.property(zones, instants, (timeZone, instant) => {
        const date = localDate(instant, timeZone);
        const start = startOfLocalDay(date, timeZone);
        expect(date).toBe(new Date(instant).toLocaleDateString('sv', { timeZone }));
        expect([localDate(start - 1, timeZone), localDate(start, timeZone)]).toEqual([
          addDays(date, -1),
          date,
        ]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('validation', () => {
  it('takes only real dates', () => {
    const texts = [
      '2024-02-29',
      '2026-02-29',
      '2026-04-31',
      '2026-13-01',
      '2026-1-1',
      '0000-01-01',
      '2026-01-01T00:00',
      '',
    ];
    expect(texts.filter(isCalendarDate)).toEqual(['2024-02-29']);
  });

  it('takes only named zones', () => {
    expect(['UTC', 'Asia/Shanghai', 'Mars/Olympus', '+05:00', ''].filter(isTimeZone)).toEqual([
      'UTC',
      'Asia/Shanghai',
    ]);
  });
});

describe('periods', () => {
  it.each([
    ['currentMonth', '2024-02-10', period('2024-02-01', '2024-02-29')],
    ['previousMonth', '2026-03-31', period('2026-02-01', '2026-02-28')],
    ['previousMonth', '2026-01-01', period('2025-12-01', '2025-12-31')],
    ['currentYear', '2026-06-15', period('2026-01-01', '2026-12-31')],
    ['previousYear', '2026-06-15', period('2025-01-01', '2025-12-31')],
  ] as const)('give %s on %s', (preset, today, expected) => {
    expect(presetPeriod(preset, today)).toEqual(expected);
  });

  it('compare a month with the month before, and anything else with as many days', () => {
    expect(previousPeriod(period('2026-03-01', '2026-03-31'))).toEqual(period('2026-02-01', '2026-02-28'));
    expect(previousPeriod(period('2026-03-01', '2026-03-30'))).toEqual(period('2026-01-30', '2026-02-28'));
    expect(previousPeriod(period('2026-03-05', '2026-03-05'))).toEqual(period('2026-03-04', '2026-03-04'));
  });

  it.each([
    [period('2024-01-01', '2024-12-31'), period('2023-01-01', '2023-12-31')],
    [period('2025-01-01', '2025-12-31'), period('2024-01-01', '2024-12-31')],
    [period('2026-04-01', '2026-06-30'), period('2026-01-01', '2026-03-31')],
    [period('2024-07-01', '2025-06-30'), period('2023-07-01', '2024-06-30')],
  ])('compare the whole months of %o with as many before', (months, before) => {
    expect(previousPeriod(months)).toEqual(before);
  });

  it('count from the first log, when they hold it', () => {
    const year = period('2025-01-01', '2025-12-31');
    const days = ['2025-10-25', '2026-01-02', null].map((first) => daysLogged(year, first, '2026-05-01'));
    expect(days).toEqual([68, 365, 365]);
  });

  it('count their days up to today', () => {
    const march = period('2026-03-01', '2026-03-31');
    const days = ['2026-02-20', '2026-03-01', '2026-03-10', '2026-05-01'].map((today) =>
      daysSoFar(march, today),
    );
    expect(days).toEqual([0, 1, 10, 31]);
  });
});
