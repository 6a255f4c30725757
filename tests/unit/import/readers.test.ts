import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/domain/calendar';
import { readTimeOfDay, readWrittenDate } from '@/domain/import/dates';
import { delimitedRows } from '@/domain/import/delimited';
import { readWrittenNumber } from '@/domain/import/numbers';
import { wallClock } from '@/domain/import/wall-clock';
import { decodeText, encodingOf } from '@server/crud/import/decode-text';

const RUNS = { seed: 11, numRuns: 300 };

describe('numbers', () => {
  test.each([
    ['572,69', undefined, 572.69],
    ['9.135', 9.135, 9135],
    ['0,125', undefined, 0.125],
    ['1234.567', 1234.567, undefined],
    ['1.234.567', undefined, 1234567],
    ['$1,234.50', 1234.5, undefined],
    ['1 234,5 €', undefined, 1234.5],
    ['S/. 45.20', 45.2, undefined],
    ['(12.50)', -12.5, undefined],
    ['1,23,456', 123456, undefined],
    ['１２.５ L', 12.5, undefined],
    ['1.5E+05', 150000, 150000],
  ])('%s is %s with a point and %s with a comma', (text, point, comma) => {
    const written = readWrittenNumber(text);
    expect([written?.['.'], written?.[',']]).toEqual([point, comma]);
  });

  test.each(['12k', '1,2,3', '10-20', '1/2', '12 5', 'O5', '2026-03-04', '<5', '#N/A', '3万'])(
    '%s is no number',
    (text) => {
      expect(readWrittenNumber(text)).toBeUndefined();
    },
  );

  test('whatever a locale writes is read back under its own mark', () => {
    const locale = fc.constantFrom(
      'en-US',
      'es-EC',
      'it-IT',
      'de-DE',
      'de-CH',
      'fr-FR',
      'zh-CN',
      'en-IN',
      'pt-BR',
    );
    const style = fc.constantFrom({}, { useGrouping: false }, {
      style: 'currency',
      currency: 'EUR',
    } as const);
    fc.assert(
      fc.property(fc.integer({ min: -2e9, max: 2e9 }), locale, style, (thousandths, name, options) => {
        const format = new Intl.NumberFormat(name, { ...options, maximumFractionDigits: 3 });
        const mark = format.formatToParts(1.5).find(({ type }) => type === 'decimal')?.value as '.' | ',';
        expect(readWrittenNumber(format.format(thousandths / 1000))?.[mark]).toBe(thousandths / 1000);
      }),
      RUNS,
    );
  });

  test('two readings differ only where one mark is followed by three digits', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789., '), maxLength: 9 });
    fc.assert(
      fc.property(text, (written) => {
        const { '.': point, ',': comma } = readWrittenNumber(written) ?? {};
        const differs = point !== undefined && comma !== undefined && point !== comma;
        expect(differs).toBe(/^[1-9]\d{0,2}[.,]\d{3}$/.test(written.trim()));
      }),
      { ...RUNS, numRuns: 3000 },
    );
  });
});

describe('dates', () => {
  const instant = fc
    .integer({ min: 0, max: 60 * 365 * 24 * 60 })
    .map((minutes) => Date.UTC(1990, 0) + minutes * MINUTE);

  test('whatever a locale writes is read back under its own order', () => {
    const locale = fc.constantFrom('en-US', 'en-GB', 'es-EC', 'es-MX', 'it-IT', 'zh-CN', 'de-DE', 'sv-SE');
    const month = fc.constantFrom('numeric', '2-digit', 'short', 'long');
    fc.assert(
      fc.property(instant, locale, month, fc.boolean(), (time, name, monthStyle, hour12) => {
        fc.pre(name !== 'sv-SE' || monthStyle === '2-digit');
        const day = { year: 'numeric', month: monthStyle, day: 'numeric' } as const;
        const clock = {
          hour: 'numeric',
          minute: '2-digit',
          hourCycle: hour12 && name !== 'sv-SE' ? 'h12' : 'h23',
        } as const;
        const text = new Intl.DateTimeFormat(name, { ...day, ...clock, timeZone: 'UTC' }).format(time);
        const written = readWrittenDate(text);
        expect([text, written?.[name === 'en-US' ? 'mdy' : 'dmy'], written?.time]).toEqual([
          text,
          time - (time % DAY),
          time % DAY,
        ]);
      }),
      RUNS,
    );
  });

  test('an Excel serial, and an ISO time with any offset, give the same moment', () => {
    const momentOf = (cell: string | number) => {
      const { dmy = NaN, time = 0, offset = 0 } = readWrittenDate(cell) ?? {};
      return dmy + time - offset;
    };
    fc.assert(
      fc.property(instant, fc.integer({ min: -12, max: 14 }), (time, hours) => {
        expect(momentOf(time / DAY + 25569)).toBe(time);
        const offset = `${hours < 0 ? '-' : '+'}${String(Math.abs(hours)).padStart(2, '0')}:00`;
        expect(momentOf(new Date(time + hours * HOUR).toISOString().replace('Z', offset))).toBe(time);
      }),
      RUNS,
    );
  });

  test.each([
    '31/02/2026',
    '2026-13-01',
    '13/13/2026',
    '2026-03-04 25:00',
    'March 2026',
    '04/03',
    '12',
    'soon',
  ])('%s is no date', (text) => {
    expect(readWrittenDate(text)).toBeUndefined();
  });

  test.each([
    ['12:05 AM', 5],
    ['12:05 p. m.', 725],
    ['下午1:30', 810],
    ['7 pm', 1140],
    ['18.45', 1125],
    [0.75, 1080],
  ])('the time %s is minute %i', (cell, minute) => {
    expect(readTimeOfDay(cell)?.time).toBe(minute * MINUTE);
  });

  test('a wall clock agrees with Intl, also around changes of the clocks', () => {
    const zone = fc.constantFrom(
      'Europe/Berlin',
      'America/Santiago',
      'Australia/Lord_Howe',
      'Asia/Kathmandu',
    );
    const nearChange = fc
      .tuple(
        fc.constantFrom('2025-03-30', '2025-10-26', '2025-04-06', '2025-09-07'),
        fc.integer({ min: -48, max: 48 }),
      )
      .map(([date, halves]) => Date.parse(date) + (halves * HOUR) / 2);
    fc.assert(
      fc.property(fc.oneof(instant, nearChange), zone, (time, timeZone) => {
        const clock = wallClock(timeZone);
        const reading = Date.parse(`${new Date(time).toLocaleString('sv-SE', { timeZone })}Z`);
        expect(clock.readingAt(time)).toBe(reading);
        expect(clock.readingAt(clock.instantOf(reading))).toBe(reading);
      }),
      RUNS,
    );
  });
});

describe('text', () => {
  const decoded = (bytes: Buffer) => decodeText(bytes, encodingOf(bytes));

  test('Windows-1252 has its euro sign, and is not taken for Chinese', () => {
    expect(decoded(Buffer.from('Od\xf3metro;5\x80;\x93Espa\xf1a\x94', 'latin1'))).toBe(
      'Odómetro;5€;“España”',
    );
    expect(decoded(Buffer.from('Od\xf3metro;Veh\xedculo', 'latin1'))).toBe('Odómetro;Vehículo');
    expect(decoded(Buffer.from('c8d5c6da2cc0efb3cc', 'hex'))).toBe('日期,里程');
  });

  test.each([
    [
      '1,"two, ""2""\nlines",x\n3,4,y',
      [
        ['1', 'two, "2"\nlines', 'x'],
        ['3', '4', 'y'],
      ],
    ],
    [
      '1,2,"Big truck\n3,4,5" pipe',
      [
        ['1', '2', '"Big truck'],
        ['3', '4', '5" pipe'],
      ],
    ],
    [
      '1,2,"Big truck\n3,4,pipe 5"',
      [
        ['1', '2', '"Big truck'],
        ['3', '4', 'pipe 5"'],
      ],
    ],
    ['1, "a,b" ,\r\r3,"4" x,', [['1', 'a,b', ''], [''], ['3', '"4" x', '']]],
  ])('a stray quote swallows no row: %j', (body, rows) => {
    expect([...delimitedRows(`a,b,c\n${body}`, ',')].slice(1).map(({ cells }) => cells)).toEqual(rows);
  });
});
