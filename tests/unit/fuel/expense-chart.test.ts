import { expect, test } from 'vitest';
import { expenseChart } from '@/domain/fuel/expense-chart';

const chart = (startDate: string, endDate: string, costs: Record<string, number>) =>
  expenseChart({
    period: { startDate, endDate },
    daily: Object.entries(costs).map(([date, cost]) => ({ date, cost, fuelBought: 1, refills: 1 })),
  });

test('a short period has a bar for each day, empty where nothing was bought', () => {
  const { step, bars } = chart('2024-02-27', '2024-03-01', { '2024-02-29': 5 });
  expect([step, bars.map(({ cost }) => cost)]).toEqual(['day', [null, null, 5, null]]);
});

test('a longer one has its part of each month, summed exactly', () => {
  expect(
    chart('2023-12-15', '2024-02-20', { '2023-12-15': 0.1, '2023-12-31': 0.2, '2024-02-20': 7 }),
  ).toEqual({
    step: 'month',
    bars: [
      { startDate: '2023-12-15', endDate: '2023-12-31', cost: 0.3 },
      { startDate: '2024-01-01', endDate: '2024-01-31', cost: null },
      { startDate: '2024-02-01', endDate: '2024-02-20', cost: 7 },
    ],
  });
});

test('centuries are cut to the years with fills', () => {
  const { step, bars } = chart('1900-01-01', '2999-12-31', { '2018-06-01': 1, '2024-01-01': 2 });
  expect([step, bars.length]).toEqual(['year', 7]);
});
