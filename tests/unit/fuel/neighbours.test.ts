import { describe, expect, it } from 'vitest';
import { DAY } from '@/domain/calendar';
import { findNeighbours, isUnusualDistance, usualDistance } from '@/domain/fuel/neighbours';
import { full, logOf, logsOf, START, VAN, type Draft } from './logs';

const VEHICLE = { ...VAN, initialMileage: 800_000, createdAt: START - DAY };

/** The neighbours' mileages in whole units, for an entry on `day` among logs on days 0, 1, 2… */
function around(day: number, drafts: Draft[], entry: Draft = {}, accepted: string[] = []) {
  const placed = logOf({ ...entry, id: 'entry', occurredAt: START + day * DAY });
  const { previous, next } = findNeighbours(placed, logsOf(drafts), VEHICLE, new Set(accepted));
  return [previous, next].map((reading) => reading && reading.mileage / 1000);
}

describe('neighbours', () => {
  const newMeter = { oldMeterEnd: 150_200, newMeterStart: 0 };

  it('are the trusted readings on either side in time', () => {
    const drafts = [full(1000, 40), full(14, 40), full(1500, 40, { voided: true }), full(1800, 40)];
    expect(around(0.5, drafts)).toEqual([1000, 1800]);
    expect(around(2.5, drafts)).toEqual([1000, 1800]);
    expect(around(9, drafts)).toEqual([1800, null]);
  });

  it('go by mileage at the same instant', () => {
    const drafts = [full(1000, 40), full(1400, 40)];
    expect(around(1, drafts, { mileage: 1300 })).toEqual([1000, 1400]);
    expect(around(1, drafts, { mileage: 1450 })).toEqual([1400, null]);
  });

  it('skip a jump until it is accepted', () => {
    const drafts = [full(1000, 40), full(2900, 40)];
    expect(around(2, drafts)).toEqual([1000, null]);
    expect(around(2, drafts, {}, ['log-000001'])).toEqual([2900, null]);
  });

  it('start from the initial mileage, unless the log is older than the vehicle', () => {
    expect(around(-1, [full(1000, 40)])).toEqual([800, 1000]);
    expect(around(-1.1, [full(1000, 40)])).toEqual([null, 1000]);
  });

  it('limit the rise from an initial mileage, unless it is 0', () => {
    const entry = logOf({});
    const previousOf = (initialMileage: number | null) =>
      findNeighbours(entry, [], { ...VEHICLE, initialMileage }, new Set()).previous;
    expect([5, 0, null].map(previousOf)).toEqual([
      { mileage: 5, occurredAt: VEHICLE.createdAt },
      { mileage: 0, occurredAt: null },
      null,
    ]);
  });

  it('are on the meter that the entry is read from', () => {
    const drafts = [full(150_000, 40), full(300, 50, newMeter), full(700, 40)];
    expect(around(0.5, drafts)).toEqual([150_000, 150_500]);
    expect(around(1.5, drafts)).toEqual([300, 700]);
    expect(around(2, [full(150_000, 40), full(9, 9, { ...newMeter, voided: true })])).toEqual([0, null]);
  });

  it("count the entry's own meter change when deciding whom to trust", () => {
    const drafts = [full(150_000, 40), full(700, 40), full(1100, 40)];
    expect(around(0.5, drafts, { mileage: 300, ...newMeter })).toEqual([150_000, 700]);
  });
});

describe('an unusual distance', () => {
  it('is over three times the median of those driven', () => {
    const usual = usualDistance([100, null, 0, 0, 0, 120, 900]);
    expect(usual).toBe(120);
    expect([360, 361].map((distance) => isUnusualDistance(distance, usual))).toEqual([false, true]);
  });

  it('needs three to go by', () => {
    expect(isUnusualDistance(9000, usualDistance([100, 120]))).toBe(false);
  });
});
