// A year of logs grouped by each key, against the bare `GROUP BY`.
import { deepStrictEqual } from 'node:assert';
import { presetPeriod } from '@/domain/calendar';
import type { Pivot } from '@/domain/fuel/pivot';
import { sum } from '@/domain/fuel/statistics';
import { dataOf, medians } from './client';
import { driverOf } from './driver';
import type { Product } from './installation';
import { withBaseline } from './reads';
import { print, ratioLine } from './report';
import { during } from './stalls';

const ROLLED_UP = ['vehicleId', 'fleetId', 'responsibleId', 'stationId', 'month'];
const OTHERS = [
  'fuelType',
  'paymentType',
  'day',
  'week',
  'year',
  'weekday',
  'vehicleId.model',
  'custom.centre',
];

export async function measurePivot(product: Product): Promise<void> {
  const { drivers, today } = product.company;
  const year = presetPeriod('currentYear', today);
  const saveFill = await driverOf(product, drivers[7]?.vehicleId ?? '', drivers[7]);
  const pivotOf = (query: Record<string, string>) => () =>
    product.ask(`/report/pivot?${new URLSearchParams({ ...year, ...query })}`);

  await withBaseline(product, async (baseline) => {
    for (const groupBy of [...ROLLED_UP, ...OTHERS]) {
      const [pivot, bare] = [pivotOf({ groupBy }), baseline('/groups', { ...year, groupBy })];
      const [first, plain] = [await pivot(), await bare()];
      const { rows, totals } = dataOf<Pivot>(first);
      const groups = dataOf<{ logs: number }[]>(plain);
      deepStrictEqual(
        [rows.length, totals.logs],
        [groups.length, sum(groups.map(({ logs }) => Number(logs)))],
        `The year by ${groupBy} differs from the baseline's.`,
      );
      // A save comes before each, so that this month's overpaid is never remembered.
      const [ours = NaN, theirs = NaN] = await medians([() => saveFill().then(pivot), bare], {
        rounds: 7,
        warmUp: 1,
      });
      print(
        ratioLine(
          `A year by ${groupBy}, after a write`,
          [ours, theirs],
          ROLLED_UP.includes(groupBy) ? 0.3 : 1,
        ),
      );
      print(ratioLine(`A year by ${groupBy}, the first time since the start`, [first.milliseconds, theirs]));
    }
  });

  const [usual = NaN] = await medians([saveFill], { warmUp: 5 });
  const everyLog = pivotOf({ groupBy: 'vehicleId', startDate: '', totalExpense_gte: '1' });
  await during('an analysis of every log', everyLog, [saveFill], usual);
}
