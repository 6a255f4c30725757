import { expect, test } from 'vitest';
import { createFormat } from '@/schema/format';
import { appliesTo, measuresFor, shownDifference } from '@/domain/fuel/shown-measures';

const METRIC = { distanceUnit: 'km', volumeUnit: 'l', currency: 'USD', timeZone: 'UTC' } as const;
const plain = (text: string) => text.replaceAll('\u00a0', ' ');

test.each([
  [null, '10.0 km/L', '5.0 km/kWh'],
  ['kmPerL', '10.0 km/L', '5.0 km/kWh'],
  ['lPer100Km', '10.0 L/100 km', '20.0 kWh/100 km'],
  ['kmPerGal', '37.9 km/gal', '5.0 km/kWh'],
  ['mpgUs', '23.5 mpg US', '3.1 mi/kWh'],
  ['mpgUk', '28.2 mpg UK', '3.1 mi/kWh'],
] as const)('an economy is shown in %s, whatever it is stored in', (economyUnit, liquid, electric) => {
  const format = createFormat('en', { ...METRIC, economyUnit });
  expect(plain(format.measure('economy', 10))).toBe(liquid);
  expect(plain(format.of({ fuelType: 'electric' }).quantity(5, 'economy'))).toBe(electric);
  expect(format.isInverse('economy')).toBe(economyUnit === 'lPer100Km');
  if (economyUnit === null) return;
  const american = createFormat('en', { ...METRIC, distanceUnit: 'mi', volumeUnit: 'gal', economyUnit });
  expect(plain(american.measure('economy', 23.5215))).toBe(liquid);
});

test('an asset has its own units', () => {
  const format = createFormat('en', METRIC);
  const machine = format.of({ meter: 'hours', meterUnit: 'mi', fuelType: 'cng' });
  const texts = [machine.reading(125.5), machine.quantity(12, 'volume'), machine.quantity(1.2, 'unitPrice')];
  expect(texts.map(plain)).toEqual(['125.5 h', '12 kg', '$1.20/kg']);
  expect(format.of({ unit: 'kWh', fuelType: null }).unit('volume')).toBe('kWh');
});

test('a reading in miles comes back from storage in km as it was typed', () => {
  const panel = createFormat('en', METRIC).of({ meter: 'distance', meterUnit: 'mi' });
  expect(panel.fromPanel(1000)).toBe(1609.344);
  for (let tenths = 1; tenths < 9_999_999; tenths += 7919)
    expect(panel.toPanel(panel.fromPanel(tenths / 10))).toBe(tenths / 10);
});

test('a fleet sees only the measures that it has', () => {
  const ordinary = {
    distance: null,
    economy: null,
    fuelBought: 40,
    hours: null,
    energyBought: 0,
    lossCost: 0,
  };
  const names = ['distance', 'economy', 'fuelBought', 'hours', 'energyBought', 'lossCost'] as const;
  const shown = (changes: object) => names.filter((name) => appliesTo({ ...ordinary, ...changes }, name));
  expect(shown({})).toEqual(['distance', 'economy', 'fuelBought']);
  expect(shown({ hours: 25 })).toEqual(['fuelBought', 'hours']);
  expect(shown({ fuelBought: 0, energyBought: 90 })).toEqual(['distance', 'energyBought']);
  expect(measuresFor({ fuelBought: 15, energyBought: 90 }, 'fuelBought')).toEqual([
    'fuelBought',
    'energyBought',
  ]);
});

test('going a quarter further on a litre is using a fifth less for 100 km', () => {
  expect(shownDifference(25, false)).toBe(25);
  expect(shownDifference(25, true)).toBeCloseTo(-20);
});
