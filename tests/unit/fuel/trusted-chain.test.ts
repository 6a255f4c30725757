import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '@/domain/calendar';
import { trustedChain, type TimedReading } from '@/domain/fuel/trusted-chain';
import { START } from './logs';

const KM = { distanceUnit: 'km' } as const;

function daily(kilometres: number[]): TimedReading[] {
  return kilometres.map((km, day) => ({ odometer: km * 1000, occurredAt: START + day * DAY }));
}

function follows(earlier: TimedReading, later: TimedReading) {
  const rise = later.odometer - earlier.odometer;
  return rise >= 0 && rise * DAY <= 2_000_000 * Math.max(DAY, later.occurredAt - earlier.occurredAt);
}

/** Tries every continuation of every reading, earliest first. */
function referenceChain(readings: TimedReading[]) {
  const longestOf = (chains: TimedReading[][]) =>
    chains.reduce((best, chain) => (chain.length > best.length ? chain : best), []);
  const chains: TimedReading[][] = [];
  for (const reading of readings.toReversed()) {
    chains.unshift([reading, ...longestOf(chains.filter(([first]) => first && follows(reading, first)))]);
  }
  return longestOf(chains);
}

describe('the trusted chain', () => {
  it.each([
    ['is empty without readings', [], []],
    ['keeps the earlier of two that disagree', [1000, 900], [1000]],
    ['leaves out a wrong first reading', [91000, 1100, 1200], [1100, 1200]],
    ['leaves out a dropped digit', [1000, 110, 1200], [1000, 1200]],
    ['allows 2,000 km a day', [0, 2000, 4000.001], [0, 2000]],
    ['allows more over more days', [0, 9000, 4000], [0, 4000]],
  ])('%s', (_name, kilometres, trusted) => {
    expect(trustedChain(daily(kilometres), KM).map(({ odometer }) => odometer / 1000)).toEqual(trusted);
  });

  it('converts its limit to miles', () => {
    expect(trustedChain(daily([0, 1242, 2485]), { distanceUnit: 'mi' })).toHaveLength(2);
  });

  it('is the one that an exhaustive search finds', () => {
    // Coarse steps put many pairs exactly on the limit, at the same time or on the same reading.
    const step = fc.record({
      hours: fc.constantFrom(0, 6, 12, 24, 36, 72),
      rise: fc.constantFrom(0, 500, 1000, 2000, 3000),
      error: fc.oneof(
        fc.constant(0),
        fc.integer({ min: -12, max: 12 }).map((n) => n * 500),
      ),
    });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 70, size: 'max' }), (steps) => {
        let [occurredAt, km] = [START, 0];
        const readings = steps.map(({ hours, rise, error }, position) => {
          occurredAt += hours * HOUR;
          km += rise;
          return { position, occurredAt, odometer: (km + error) * 1000 };
        });
        expect(trustedChain(readings, KM)).toEqual(referenceChain(readings));
      }),
      { seed: 2, numRuns: 600 },
    );
  });

  it('finds every typo among 100,000 readings', () => {
    const kilometres = Array.from({ length: 100_000 }, (_km, day) => {
      const km = 50_000 + day * 100;
      if (day % 50 !== 25) return km;
      return day % 100 === 25 ? km * 10 : km / 10;
    });
    const chain = trustedChain(daily(kilometres), KM);
    expect(chain).toHaveLength(98_000);
    expect(
      chain.every(({ odometer, occurredAt }) => odometer === 50e6 + ((occurredAt - START) / DAY) * 1e5),
    ).toBe(true);
  });
});
