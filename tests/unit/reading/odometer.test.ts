import { describe, expect, it } from 'vitest';
import { stepOf } from '@/domain/reading/digit-strip';
import { chooseMileage, lookOf } from '@/domain/reading/odometer';

const BOX = { left: 0.4, top: 0.4, width: 0.2, height: 0.1 };

/** What a recogniser would give for a text. In `[71]` it leans to the first and half sees the second. */
function stepsOf(text) {
  return [...text.matchAll(/\[(.)(.)\]|./g)].flatMap(([character, first, second]) => {
    const chances = first ? { [first]: 0.55, [second]: 0.45 } : { [character]: 1 };
    return [stepOf((one) => chances[one] ?? 0), stepOf((one) => Number(one === ''))];
  });
}

function read(texts, last, meter = 'distance', looksAtEach = 4) {
  const hint = { last, meter };
  const looks = texts.flatMap((text) =>
    Array(looksAtEach).fill(lookOf({ steps: stepsOf(text), text, box: BOX }, hint)),
  );
  return chooseMileage(looks, hint)?.value ?? null;
}

describe('the reading on a panel', () => {
  it.each([
    ['among a clock, a trip meter and speeds', ['14:35', '312.4', '120', '48512 km'], 48_210, 48_512],
    ['behind a gear that reads as digits', ['20240900km'], 240_711, 240_900],
    ['with a gap or a thousands mark', ['2430 16km', '243,016'], 242_900, 243_016],
    ['with a digit that only the last reading settles', ['[71]67142'], 166_587, 167_142],
    ['on a drum, without its tenths', ['035338'], 3400, 3533],
    ['past a round number', ['100012'], 99_800, 100_012],
    ['that has not moved', ['48210'], 48_210, 48_210],
    ['of a new vehicle, by its unit', ['120', '2154', '2310 km'], 1900, 2310],
    ['with no last reading, by its unit', ['ODO 48512 km', '312.4 km'], null, 48_512],
  ])('is found %s', (_, texts, last, mileage) => expect(read(texts, last)).toBe(mileage));

  it.each([
    ['a digit could be either of two', ['48[53]12'], 48_210],
    ['two lines could both be it', ['48512', '48930'], 48_210],
    ['it is below the last', ['48110'], 48_210],
    ['it is out of reach of the last', ['58512'], 48_210],
    ['a digit is missing', ['4851'], 48_210],
    ['only a clock, a trip or a speed fits', ['21:54', '2154', '215.4 km', '20 40'], 1900],
    ['only a speed fits a new vehicle', ['120 km/h', '140'], 30],
    ['there is no last reading and no unit', ['035338'], null],
    ['there is nothing', [], 48_210],
  ])('is left out when %s', (_, texts, last) => expect(read(texts, last)).toBeNull());

  it('needs more agreement on its last digit than on the others', () => {
    const most = Array(8).fill('035338');
    expect(read([...most, '035738'], 35_200, 'distance', 1)).toBe(35_338);
    expect(read([...most, '035333'], 35_200, 'distance', 1)).toBeNull();
  });

  it('takes more than two looks', () => expect(read(['48512'], 48_210, 'distance', 2)).toBeNull());

  it('keeps the tenths of an hour meter', () => {
    expect(read(['1234.5 h'], 1220, 'hours')).toBe(1234.5);
    expect(read(['01234.5'], 1220, 'hours')).toBe(1234.5);
    expect(read(['1234.5 h'], null, 'hours')).toBe(1234.5);
  });
});
