import { expect, test } from 'vitest';
import { comparePrices } from '@/domain/fuel/station-prices';

const NOTHING = { fuelBought: 0, energyBought: 0, massBought: 0, additiveBought: 0, overpaid: 0 };
const diesel = (month: string, fuelBought: number, price: number) => ({
  ...{ ...NOTHING, keys: ['diesel', month], fuelBought },
  cost: fuelBought * price,
});

test('a station that was used only while fuel was dear is set against that month', () => {
  const others = [diesel('2024-01', 1000, 1), diesel('2024-02', 10, 2)];
  expect(comparePrices([diesel('2024-02', 50, 2)], others)).toMatchObject([
    { price: 2, elsewhere: 2, difference: 0 },
  ]);
  const here = [diesel('2024-01', 30, 1.5), diesel('2024-02', 10, 3)];
  expect(comparePrices(here, others)).toMatchObject([{ price: 1.875, elsewhere: 1.25, difference: 0.5 }]);
});

test('each fuel keeps its unit, and one that was bought nowhere else has no comparison', () => {
  const charging = { ...NOTHING, keys: ['electric', '2024-01'], energyBought: 40, cost: 10 };
  expect(comparePrices([charging, diesel('2024-01', 20, 1)], [diesel('2024-01', 5, 2)])).toMatchObject([
    { fuelType: 'diesel', bought: 20, difference: -0.5 },
    { fuelType: 'electric', bought: 40, price: 0.25, elsewhere: null, difference: null },
  ]);
});
