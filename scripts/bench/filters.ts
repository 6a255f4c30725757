// A page of logs under each kind of filter that the grid offers, against the bare SQL for it.
import { deepStrictEqual } from 'node:assert';
import { medians } from './client';
import { driverOf } from './driver';
import { FILTER_CASES } from './filter-cases';
import type { Product } from './installation';
import { LOGS, withBaseline } from './reads';
import { print, ratioLine } from './report';
import { during } from './stalls';

export async function measureFilters(product: Product): Promise<void> {
  await withBaseline(product, async (baseline) => {
    for (const [filter] of FILTER_CASES) {
      const calls = [() => product.ask(`${LOGS}?${encodeURI(filter)}`), baseline('/logs', { filter })];
      const answers = [];
      for (const call of calls) answers.push(await call());
      const [ours, theirs] = answers.map((answer) => {
        const { data, total } = answer.json<{ data: { id: string }[]; total: number }>();
        return { total, ids: data.map(({ id }) => id) };
      });
      deepStrictEqual(ours, theirs, `The page of ${filter} differs from the baseline's.`);
      const isQuick = answers.every(({ milliseconds }) => milliseconds < 100);
      const times = await medians(calls, isQuick ? { rounds: 50, warmUp: 10 } : { rounds: 5, warmUp: 0 });
      print(ratioLine(`Page of \`${filter}\` (${ours?.total.toLocaleString('en')} logs)`, times, 1.5));
    }
  });

  const driver = product.company.drivers[8];
  const saveFill = await driverOf(product, driver?.vehicleId ?? '', driver);
  const [usual = NaN] = await medians([saveFill], { warmUp: 5 });
  // All that the grid asks for when a filter is set.
  const filter = 'custom.tolls_gte=1';
  const grid = [`${LOGS}?${filter}`, `${LOGS}?${filter}&pageSize=1&withTotals=true`];
  await during(
    'a filter that reads every log, with its totals',
    async () => {
      const [page] = await Promise.all([
        product.ask(`/sums/fuel-logs?${filter}`),
        ...grid.map((path) => product.ask(path)),
      ]);
      return page;
    },
    [saveFill],
    usual,
  );
}
