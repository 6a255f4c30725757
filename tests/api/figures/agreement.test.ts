import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, daysIn, MINUTE, previousPeriod, type Period } from '@/domain/calendar';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { runLedger } from '@/domain/fuel/ledger';
import { logMeasuresOf, measuresOf } from '@/domain/fuel/measures';
import { rankingsOf } from '@/domain/fuel/rankings';
import { sumsOfLog, totalSums } from '@/domain/fuel/sums';
import { toLedgerLog } from '@server/modules/fuel-logs/log-table';
import { createCompany, signUp } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { ASSETS } from '@tests/unit/fuel/logs';

const { origin, db } = await startServer();
const owner = await signUp(origin);

/** Midnights that end a month, within days of a change of clocks where the zone has one. */
const SETTINGS = [
  { timeZone: 'Europe/Rome', day: '2024-04-01', midnight: '2024-04-01T00:00:00+02:00' },
  { timeZone: 'America/New_York', day: '2024-11-01', midnight: '2024-11-01T00:00:00-04:00' },
  { timeZone: 'America/Asuncion', day: '2023-10-01', midnight: '2023-10-01T01:00:00-03:00' },
  { timeZone: 'America/Guayaquil', day: '2024-03-01', midnight: '2024-03-01T00:00:00-05:00' },
];

const gauge = fc.integer({ min: 0, max: 8 }).map((eighths) => eighths * 12.5);
const thousandths = fc.integer({ min: 1000, max: 70_000 }).map((value) => value / 1000);
const rarely = fc.nat(7).map((roll) => roll === 7);

const entry = fc.record({
  vehicle: fc.nat(1),
  // Within an hour and a half of some midnight, where a wrong offset would change the day.
  minute: fc
    .tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -90, max: 90 }))
    .map(([days, minutes]) => days * 1440 + minutes),
  isMistyped: rarely,
  isVoid: rarely,
  gauges: fc.record({ fuelGaugeInitial: gauge, fuelGaugeFinal: gauge }),
  fill: fc.option(
    fc.record({
      fuelAmount: thousandths,
      totalExpense: thousandths,
      fuelType: fc.constantFrom(...FUEL_TYPES),
      fullTank: fc.boolean(),
      missedFill: rarely,
    }),
    { freq: 4 },
  ),
});

const history = fc.record({
  volumeUnit: fc.constantFrom('l' as const, 'gal' as const),
  entries: fc.array(entry, { minLength: 24, maxLength: 36 }),
  spans: fc.array(fc.tuple(fc.integer({ min: -7, max: 3 }), fc.nat(9)), { minLength: 2, maxLength: 2 }),
});

test.each(SETTINGS)(
  'list totals and the dashboard equal the pure sums in $timeZone',
  async ({ timeZone, day, midnight }) => {
    const dateOf = new Intl.DateTimeFormat('en-CA', { timeZone }).format;
    let ranked = 0;

    await fc.assert(
      fc.asyncProperty(history, async ({ volumeUnit, entries, spans }) => {
        const { api, base, ...company } = await createCompany(origin, {
          owner,
          business: { timeZone, volumeUnit },
        });
        const fleet = await company.addFleet();
        const vehicles = [await company.addVehicle({ fleetId: fleet.id }), await company.addVehicle()];
        for (const { vehicle, minute, isMistyped, isVoid, gauges, fill } of entries) {
          const { id } = await api.post(`${base}/vehicle/${vehicles[vehicle].id}/fuel-log`, {
            ...(fill
              ? { kind: 'fill', ...fill, fuelCost: 1, tax: 0, paymentType: 'card' }
              : { kind: 'consumption' }),
            ...gauges,
            occurredAt: new Date(Date.parse(midnight) + minute * MINUTE).toISOString(),
            mileage: 5000 + minute / 5 + (isMistyped ? 40_000 : 0),
            overrideReason: 'No photos',
          });
          if (isVoid)
            await api.post(`${base}/vehicle/fuel-log/${id}/review`, { status: 'void', reason: 'Test' });
        }

        const logs = [];
        for (const { id } of vehicles) {
          const stored = await db.selectFrom('fuelLogs').selectAll().where('vehicleId', '=', id).execute();
          const vehicle = { ...ASSETS.truck, volumeUnit };
          const { figures } = runLedger(stored.map(toLedgerLog), vehicle);
          for (const log of stored.filter(({ voided }) => !voided)) {
            logs.push({
              ...log,
              date: dateOf(log.occurredAt),
              sums: sumsOfLog({ ...log, ...figures.get(log.id) }),
            });
          }
        }
        const sumsOf = (some: typeof logs) => totalSums(some.map(({ sums }) => sums));
        const costsBy = (some: typeof logs, keyOf: (log: (typeof logs)[number]) => unknown) => {
          const fills = some.filter(({ kind }) => kind === 'fill');
          return Object.fromEntries(
            fills
              .map(keyOf)
              .map((key) => [key, sumsOf(fills.filter((log) => keyOf(log) === key)).cost / 1000]),
          );
        };
        const costsIn = (rows: Record<string, unknown>[], key: string) =>
          Object.fromEntries(rows.map((row) => [row[key], row.cost]));

        const periods = [
          { startDate: day, endDate: addDays(`${addDays(day, 31).slice(0, 8)}01`, -1) },
          { startDate: addDays(day, -9), endDate: addDays(day, 9) },
          ...spans.map(([start, length]) => ({
            startDate: addDays(day, start),
            endDate: addDays(day, start + length),
          })),
        ];
        for (const [period, fleetId] of periods.flatMap((days) => [[days], [days, fleet.id]])) {
          const inScope = fleetId ? vehicles.slice(0, 1) : vehicles;
          const within = ({ startDate, endDate }: Period) =>
            logs.filter(
              (log) =>
                log.date >= startDate &&
                log.date <= endDate &&
                inScope.some(({ id }) => id === log.vehicleId),
            );
          // The vehicles were added today, so each counts from its first log.
          const measure = (days: Period) => {
            const byThen = within({ ...days, startDate: '1900-01-01' });
            const logged = Array.from({ length: daysIn(days) }, (_, index) =>
              addDays(days.startDate, index),
            ).filter((date) => byThen.some((log) => log.date <= date));
            const vehicles = new Set(byThen.map(({ vehicleId }) => vehicleId)).size;
            return measuresOf(sumsOf(within(days)), {
              volumeUnit,
              co2PerKwh: null,
              vehicles,
              days: logged.length || daysIn(days),
            });
          };
          const query = new URLSearchParams({ ...period, ...(fleetId && { fleetId }) });
          const dashboard = await api.get(`${base}/report/dashboard?${query}`);
          const list = await api.send('GET', `${base}/vehicle/fuel-log?${query}&withTotals=true&pageSize=2`);
          const counted = within(period);

          expect(list.body).toMatchObject({ total: counted.length, totals: measure(period) });
          expect(dashboard.totals).toEqual(measure(period));
          expect(dashboard.previous).toEqual(measure(previousPeriod(period)));
          expect(costsIn(dashboard.daily, 'date')).toEqual(costsBy(counted, ({ date }) => date));
          expect(costsIn(dashboard.monthly, 'month')).toEqual(
            costsBy(counted, ({ date }) => date.slice(0, 7)),
          );
          expect(costsIn(dashboard.byFuelType, 'fuelType')).toEqual(
            costsBy(counted, ({ fuelType }) => fuelType),
          );

          const contenders = inScope
            .map(({ id, label }) => ({
              id,
              label,
              sums: sumsOf(counted.filter(({ vehicleId }) => vehicleId === id)),
            }))
            .filter(({ sums }) => sums.logs > 0);
          const employees = [{ id: owner.id, label: 'Ana Mora', sums: sumsOf(counted) }];
          expect(new Set(dashboard.vehicles)).toEqual(
            new Set(
              contenders.map(({ id, label, sums }) => ({ vehicleId: id, label, ...logMeasuresOf(sums) })),
            ),
          );
          expect(dashboard.rankings).toEqual(rankingsOf({ vehicles: contenders, employees, tireBrands: [] }));
          ranked += dashboard.rankings.mostEfficientEmployees.length;
        }
      }),
      { seed: timeZone.length, numRuns: 3, endOnFailure: true },
    );
    expect(ranked).toBeGreaterThan(0);
  },
);
