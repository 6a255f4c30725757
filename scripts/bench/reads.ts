import { deepStrictEqual, ok } from 'node:assert';
import { addDays, presetPeriod, type Period } from '@/domain/calendar';
import { sum } from '@/domain/fuel/statistics';
import { fuelLogs } from '@/resources/fuel-logs';
import { medians, send, type Body, type Call } from './client';
import { driverOf } from './driver';
import type { Product } from './installation';
import { startServer } from './processes';
import { milliseconds, print, ratioLine } from './report';

type Filter = Partial<Period> & Record<string, string | undefined>;
type Ask = (path: string, filter: Filter, body?: Body) => Call;

export const LOGS = '/vehicle/fuel-log';
export const DASHBOARD = '/report/dashboard';

/** A quick answer is timed more often, so that its median settles. */
const [QUICK, SLOW] = [{ rounds: 300, warmUp: 200 }, {}];

function asker(product: Product): Ask {
  return (path, filter) => () =>
    product.ask(`${path}?${new URLSearchParams(filter as Record<string, string>)}`);
}

async function comparePages(product: Product, baseline: Ask): Promise<void> {
  const { drivers, fleetId, today } = product.company;
  const cases: [string, Filter, number][] = [
    ['unfiltered', {}, 0.25],
    ['last month', { ...presetPeriod('previousMonth', today) }, 1.5],
    ['the last 45 days', { startDate: addDays(today, -45), endDate: today }, 1.5],
    ['by vehicle', { vehicleId: drivers[0]?.vehicleId }, 1.5],
    ['by fleet', { fleetId }, 1.5],
    ['by user', { responsibleId: drivers[0]?.userId }, 1.5],
    ['by kind', { kind: 'consumption' }, 1.5],
    ['by status', { status: 'flagged' }, 1.5],
  ];
  for (const [name, filter, most] of cases) {
    const calls = [asker(product)(LOGS, filter), baseline('/logs', filter)];
    const answers = await Promise.all(calls.map((call) => call()));
    const [ours, theirs] = answers.map((answer) => {
      const { data, total } = answer.json<{ data: { id: string }[]; total: number }>();
      return { total, ids: data.map(({ id }) => id) };
    });
    deepStrictEqual(ours, theirs, `The page ${name} differs from the baseline's.`);
    const [, time = 0] = await medians(calls, { rounds: 3, warmUp: 0 });
    print(ratioLine(`Page of logs, ${name}`, await medians(calls, time < 20 ? QUICK : SLOW), most));
  }
}

async function compareDashboards(product: Product, baseline: Ask): Promise<void> {
  const { drivers, today } = product.company;
  const saveFill = await driverOf(product, drivers[1]?.vehicleId ?? '');
  const cases: [string, Period][] = [
    ['this year', presetPeriod('currentYear', today)],
    ['the last 365 days', { startDate: addDays(today, -364), endDate: today }],
  ];
  for (const [name, period] of cases) {
    const dashboard = asker(product)(DASHBOARD, { ...period });
    const [afterWrite, grouped] = [() => saveFill().then(dashboard), baseline('/vehicles', { ...period })];
    const { totals } = (await afterWrite()).json<{ data: { totals: { logs: number } } }>().data;
    const { data } = (await grouped()).json<{ data: { logs: number }[] }>();
    deepStrictEqual(
      totals.logs,
      sum(data.map(({ logs }) => Number(logs))),
      `The dashboard of ${name} differs.`,
    );
    print(ratioLine(`Dashboard of ${name}, after a write`, await medians([afterWrite, grouped]), 0.5));
  }
}

export async function withBaseline(product: Product, use: (baseline: Ask) => Promise<void>): Promise<void> {
  const server = await startServer('dist/bench/baseline.js', [], product.settings);
  const { businessId } = product.company;
  await use((path, filter, body) => () => {
    const query = new URLSearchParams({ ...filter, businessId } as Record<string, string>);
    return send(`${server.origin}${path}?${query}`, undefined, body);
  }).finally(() => server.stop());
}

export function measureAgainstBaseline(product: Product): Promise<void> {
  return withBaseline(product, async (baseline) => {
    await comparePages(product, baseline);
    await compareDashboards(product, baseline);
  });
}

/** Searches, and sorts by each of the list's columns in its slower direction, against the list's first page. */
export async function measureSearches(product: Product): Promise<void> {
  const page = (filter: Filter): Call => asker(product)(LOGS, filter);
  async function compare(measure: string, calls: Call[]): Promise<void> {
    const isQuick = Math.max(...(await medians(calls, { rounds: 1, warmUp: 0 }))) < 100;
    const [first = NaN, ...times] = await medians(
      [page({}), ...calls],
      isQuick ? { rounds: 50, warmUp: 20 } : { rounds: 3, warmUp: 0 },
    );
    print(ratioLine(measure, [Math.max(...times), first], 5));
  }
  const searches = { 'a plate': 'GBN-1500', 'a station': 'aeropuerto', 'a word of the notes': 'manguera' };
  for (const [name, q] of Object.entries(searches)) {
    ok((await page({ q })()).json<{ total: number }>().total > 0, `The search for ${name} finds nothing.`);
    await compare(`Search of logs for ${name}, against the first page`, [page({ q })]);
  }
  for (const column of fuelLogs.list.columns ?? [])
    await compare(`First page sorted by ${column}, against the first page`, [
      page({ sort: column }),
      page({ sort: `-${column}` }),
    ]);
}

export async function measureGrowth(large: Product, small: Product): Promise<void> {
  const against = `against ${small.logs.toLocaleString('en')} logs`;
  const both = (path: string): Call[] => [large, small].map((product) => () => product.ask(path));
  print(
    ratioLine(`Dashboard of this month, ${against}`, await medians(both(DASHBOARD), { warmUp: 15 }), 1.5),
  );
  print(ratioLine(`Page of logs, ${against}`, await medians(both(LOGS), QUICK), 1.5));
}

export async function measureOtherReads(product: Product): Promise<void> {
  const { supervisors, drivers } = product.company;
  const cases: [string, Call][] = [
    ['Text search of vehicles', () => product.ask('/vehicle?q=GBN-1500')],
    ['Page of logs, as a supervisor', () => product.ask(LOGS, supervisors[0])],
    ['Dashboard of this month, as a supervisor', () => product.ask(DASHBOARD, supervisors[0])],
    ['Review queue', () => product.ask('/review')],
    ['A driver’s vehicles, for the phone', () => product.ask('/user/vehicle', drivers[0])],
    ['All vehicles, for an administrator’s phone', () => product.ask('/user/vehicle')],
  ];
  for (const [measure, call] of cases) {
    const [time = NaN] = await medians([call], { rounds: 5, warmUp: 1 });
    print({ measure, result: milliseconds(time) });
  }
}
