import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/domain/calendar';
import {
  checkGauges,
  checkMeterChange,
  checkMileage,
  checkPhotos,
  checkValues,
  OVERRIDABLE_CODES,
  type Entry,
} from '@/domain/fuel/entry';
import { consumption, full, logOf, START, VAN, type Draft } from './logs';

type Change = Draft & Partial<Entry>;

const entryOf = (draft: Draft) => ({ tax: null, ...logOf(draft) });
const fill = (change: Change = {}) => entryOf({ ...full(1000, 23), tax: 6, ...change } as Change);
const shift = (change: Change = {}) => entryOf({ ...consumption(1000, 80, 60), ...change });

describe('values', () => {
  it.each<Change>([
    {},
    { mileage: 0, fuelGaugeInitial: 0, fuelGaugeFinal: 100 },
    { tax: 0, fuelAmount: 0.001 },
    { tax: 46 },
    { occurredAt: START + 10 * MINUTE },
    { oldMeterEnd: 900, newMeterStart: 0 },
    { imported: true, mileage: null, tax: null, fullTank: false },
  ])('pass on a fill with %o', (change) => {
    expect(checkValues(fill(change), START)).toBeUndefined();
  });

  it.each<[Change, string, string, object?]>([
    [{ mileage: -0.001 }, 'tooSmall', 'mileage', { min: 0 }],
    [{ fuelAmount: null }, 'required', 'fuelAmount'],
    [{ fuelAmount: 0 }, 'mustBePositive', 'fuelAmount'],
    [{ fuelCost: -1 }, 'mustBePositive', 'fuelCost'],
    [{ totalExpense: -1 }, 'mustBePositive', 'totalExpense'],
    [{ tax: null }, 'required', 'tax'],
    [{ tax: -0.001 }, 'tooSmall', 'tax', { min: 0 }],
    [{ tax: 46.001 }, 'taxAboveTotal', 'tax'],
    [{ fullTank: false }, 'required', 'fuelGaugeFinal'],
    [{ fuelGaugeInitial: -0.001 }, 'tooSmall', 'fuelGaugeInitial', { min: 0 }],
    [{ fuelGaugeFinal: 100.001 }, 'tooBig', 'fuelGaugeFinal', { max: 100 }],
    [{ oldMeterEnd: 900 }, 'required', 'newMeterStart'],
    [{ newMeterStart: 0 }, 'required', 'oldMeterEnd'],
    [{ occurredAt: START + 10 * MINUTE + 1 }, 'timeAhead', 'occurredAt'],
    [{ mileage: -1, fuelAmount: 0 }, 'tooSmall', 'mileage', { min: 0 }],
  ])('refuse a fill with %o for good', (change, code, field, params) => {
    expect(checkValues(fill(change), START)).toEqual({ code, field, params });
    expect(OVERRIDABLE_CODES).not.toContain(code);
  });

  it('want both gauges of a consumption, and no receipt', () => {
    expect(checkValues(shift(), START)).toBeUndefined();
    expect(checkValues(shift({ fuelGaugeInitial: null }), START)).toEqual({
      code: 'required',
      field: 'fuelGaugeInitial',
    });
    expect(checkValues(shift({ fuelGaugeFinal: null, fullTank: true }), START)).toEqual({
      code: 'required',
      field: 'fuelGaugeFinal',
    });
  });
});

describe('mileage', () => {
  const after = (mileage: number, elapsed: number | null) => ({
    previous: { mileage: mileage * 1000, occurredAt: elapsed === null ? null : START - elapsed },
    next: null,
  });
  const between = { ...after(1000, DAY), next: { mileage: 1500_000, occurredAt: START + DAY } };

  it('may equal either neighbour, but not pass it', () => {
    expect(
      [1000, 1500, 999.999, 1500.001].map((mileage) => checkMileage(fill({ mileage }), between, VAN)),
    ).toEqual([
      undefined,
      undefined,
      { code: 'mileageBelowPrevious', field: 'mileage', params: { previous: 1000 } },
      { code: 'mileageAboveNext', field: 'mileage', params: { next: 1500 } },
    ]);
  });

  it.each([
    ['km', HOUR, 3000],
    ['km', 36 * HOUR, 4000],
    ['mi', DAY, 2242.742],
  ] as const)('in %s, %d ms after 1000, rises to %d at most', (distanceUnit, elapsed, mileage) => {
    const units = { ...VAN, distanceUnit };
    expect(checkMileage(fill({ mileage }), after(1000, elapsed), units)).toBeUndefined();
    expect(checkMileage(fill({ mileage: mileage + 0.001 }), after(1000, elapsed), units)).toEqual({
      code: 'mileageTooFast',
      field: 'mileage',
      params: { previous: 1000 },
    });
  });

  it('rises freely from a reading with no time', () => {
    expect(checkMileage(fill({ mileage: 85_000 }), after(0, null), VAN)).toBeUndefined();
  });

  it('meets the previous reading on the old meter, and the next on the new', () => {
    const neighbours = { ...after(150_000, DAY), next: { mileage: 400_000, occurredAt: START + DAY } };
    const codeOf = (mileage: number, oldMeterEnd: number) =>
      checkMileage(fill({ mileage, oldMeterEnd, newMeterStart: 0 }), neighbours, VAN)?.code;
    expect([codeOf(300, 150_200), codeOf(300, 15_020), codeOf(401, 150_200)]).toEqual([
      undefined,
      'mileageBelowPrevious',
      'mileageAboveNext',
    ]);
  });
});

describe('gauges', () => {
  it('must rise on a fill that has both', () => {
    expect(checkGauges(fill({ fuelGaugeInitial: 50, fuelGaugeFinal: 50 }))).toEqual({
      code: 'gaugeMustRise',
      field: 'fuelGaugeFinal',
    });
    expect(checkGauges(fill({ fuelGaugeInitial: 50, fuelGaugeFinal: 50.001 }))).toBeUndefined();
    expect(checkGauges(fill({ fuelGaugeInitial: 100 }))).toBeUndefined();
  });

  it('may stand still on a consumption, but not rise', () => {
    expect(checkGauges(shift({ fuelGaugeFinal: 80 }))).toBeUndefined();
    expect(checkGauges(shift({ fuelGaugeFinal: 80.001 }))).toEqual({
      code: 'gaugeMustFall',
      field: 'fuelGaugeFinal',
    });
  });
});

describe('evidence', () => {
  it.each([
    ['fill', false, false, { code: 'photoRequired', field: 'panelImage' }],
    ['fill', true, false, { code: 'photoRequired', field: 'billImage' }],
    ['fill', true, true, undefined],
    ['consumption', false, true, { code: 'photoRequired', field: 'panelImage' }],
    ['consumption', true, false, undefined],
  ] as const)('of a %s with panel %s and bill %s', (kind, hasPanelImage, hasBillImage, problem) => {
    expect(checkPhotos({ kind, hasPanelImage, hasBillImage })).toEqual(problem);
  });

  it("sends only an operator's meter change to review", () => {
    const changed = fill({ oldMeterEnd: 900, newMeterStart: 0 });
    expect(checkMeterChange(changed, true)).toEqual({ code: 'meterChangeNeedsReview', field: 'oldMeterEnd' });
    expect(checkMeterChange(changed, false)).toBeUndefined();
    expect(checkMeterChange(fill(), true)).toBeUndefined();
  });
});
