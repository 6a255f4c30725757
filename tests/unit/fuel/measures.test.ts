import { describe, expect, it } from 'vitest';
import { addSums, measuresOf, NO_SUMS } from '@/domain/fuel/measures';
import { rankingsOf } from '@/domain/fuel/rankings';
import { full, sumsOf } from './logs';

const SCOPE = { co2PerKwh: null, volumeUnit: 'l', vehicles: 1, days: 10 } as const;

function tanks(amounts: number[], fuelCost = 2) {
  return sumsOf([40, ...amounts].map((amount, day) => full(day * 400, amount, { fuelCost })));
}

describe('measures', () => {
  it('follow from the sums', () => {
    expect(measuresOf(tanks([40, 40, 40, 50, 30]), SCOPE)).toEqual({
      logs: 6,
      refills: 6,
      vehicles: 1,
      distance: 2000,
      fuelBought: 240,
      fuelUsed: 200,
      cost: 480,
      economy: 10,
      volumePerDistance: 0.1,
      costPerVolume: 2,
      costPerDistance: 0.2,
      costEfficiency: 5,
      efficiency: 103.125,
      savings: 5,
      dailyCost: 48,
      co2Kg: expect.closeTo(556.66, 2),
      fuelWithoutCo2: 0,
      ...{ hours: null, volumePerHour: null, costPerHour: null, energyEconomy: null, massEconomy: null },
      ...{ energyBought: 0, massBought: 0, additiveBought: 0, energyWithoutCo2: 0, fuelLost: 0, lossCost: 0 },
    });
  });

  it('show a loss as negative savings', () => {
    expect(measuresOf(tanks([40, 40, 40, 50]), SCOPE)).toMatchObject({ efficiency: 80, savings: -20 });
  });

  it('keep a missed fill out of the cost of a distance', () => {
    const sums = sumsOf([full(0, 40), full(400, 40), full(1400, 10, { missedFill: true })]);
    expect(measuresOf(sums, SCOPE)).toMatchObject({ distance: 1400, fuelUsed: 50, costPerDistance: 0.2 });
  });

  it('merge groups as a ratio of sums', () => {
    expect(measuresOf(addSums(tanks([10]), tanks([50, 60])), SCOPE).economy).toBe(10);
  });

  it('have no ratios without logs, and no distance after one', () => {
    const none = {
      economy: null,
      costPerDistance: null,
      costEfficiency: null,
      efficiency: null,
      savings: null,
    };
    expect(measuresOf(NO_SUMS, { ...SCOPE, days: 0 })).toMatchObject({
      ...none,
      cost: 0,
      distance: 0,
      costPerVolume: null,
      dailyCost: null,
    });
    expect(measuresOf(tanks([]), SCOPE)).toMatchObject({ ...none, cost: 80, distance: null, fuelUsed: null });
  });

  it('weigh each fuel by its own CO2, and say what is left out', () => {
    const gallons = { ...SCOPE, volumeUnit: 'gal' } as const;
    const other = full(0, 7, { fuelType: 'other' });
    const sums = sumsOf([other, full(100, 10, { fuelType: 'diesel' }), full(200, 10, { fuelType: 'e85' })]);
    expect(measuresOf(sums, gallons)).toMatchObject({ co2Kg: 164.1, fuelWithoutCo2: 7 });
    expect(measuresOf(sumsOf([other]), gallons)).toMatchObject({ co2Kg: null, fuelWithoutCo2: 7 });
  });
});

describe('rankings', () => {
  const contenders = Object.entries({
    truck: tanks([60, 60, 60, 50, 50, 50], 1),
    car: tanks([20, 20, 20, 25, 25, 25], 4),
    van: tanks([40, 40, 40]),
    twin: tanks([40, 40, 40]),
    scooter: tanks([10, 10]),
    idle: NO_SUMS,
  }).map(([label, sums]) => ({ id: `${label}-id`, label, sums }));
  const rankings = rankingsOf({
    vehicles: contenders,
    employees: contenders,
    tireBrands: contenders.slice(1),
  });

  it.each([
    ['mostEconomical', ['car', 'twin', 'van']],
    ['leastEconomical', ['truck', 'twin', 'van']],
    ['mostCostEffective', ['truck', 'twin', 'van']],
    ['leastCostEffective', ['car', 'twin', 'van']],
    ['highestFuelUsed', ['truck', 'car', 'twin']],
    ['highestCost', ['car', 'truck', 'twin']],
    ['mostEfficientEmployees', ['truck', 'car']],
    ['mostEfficientTireBrands', ['car']],
  ] as const)('place %s', (name, labels) => {
    expect(rankings[name].map(({ label }) => label)).toEqual(labels);
  });

  it('carry the figure that they rank by', () => {
    expect(rankings.highestCost[0]).toEqual({ id: 'car-id', label: 'car', value: 700 });
  });
});
