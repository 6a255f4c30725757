import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { FUEL_TYPES, tankFor } from '@/domain/fuel/fuel-types';
import { runLedger } from '@/domain/fuel/ledger';
import { compareLogs } from '@/domain/fuel/order';
import { sum } from '@/domain/fuel/statistics';
import { ASSETS, consumption, full, logsOf, partial, rowsOf, START, VAN, type Draft } from './logs';

const RUNS = { seed: 3, numRuns: 500 };

const rarely = fc.integer({ min: 0, max: 14 }).map((draw) => draw === 7);
const gauge = fc.integer({ min: 0, max: 100_000 }).map((thousandths) => thousandths / 1000);

const step = fc.record({
  kind: fc.constantFrom('full', 'partial', 'ungauged', 'consumption'),
  hours: fc.constantFrom(0, 1, 8, 24, 100),
  distance: fc.constantFrom(0, 35.5, 120, 410, 410, 1900),
  amount: fc.integer({ min: 1, max: 70_000 }).map((thousandths) => thousandths / 1000),
  fuelGaugeInitial: gauge,
  final: gauge,
  typo: rarely,
  newMeter: rarely,
  missedFill: rarely,
  voided: rarely,
  // Most often the vehicle's own.
  product: fc.option(fc.constantFrom(...FUEL_TYPES, 'lpg', 'electric', 'adblue'), { freq: 2 }),
  lostShare: fc.oneof({ arbitrary: fc.constant(0), weight: 10 }, fc.constantFrom(0.5, 1)),
});

const histories = fc.array(step, { maxLength: 50, size: 'max' }).map((steps) => {
  let [occurredAt, meter] = [START, 1000];
  return steps.map(
    ({ kind, hours, distance, amount, final, typo, newMeter, product, lostShare, ...more }): Draft => {
      occurredAt += hours * HOUR;
      const change = newMeter ? { oldMeterEnd: meter, newMeterStart: 0 } : {};
      meter = (newMeter ? 0 : meter) + distance;
      const mileage = typo ? meter * 10 : meter;
      const rest = { ...more, ...change, occurredAt };
      if (kind === 'consumption') return consumption(mileage, more.fuelGaugeInitial, final, rest);
      const fill = { ...rest, fuelType: product, fuelLost: lostShare * amount || null };
      return kind === 'full'
        ? full(mileage, amount, fill)
        : partial(mileage, amount, kind === 'partial' ? final : null, fill);
    },
  );
});

const vehicles = fc.constantFrom(
  VAN,
  { ...VAN, fuelTankCapacity: 47_333 },
  { ...VAN, fuelTankCapacity: null },
  ...Object.values(ASSETS),
);

describe('on any history', () => {
  it('the order of entry changes nothing', () => {
    const shuffled = histories
      .map(logsOf)
      .chain((logs) => fc.tuple(fc.constant(logs), fc.shuffledSubarray(logs, { minLength: logs.length })));
    fc.assert(
      fc.property(shuffled, vehicles, ([logs, others], vehicle) => {
        expect(runLedger(others, vehicle)).toEqual(runLedger(logs, vehicle));
      }),
      RUNS,
    );
  });

  it('fuel used between two full fills of one fuel equals the fuel bought and not lost', () => {
    let tanks = 0;
    fc.assert(
      fc.property(histories, vehicles, (drafts, vehicle) => {
        for (const tank of ['only', 'first', 'second']) {
          const rows = rowsOf(drafts, vehicle)
            .filter((row) => !row.voided && tankFor(vehicle, row.fuelType) === tank)
            .sort(compareLogs);
          const kept = (row: (typeof rows)[number]) => (row.fuelAmount ?? 0) - (row.fuelLost ?? 0);
          const ends = rows.flatMap((row, index) =>
            row.fullTank && row.trusted && kept(row) > 0 ? index + 1 : [],
          );
          ends.slice(1).forEach((end, index) => {
            const between = rows.slice(ends[index], end);
            expect(sum(between.map((row) => row.fuelUsed ?? 0))).toBe(sum(between.map(kept)));
            tanks += 1;
          });
        }
      }),
      RUNS,
    );
    expect(tanks).toBeGreaterThan(300);
  });

  it('a void log without a meter change is as if it had never been entered', () => {
    fc.assert(
      fc.property(histories.map(logsOf), vehicles, (logs, vehicle) => {
        const without = runLedger(
          logs.filter((log) => !log.voided || log.oldMeterEnd !== null),
          vehicle,
        );
        const ledger = runLedger(logs, vehicle);
        const figures = new Map([...ledger.figures].filter(([id]) => without.figures.has(id)));
        expect({ ...ledger, figures }).toEqual(without);
      }),
      RUNS,
    );
  });

  it('figures are integers that can be stored and summed, and flags are explained by real numbers', () => {
    fc.assert(
      fc.property(histories.map(logsOf), vehicles, (logs, vehicle) => {
        for (const { trusted, flags, series, ...figures } of runLedger(logs, vehicle).figures.values()) {
          const params = flags.flatMap((flag) => Object.values(flag.params));
          expect(Object.values(figures).every((value) => value === null || Number.isSafeInteger(value))).toBe(
            true,
          );
          expect(params.every((value) => typeof value === 'string' || Number.isFinite(value))).toBe(true);
          expect(new Set(flags.map((flag) => flag.code)).size).toBe(flags.length);
          if (figures.expectedFuel !== null) expect(figures.stretchDistance).not.toBeNull();
          if (figures.stretchDistance !== null) expect(figures.fuelUsed).not.toBeNull();
          if (series.endsWith('none')) expect(figures.fuelUsed).toBeNull();
          if (figures.fuelUsed !== null) expect(trusted).toBe(true);
        }
      }),
      RUNS,
    );
  });
});
