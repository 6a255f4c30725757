// A page of logs under each kind of filter that the grid offers, against the bare SQL for it.
import { deepStrictEqual } from 'node:assert';
import { medians, percentile, type Answer, type Call } from './client';
import { driverOf } from './driver';
import { FILTER_CASES } from './filter-cases';
import type { Product } from './installation';
import { LOGS, withBaseline } from './reads';
import { print, ratioLine } from './report';
import { during } from './stalls';

/** The median time of each call. Where one takes over a second there are three turns, the first answers being one. */
async function timesOf(calls: Call[], first: Answer[]): Promise<number[]> {
  const slowest = Math.max(...first.map(({ milliseconds }) => milliseconds));
  if (slowest < 1000)
    return medians(calls, slowest < 100 ? { rounds: 50, warmUp: 10 } : { rounds: 5, warmUp: 0 });
  const times = first.map(({ milliseconds }) => [milliseconds]);
  for (let turn = 1; turn < 3; turn++)
    for (const [index, call] of calls.entries()) times[index]?.push((await call()).milliseconds);
  return times.map((some) => percentile(some, 0.5));
}

export async function measureFilters(product: Product): Promise<void> {
  await withBaseline(product, async (baseline) => {
    for (const [filter] of FILTER_CASES) {
      const calls = [() => product.ask(`${LOGS}?${encodeURI(filter)}`), baseline('/logs', { filter })];
      const answers: Answer[] = [];
      for (const call of calls) answers.push(await call());
      const [ours, theirs] = answers.map((answer) => {
        const { data, total } = answer.json<{ data: { id: string }[]; total: number }>();
        return { total, ids: data.map(({ id }) => id) };
      });
      deepStrictEqual(ours, theirs, `The page of ${filter} differs from the baseline's.`);
      const times = await timesOf(calls, answers);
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
