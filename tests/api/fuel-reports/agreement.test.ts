import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { MINUTE } from '@/domain/calendar';
import { createCompany, signUp, type Company } from '@tests/support/company';
import { workbookSheets } from '@tests/support/report-files';
import { startServer } from '@tests/support/server';
import { csvRows } from '@tests/support/sheets';

vi.setConfig({ testTimeout: 180_000 });

const { origin } = await startServer();
const owner = await signUp(origin, { language: 'en' });

/** Each has a change of clocks beside the end of a month, and Havana's and Santiago's are at midnight. */
const SEASONS = [
  { timeZone: 'Europe/Rome', days: ['2024-03-30', '2024-03-31', '2024-04-01', '2024-10-27', '2024-11-01'] },
  {
    timeZone: 'America/Havana',
    days: ['2020-03-01', '2020-03-08', '2020-10-31', '2020-11-01', '2020-11-02'],
  },
  {
    timeZone: 'America/Santiago',
    days: ['2024-04-01', '2024-04-07', '2024-08-31', '2024-09-01', '2024-09-08'],
  },
  {
    timeZone: 'Pacific/Auckland',
    days: ['2023-12-31', '2024-01-01', '2024-09-29', '2024-09-30', '2024-10-01'],
  },
  {
    timeZone: 'America/Guayaquil',
    days: ['2023-12-31', '2024-01-01', '2024-02-29', '2024-03-01', '2024-04-01'],
  },
];
const SUMS = {
  cost: ['Total (USD)', 'Total cost', 'USD'],
  fuelBought: ['Amount (l)', 'Fuel bought', 'l'],
  distance: ['Distance (km)', 'Distance driven', 'km'],
  fuelUsed: ['Fuel used (l)', 'Fuel used', 'l'],
} as const;

const dayIn = (timeZone: string, instant: number) =>
  new Date(instant).toLocaleDateString('en-CA', { timeZone });
const add = (values: unknown[]) =>
  values.reduce<number>((sum, value) => sum + Math.round(Number(value) * 1000), 0) / 1000;

/** Found by the runtime's own calendar, so that it shares nothing with the code under test. */
function midnight(timeZone: string, day: string) {
  let instant = Date.parse(day) - 15 * 60 * MINUTE;
  while (dayIn(timeZone, instant) < day) instant += 60 * MINUTE;
  return instant;
}

const thousandths = (min: number, max: number) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const day = fc.nat(4);
const entry = fc.record({
  day,
  minutes: fc.oneof(fc.constantFrom(-61, -30, -1, 0, 1, 30, 61), fc.integer({ min: -1440, max: 1440 })),
  vehicle: fc.nat(2),
  driven: thousandths(0, 500),
  typo: fc.oneof({ arbitrary: fc.constant(0), weight: 8 }, fc.constant(90_000)),
  gauge: fc.integer({ min: 0, max: 100 }),
  fill: fc.option(
    fc.record({
      fuelAmount: thousandths(1, 60),
      totalExpense: thousandths(1, 200),
      fullTank: fc.boolean(),
      fuelType: fc.constantFrom('diesel', 'premium', 'other'),
    }),
    { freq: 4 },
  ),
  isVoid: fc.nat(7).map((n) => n === 7),
});
const question = fc.record({
  ends: fc.tuple(day, day),
  by: fc.constantFrom('business', 'fleet', 'vehicle', 'month'),
});

async function readEverywhere({ api, base }: Company, filter: Record<string, string>) {
  const query = new URLSearchParams(filter);
  const read = (path: string) => api.send('GET', `${base}/${path}${path.includes('?') ? '&' : '?'}${query}`);
  return {
    grid: (await read('vehicle/fuel-log?withTotals=true')).body.totals,
    dashboard: filter.vehicleId ? undefined : (await read('report/dashboard')).data.totals,
    report: (await read('report/fuel')).data,
    csv: csvRows((await read('report/fuel/csv')).bytes),
    book: await workbookSheets(
      (await read(`report/fuel-excel-report${filter.vehicleId ? `/${filter.vehicleId}` : ''}`)).bytes,
    ),
  };
}

async function expectAgreement(company: Company, filter: Record<string, string>, costs: number[]) {
  const { grid, dashboard, report, csv, book } = await readEverywhere(company, filter);
  expect(report.totals).toMatchObject({ logs: costs.length, cost: add(costs) });
  expect(grid).toEqual(report.totals);
  if (!filter.vehicleId) expect(dashboard).toEqual(report.totals);
  expect([csv.length, book.Logs.length]).toEqual([costs.length, costs.length]);

  const summary = Object.fromEntries(book.Summary.map(({ Item, Value }) => [Item, Value]));
  for (const [name, [header, label, unit]] of Object.entries(SUMS)) {
    const sums = [
      csv.map((row) => row[header]),
      book.Logs.map((row) => row[header]),
      book['By vehicle'].map((row) => row[`${label} (${unit})`]),
      report.vehicles.map((vehicle: Record<string, unknown>) => vehicle[name]),
    ].map(add);
    expect(sums, name).toEqual(sums.map(() => report.totals[name] ?? 0));
    expect(summary[label], name).toBe(report.totals[name]);
  }
  for (const sheet of ['By day', 'By fuel type'])
    expect(add(book[sheet].map((row) => row['Total cost (USD)']))).toBe(report.totals.cost);
  expect(summary.Economy).toBe(report.totals.economy);
}

test.each(SEASONS)(
  'grid, dashboard, report, CSV and Excel agree in $timeZone',
  async ({ timeZone, days }) => {
    const history = fc.array(entry, { minLength: 18, maxLength: 28 });
    const questions = fc.array(question, { minLength: 4, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(history, questions, async (entries, asked) => {
        const company = await createCompany(origin, { owner, business: { timeZone } });
        const { api, base } = company;
        const { id: fleetId } = await company.addFleet();
        const vehicles = await Promise.all([{ fleetId }, { fleetId }, {}].map(company.addVehicle));
        const logs = entries
          .map((log) => ({ ...log, at: midnight(timeZone, days[log.day]) + log.minutes * MINUTE }))
          .sort((one, other) => one.at - other.at);
        const mileages = [1000, 1000, 1000];
        for (const { at, vehicle, driven, typo, gauge, fill, isVoid } of logs) {
          mileages[vehicle] = add([mileages[vehicle], driven]);
          const { id } = await api.post(`${base}/vehicle/${vehicles[vehicle].id}/fuel-log`, {
            occurredAt: new Date(at).toISOString(),
            mileage: add([mileages[vehicle], typo]),
            fuelGaugeFinal: gauge,
            overrideReason: 'No photos',
            ...(fill
              ? { ...fill, kind: 'fill', fuelCost: 1, tax: 0, paymentType: 'card' }
              : { kind: 'consumption', fuelGaugeInitial: 100 }),
          });
          if (isVoid)
            await api.post(`${base}/vehicle/fuel-log/${id}/review`, { status: 'void', reason: 'Twice' });
        }

        for (const { ends, by } of asked) {
          let [startDate, endDate] = ends.map((index) => days[index]).sort() as [string, string];
          if (by === 'month') {
            const [year, month] = startDate.split('-').map(Number) as [number, number];
            [startDate, endDate] = [
              dayIn('UTC', Date.UTC(year, month - 1, 1)),
              dayIn('UTC', Date.UTC(year, month, 0)),
            ];
          }
          const covered = { business: [0, 1, 2], month: [0, 1, 2], fleet: [0, 1], vehicle: [2] }[by];
          const costs = logs
            .filter(({ at }) => dayIn(timeZone, at) >= startDate && dayIn(timeZone, at) <= endDate)
            .filter(({ isVoid, vehicle }) => !isVoid && covered.includes(vehicle))
            .map(({ fill }) => fill?.totalExpense ?? 0);
          const narrowing = {
            ...(by === 'fleet' && { fleetId }),
            ...(by === 'vehicle' && { vehicleId: vehicles[2].id }),
          };
          await expectAgreement(company, { startDate, endDate, ...narrowing }, costs);
        }
      }),
      { seed: timeZone.length, numRuns: 3, endOnFailure: true },
    );
  },
);

test('a log at 23:30 on the 31st in Guayaquil belongs to that month', async () => {
  const company = await createCompany(origin, { owner, business: { timeZone: 'America/Guayaquil' } });
  const vehicle = await company.addVehicle();
  await company.addFill(vehicle, 1000, 40, { occurredAt: '2024-02-01T04:30:00Z' });
  await company.addFill(vehicle, 1010, 8, { occurredAt: '2024-02-01T05:00:00Z' });
  const january = { startDate: '2024-01-01', endDate: '2024-01-31' };
  await expectAgreement(company, january, [50]);
  await expectAgreement(company, { startDate: '2024-02-01', endDate: '2024-02-29' }, [10]);

  const { csv, book } = await readEverywhere(company, january);
  const header = 'Date and time (America/Guayaquil)';
  expect(csv[0][header]).toBe('2024-01-31 23:30:00');
  expect(Math.abs(Number(book.Logs[0][header]) - Date.UTC(2024, 0, 31, 23, 30))).toBeLessThan(10);
  expect(book['By day'][0].Day).toEqual(new Date('2024-01-31'));
});
