import { describe, expect, it } from 'vitest';
import { runLedger } from '@/domain/fuel/ledger';
import { consumption, full, logsOf, overall, partial, rowsOf, START, VAN, type Draft } from './logs';

const NO_TANK = { ...VAN, fuelTankCapacity: null };
const _ = null;

function column(
  name: 'economy' | 'distance' | 'fuelUsed' | 'stretchDistance' | 'expectedFuel' | 'fuelConsumed',
  drafts: Draft[],
  vehicle = VAN,
) {
  return rowsOf(drafts, vehicle).map((row) => (row[name] === null ? null : row[name] / 1000));
}

describe('worked cases', () => {
  it.each([
    [
      'partial fills count towards the next full one',
      [full(1000, 40), partial(1200, 10), partial(1400, 10), full(1600, 30)],
      [_, _, _, 12],
      { economy: 12 },
    ],
    [
      'the overall is a ratio of sums',
      [full(1000, 40), full(1100, 10), full(2000, 30)],
      [_, 10, 30],
      { economy: 25 },
    ],
    [
      'a last partial fill waits',
      [full(1000, 40), full(1500, 50), partial(1900, 5)],
      [_, 10, _],
      { economy: 10, distance: 900, fuelBought: 95 },
    ],
    ['one full fill gives nothing', [partial(1000, 20), full(1300, 40)], [_, _], { economy: null }],
    [
      'a missed fill drops its stretch',
      [full(1000, 40), full(1500, 50), full(2500, 50, { missedFill: true }), full(3000, 50)],
      [_, 10, _, 10],
      { economy: 10, distance: 2000 },
    ],
    [
      'a top-up counts in the overall',
      [full(1000, 40), full(1500, 48), full(1500, 2)],
      [_, 10.417, _],
      { economy: 10 },
    ],
    [
      'a typo keeps its fuel',
      [full(1000, 40), full(1400, 40), full(18000, 40), full(2200, 40), full(2600, 40)],
      [_, 10, _, 10, 10],
      { economy: 10, distance: 1600 },
    ],
    [
      'a jump has no distance',
      [full(1000, 40), full(1400, 40), full(3300, 40), full(3700, 40)],
      [_, 10, _, 10],
      { economy: 10, distance: 800 },
    ],
    [
      'a fill with no reading keeps its fuel',
      [full(1000, 40), full(null, 20), full(1500, 30)],
      [_, _, 10],
      { economy: 10 },
    ],
    [
      'a meter change carries on',
      [full(150000, 40), full(300, 50, { oldMeterEnd: 150200, newMeterStart: 0 })],
      [_, 10],
      { economy: 10 },
    ],
    [
      'gauges measure between partial fills',
      [partial(1000, 10, 75), partial(1400, 25, 50)],
      [_, _],
      { economy: 10, fuelUsed: 40 },
    ],
    [
      'consumptions give estimates',
      [full(1000, 40), consumption(1200, 100, 70), consumption(1350, 70, 40), full(1500, 50)],
      [_, 11.111, 8.333, 10],
      { economy: 10, fuelUsed: 50 },
    ],
  ])('%s', (_name, drafts, economies, measures) => {
    expect(column('economy', drafts)).toEqual(economies);
    expect(overall(drafts)).toMatchObject(measures);
  });
});

describe('stretches', () => {
  const shifts = [full(1000, 40), consumption(1200, 100, 70), consumption(1350, 65, 40), full(1500, 50)];

  it('share a tank without counting fuel twice', () => {
    expect(column('fuelUsed', shifts)).toEqual([_, 18, 18, 14]);
    expect(column('fuelConsumed', shifts)).toEqual([_, 18, 15, _]);
  });

  it('run from full fill to full fill when the capacity is unknown', () => {
    expect(column('fuelUsed', shifts, NO_TANK)).toEqual([_, _, _, 50]);
    expect(column('fuelConsumed', shifts, NO_TANK)).toEqual([_, _, _, _]);
    expect(column('distance', shifts, NO_TANK)).toEqual([_, 200, 150, 150]);
  });

  it('keep their fuel when dropped, but no distance for ratios', () => {
    const drafts = [
      full(1000, 40),
      partial(1200, 10, null, { missedFill: true }),
      full(1900, 30),
      full(2300, 40),
    ];
    expect(column('fuelUsed', drafts)).toEqual([_, _, 40, 40]);
    expect(column('stretchDistance', drafts)).toEqual([_, _, _, 400]);
  });

  it('are dropped, with their tank, when the level rises by over a tenth with no fill', () => {
    const risingTo = (level: number) => [
      full(1000, 40),
      consumption(1300, 100, 50),
      consumption(1350, level, level),
      full(1500, 40),
    ];
    expect(column('stretchDistance', risingTo(60))).toEqual([_, 300, 50, 150]);
    expect(column('economy', risingTo(60))).toEqual([_, 10, _, 12.5]);
    expect(column('stretchDistance', risingTo(61))).toEqual([_, 300, _, 150]);
    expect(column('economy', risingTo(61)).at(-1)).toBeNull();
  });

  it('put a consumption before a fill at the same time and mileage', () => {
    const occurredAt = START + 1000;
    const drafts = [
      full(1000, 40),
      full(1300, 30, { occurredAt }),
      consumption(1300, 100, 50, { occurredAt }),
    ];
    expect(column('fuelUsed', drafts)).toEqual([_, 0, 30]);
  });
});

describe('jumps', () => {
  it.each([
    ['1,500 km on a small tank', { ...VAN, fuelTankCapacity: 10_000 }, 10, 1500],
    ['25 km for each litre of the tank', { ...VAN, fuelTankCapacity: 70_000 }, 10, 1750],
    ['25 km for each litre bought', NO_TANK, 72, 1800],
    ['the same in miles and gallons', { ...NO_TANK, distanceUnit: 'mi', volumeUnit: 'gal' }, 20, 1176],
  ] as const)('start above %s', (_name, vehicle, amount, limit) => {
    expect(column('distance', [full(0, 5), full(limit, amount)], vehicle)).toEqual([_, limit]);
    expect(column('distance', [full(0, 5), full(limit + 1, amount)], vehicle)).toEqual([_, _]);
  });

  it('allow for the fuel of a fill with no reading', () => {
    expect(column('distance', [full(0, 5), full(null, 50), full(2400, 50)])).toEqual([_, _, 2400]);
  });
});

describe('expected fuel', () => {
  it('needs three stretches before it, not counting dropped ones', () => {
    const drafts = [
      full(0, 40),
      full(100, 20),
      full(500, 30),
      full(1400, 5, { missedFill: true }),
      full(1900, 50),
      full(2200, 45),
    ];
    expect(column('expectedFuel', drafts)).toEqual([_, _, _, _, _, 30]);
  });

  it('looks back over twenty stretches', () => {
    const drafts = Array.from({ length: 24 }, (_draft, day) => full(day * 100, day === 1 ? 50 : 10));
    expect(column('expectedFuel', drafts).slice(-3)).toEqual([12, 10, 10]);
  });
});

describe('a void log', () => {
  const change = { oldMeterEnd: 150200, newMeterStart: 0, voided: true };

  it('has no figures or flags, and keeps its meter change', () => {
    const [, voided, after] = rowsOf([full(150000, 40), full(100, 99, change), full(300, 50)]);
    expect(voided).toMatchObject({
      trusted: false,
      distance: null,
      fuelUsed: null,
      flags: [],
      fuelAtStake: 0,
    });
    expect(after).toMatchObject({ distance: 500_000, economy: 10_000 });
  });

  it('leaves the vehicle at the start of its new meter', () => {
    expect(runLedger(logsOf([full(150000, 40), full(100, 30, change)]), VAN).mileage).toBe(0);
  });
});

describe('the vehicle', () => {
  it.each([
    ['nothing without logs', [], null, null],
    [
      'the last trusted reading and known level',
      [full(1000, 40), consumption(1100, 100, 80), partial(90000, 5)],
      1100_000,
      80_000,
    ],
    [
      'the new meter, and full after a full fill',
      [full(150000, 40), full(300, 50, { oldMeterEnd: 150200, newMeterStart: 0 })],
      300_000,
      100_000,
    ],
  ])('reads %s', (_name, drafts, mileage, fuelGaugePercent) => {
    expect(runLedger(logsOf(drafts), VAN)).toMatchObject({ mileage, fuelGaugePercent });
  });
});
