import { describe, expect, it } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { checkMileage, checkOmissions, checkValues, needsOf } from '@/domain/fuel/entry';
import { productsOf, takes } from '@/domain/fuel/fuel-types';
import type { LedgerVehicle } from '@/domain/fuel/log';
import { addSums, logMeasuresOf, measuresOf } from '@/domain/fuel/measures';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { dimensionOf } from '@/schema/dimensions';
import {
  ASSETS,
  consumption,
  flagsOf,
  full,
  logOf,
  overall,
  partial,
  rowsOf,
  START,
  sumsOf,
  VAN,
  type Draft,
} from './logs';

const { truck, excavator, electricVan, gasTaxi, biFuelCar, plugIn, yardTank } = ASSETS;

const buy =
  (fuelType: Draft['fuelType']) =>
  (mileage: number | null, amount: number, total = amount * 2, more: Draft = {}) =>
    full(mileage, amount, { fuelType, fuelCost: total / amount, totalExpense: total, ...more });
const [diesel, adblue, lpg, petrol, charge, gas] = (
  ['diesel', 'adblue', 'lpg', 'regular', 'electric', 'cng'] as const
).map(buy);

function column(
  name: 'economy' | 'volumePerHour' | 'distance' | 'fuelUsed',
  drafts: Draft[],
  vehicle: LedgerVehicle,
) {
  return rowsOf(drafts, vehicle).map((row) => (row[name] === null ? null : row[name] / 1000));
}
const flagsIn = (drafts: Draft[], vehicle: LedgerVehicle) =>
  rowsOf(drafts, vehicle).flatMap(({ flags }) => flags.map(({ code }) => code));

const DIGGING = [diesel(100, 150), diesel(110, 120), diesel(125, 180)];
const HAULING = [diesel(1000, 50, 80), adblue(1250, 10, 9), diesel(1500, 50, 80)];

describe('the worked cases', () => {
  it('an hour meter gives hours and fuel for an hour, and no distance', () => {
    expect(column('volumePerHour', DIGGING, excavator)).toEqual([null, 12, 12]);
    expect(column('economy', DIGGING, excavator)).toEqual([null, null, null]);
    expect(column('distance', DIGGING, excavator)).toEqual([null, null, null]);
    expect(overall(DIGGING, excavator)).toMatchObject({
      hours: 25,
      volumePerHour: 12,
      costPerHour: 24,
      distance: null,
      economy: null,
      costPerDistance: null,
    });
  });

  it('a reading of more hours than there were is not trusted', () => {
    const drafts = [diesel(100, 150), diesel(110, 120), diesel(1200, 120), diesel(130, 120)];
    expect(rowsOf(drafts, excavator).map(({ trusted }) => trusted)).toEqual([true, true, false, true]);
    expect(overall(drafts, excavator)).toMatchObject({ hours: 30, volumePerHour: 12 });
  });

  it('AdBlue costs money, and is in no economy', () => {
    expect(column('economy', HAULING, truck)).toEqual([null, null, 10]);
    expect(overall(HAULING, truck)).toMatchObject({
      economy: 10,
      refills: 2,
      fuelBought: 100,
      additiveBought: 10,
      cost: 169,
      costPerVolume: 1.6,
      distance: 500,
    });
    expect(flagsIn(HAULING, truck)).toEqual([]);
  });

  it('electricity is counted in kWh', () => {
    const drafts = [charge(1000, 40), charge(1250, 50)];
    expect(column('economy', drafts, electricVan)).toEqual([null, 5]);
    expect(overall(drafts, electricVan)).toMatchObject({
      energyBought: 90,
      energyEconomy: 5,
      fuelBought: 0,
      fuelUsed: null,
      economy: null,
      costPerVolume: null,
      costPerDistance: 0.4,
    });
  });

  it('each of two fuels has its own economy over the one road', () => {
    const drafts = [lpg(1000, 40), petrol(1200, 15), lpg(1400, 40)];
    expect(column('economy', drafts, biFuelCar)).toEqual([null, null, 10]);
    expect(overall(drafts, biFuelCar)).toMatchObject({ distance: 400, economy: null, fuelBought: 95 });
    expect(flagsIn(drafts, biFuelCar)).toEqual([]);
  });

  it('with no meter there is only what was bought', () => {
    const drafts = [diesel(null, 20, 30, { fullTank: false }), diesel(null, 10, 15, { fullTank: false })];
    expect(overall(drafts, yardTank)).toMatchObject({
      fuelBought: 30,
      cost: 45,
      distance: null,
      hours: null,
    });
    expect(flagsIn(drafts, yardTank)).toEqual([]);
    expect(flagsIn([diesel(500, 20), diesel(5, 10)], yardTank)).toEqual([]);
  });

  it('a machine and a truck in one business spoil no figure of each other’s', () => {
    const both = logMeasuresOf(addSums(sumsOf(DIGGING, excavator), sumsOf(HAULING, truck)));
    expect(both).toMatchObject({
      economy: 10,
      volumePerHour: 12,
      fuelBought: 550,
      distance: 500,
      hours: 25,
      costPerHour: 24,
    });
    expect(both.costPerDistance).toBeCloseTo(0.16);
  });
});

describe('a battery', () => {
  const upTo = (fuelGaugeFinal: number | null) => ({ fullTank: false, fuelGaugeFinal });

  it('goes by the charge level, and with none ends where the last charge did', () => {
    const drafts = [
      charge(1000, 30, 6, upTo(80)),
      charge(1200, 34, 7, upTo(70)),
      charge(1400, 40, 8, upTo(null)),
    ];
    expect(column('fuelUsed', drafts, electricVan)).toEqual([null, 40, 40]);
    expect(column('economy', drafts, electricVan)).toEqual([null, 5, 5]);
    const saidFull = drafts.map((draft, at) => ({ ...draft, fullTank: at < 2 }));
    expect(column('economy', saidFull, electricVan)).toEqual([null, 5, 5]);
  });

  it('is allowed its charging losses', () => {
    expect(flagsOf('overCapacity', [charge(1000, 75), charge(1300, 75.1)], electricVan)).toMatchObject([
      { at: 1 },
    ]);
    const lossy = Array.from({ length: 12 }, (_, day) =>
      charge(1000 + day * 180, 43, 9, { ...upTo(80), fuelGaugeInitial: 20 }),
    );
    expect(flagsIn(lossy, electricVan)).toEqual([]);
    const padded = lossy.map((draft) => ({ ...draft, fuelAmount: 54 }));
    expect(flagsOf('gaugeMismatch', padded, electricVan)).toHaveLength(1);
  });
});

describe('two fuels', () => {
  it('add their costs, and count the distance once', () => {
    const drafts = [lpg(1000, 40, 28), petrol(1200, 10, 20), lpg(1400, 40, 28), petrol(1600, 10, 20)];
    expect(overall(drafts, biFuelCar).costPerDistance).toBeCloseTo((28 + 20) / 400);
    const fleet = logMeasuresOf(addSums(sumsOf(drafts, biFuelCar), sumsOf(HAULING, truck)));
    expect(fleet.economy).toBe(10);
    expect(fleet.costPerDistance).toBeCloseTo((48 + 80) / 900);
  });

  it('stay out of efficiency, savings, energy economy and high consumption', () => {
    const drafts = Array.from({ length: 12 }, (_, day) => [
      petrol(1000 + day * 400, day === 11 ? 40 : 10),
      charge(1200 + day * 400, 10),
    ]).flat();
    expect(overall(drafts, plugIn)).toMatchObject({
      efficiency: null,
      savings: null,
      energyEconomy: null,
      energyBought: 120,
    });
    expect(flagsIn(drafts, plugIn)).toEqual([]);
    expect(flagsOf('highConsumption', drafts, { ...plugIn, secondFuelType: null })).toMatchObject([
      { at: 22 },
    ]);
  });

  it('have a capacity each, and one gauge, which is the first fuel’s', () => {
    const drafts = [petrol(1000, 45), lpg(1100, 45, 30, { fuelGaugeInitial: 0, fuelGaugeFinal: 5 })];
    expect(rowsOf(drafts, biFuelCar).flatMap(({ flags }) => flags)).toEqual([
      { code: 'overCapacity', params: { amount: 45, capacity: 42 } },
    ]);
  });

  it('both lose the stretch that holds a jump, whichever of them read it', () => {
    const later = (days: number) => ({ occurredAt: START + days * 24 * HOUR });
    const drafts = [lpg(1000, 40), petrol(9000, 15, 30, later(10)), lpg(9100, 40, 80, later(11))];
    expect(column('economy', drafts, biFuelCar)).toEqual([null, null, null]);
  });
});

describe('products', () => {
  it('that a vehicle does not take are flagged, and only a liquid enters its economy', () => {
    const drafts = [
      diesel(1000, 40),
      charge(1100, 30),
      petrol(1200, 20, 40, { fullTank: false }),
      diesel(1400, 20),
    ];
    expect(flagsOf('wrongFuel', drafts, truck).map(({ at }) => at)).toEqual([1, 2]);
    expect(overall(drafts, truck)).toMatchObject({ economy: 10, fuelBought: 80, energyBought: 30 });
    expect(flagsOf('wrongFuel', [adblue(1000, 5)], VAN)).toHaveLength(1);
    expect(flagsOf('wrongFuel', [diesel(1000, 5)], biFuelCar)).toMatchObject([{ secondFuelType: 'lpg' }]);
    expect([
      takes(biFuelCar, 'premium'),
      takes(electricVan, 'other'),
      takes({ fuelType: null }, 'cng'),
    ]).toEqual([true, false, true]);
    expect([truck, biFuelCar, { fuelType: null }].map(productsOf)).toEqual([
      ['diesel', 'adblue'],
      ['regular', 'lpg'],
      [],
    ]);
  });

  it('of two families can share a receipt', () => {
    const same = { receiptNumber: '107', billHash: 'a', occurredAt: START };
    expect(flagsIn([diesel(1000, 10, 20, same), adblue(1000, 10, 9, same)], truck)).toEqual([]);
    expect(flagsIn([adblue(1000, 10, 9, same), adblue(1000, 10, 9, same)], truck)).toEqual(['duplicate']);
  });

  it('AdBlue on a long road makes no jump of it', () => {
    const later = (days: number) => ({ occurredAt: START + days * 24 * HOUR });
    const drafts = [diesel(1000, 700), adblue(3000, 30, 20, later(3)), diesel(3100, 700, 1400, later(4))];
    expect(column('economy', drafts, { ...truck, fuelTankCapacity: null })).toEqual([null, null, 3]);
  });

  it('that cost nothing count as fuel, and in no price', () => {
    const drafts = [1000, 1400, 1800, 2200].map((mileage) => diesel(mileage, 40, mileage === 2200 ? 0 : 60));
    expect(overall(drafts, truck)).toMatchObject({
      fuelBought: 160,
      cost: 180,
      economy: 10,
      costPerVolume: 1.5,
    });
    expect(flagsIn(drafts, truck)).toEqual([]);
  });

  it('give CO2 by their own factors, and electricity only by the business’s', () => {
    const scope = { volumeUnit: 'l', vehicles: 1, days: null, co2PerKwh: null } as const;
    const [kWh, kg] = [
      sumsOf([charge(1000, 50)], electricVan),
      sumsOf([gas(1000, 10), gas(1250, 10)], gasTaxi),
    ];
    expect(measuresOf(kWh, scope)).toMatchObject({ co2Kg: null, energyWithoutCo2: 50, fuelWithoutCo2: 0 });
    expect(measuresOf(kWh, { ...scope, co2PerKwh: 0.2 })).toMatchObject({ co2Kg: 10, energyWithoutCo2: 0 });
    expect(measuresOf(addSums(kWh, kg), scope)).toMatchObject({
      co2Kg: 53.8,
      energyWithoutCo2: 50,
      massBought: 20,
      massEconomy: 25,
    });
    expect(measuresOf(sumsOf([adblue(1000, 10)], truck), scope)).toMatchObject({
      co2Kg: 0,
      fuelWithoutCo2: 0,
    });
  });

  it('tell a quantity its unit', () => {
    const { fuelAmount, mileage, economy } = fuelLogs.fields;
    expect([
      dimensionOf(fuelAmount, { fuelType: 'electric' }),
      dimensionOf(fuelAmount, { fuelType: 'regular', unit: 'kWh' }),
      dimensionOf(economy, { fuelType: null, unit: 'kg' }),
      dimensionOf(mileage, { meter: 'hours' }),
      dimensionOf(vehicles.fields.secondTankCapacity, gasTaxi),
    ]).toEqual(['energy', 'volume', 'massEconomy', 'hours', 'volume']);
  });
});

describe('entry', () => {
  const entryOf = (draft: Draft) => logOf({ tax: 0, ...draft });

  it.each<[string, Draft, LedgerVehicle, string[]]>([
    ['a partial fill', partial(1, 5), VAN, ['reading', 'panelPhoto', 'finalGauge', 'readsGauge']],
    ['a charge', charge(1, 5, 1, { fullTank: false }), electricVan, ['reading', 'panelPhoto', 'readsGauge']],
    ['a second fuel', lpg(1, 5, 1, { fullTank: false }), biFuelCar, ['reading', 'panelPhoto']],
    ['AdBlue', adblue(1, 5, 1, { fullTank: false }), truck, []],
    ['a tank with no meter', diesel(1, 5, 1, { fullTank: false }), yardTank, ['readsGauge']],
    [
      'a machine with no gauge',
      consumption(1, 5, 4),
      { ...excavator, fuelTankCapacity: null },
      ['reading', 'panelPhoto', 'readsGauge'],
    ],
  ])('asks of %s only what it has', (_name, draft, vehicle, needed) => {
    const needs = Object.entries(needsOf(entryOf(draft), vehicle));
    expect(needs.flatMap(([name, isNeeded]) => (isNeeded ? name : []))).toEqual(needed);
  });

  it('wants a reason for a missing reading and for a total of 0, but not from a file', () => {
    const [unread, free] = [entryOf(diesel(null, 5)), entryOf(diesel(1000, 5, 0))];
    for (const entry of [unread, free]) {
      expect(checkValues(entry, START, truck)).toBeUndefined();
      expect(checkOmissions({ ...entry, imported: true }, truck)).toBeUndefined();
    }
    expect(checkOmissions(unread, truck)).toEqual({ code: 'required', field: 'mileage' });
    expect(checkOmissions(unread, yardTank)).toBeUndefined();
    expect(checkOmissions(free, truck)).toEqual({ code: 'mustBePositive', field: 'totalExpense' });
  });

  it('lets an hour meter rise by 24 for each day', () => {
    const previous = { mileage: 100_000, occurredAt: START - HOUR };
    const codeOf = (hours: number) =>
      checkMileage(entryOf(diesel(hours, 5)), { previous, next: null }, excavator)?.code;
    expect([99, 124, 124.1].map(codeOf)).toEqual(['mileageBelowPrevious', undefined, 'mileageTooFast']);
  });
});
