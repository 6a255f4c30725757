import { describe, expect, it } from 'vitest';
import { billedReceipt } from '@/domain/matching/billed-receipt';
import { cardDigits } from '@/domain/matching/card-number';
import { coveredDays } from '@/domain/matching/coverage';
import { isSameNumber, readDocumentNumber } from '@/domain/matching/document-number';
import { figuresOf, fillBilling, matchCharges, type Bill, type Fill } from '@/domain/matching/match';
import { wholeDay } from '@/domain/matching/rules';
import { bill, fill } from './purchases';

const pairs = (fills: Fill[], bills: Bill[]) =>
  matchCharges(fills, bills)
    .map((match) => `${match.fill.id}-${match.bill.id} ${match.rule} ${match.state}`)
    .sort();

describe('rule 1, the document number', () => {
  const same = (first: string, second: string) =>
    isSameNumber(readDocumentNumber(first), readDocumentNumber(second));

  it.for([
    '107',
    '000000107',
    '0000000107',
    '002-107',
    '1-2-107',
    '001002000000107',
    'No. 107',
    'FAC 001 002 107',
  ])('knows 001-002-000000107 as %s', (typed) =>
    expect([same(typed, '001-002-000000107'), same('001-002-000000107', typed)]).toEqual([true, true]),
  );

  it.for([
    ['7', '001-002-000000107'],
    ['1107', '001-002-000000107'],
    ['003-107', '001-002-000000107'],
    ['A107', 'B107'],
    ['107/2026', '108/2026'],
    ['S/N', 'S/N'],
    ['000', '000'],
  ])('tells %s from %s', ([first, second]) => expect(same(first, second)).toBe(false));

  it('reaches 7 days, and makes a difference of figures that do not agree', () => {
    const charge = bill('c', { number: '001-002-000000107', total: 30 });
    expect(pairs([fill('a', { number: '107', hour: 168 })], [charge])).toEqual(['a-c number differs']);
    expect(pairs([fill('a', { number: '107', hour: 169 })], [charge])).toEqual([]);
  });

  it('gives the closest figures among the lines of one number, and comes before agreeing figures', () => {
    const lines = [
      bill('c', { number: '9', total: 20 }),
      bill('d', { number: '9', total: 45, hour: 90 }),
      bill('e'),
    ];
    expect(pairs([fill('a', { number: '9' })], lines)).toEqual(['a-d number differs']);
  });
});

describe('rule 2, agreeing figures', () => {
  it.for([
    [{ amount: 5.1, total: 10.5 }, { amount: 5, total: 10 }, 'figures matched'],
    [{ amount: 5.101, total: 10 }, { amount: 5, total: 10 }, 'near differs'],
    [{ amount: 5, total: 10.51 }, { amount: 5, total: 10 }, 'near differs'],
    [{ amount: 202, total: 297 }, { amount: 200, total: 300 }, 'figures matched'],
    [{ amount: 200, total: 303.01 }, { amount: 200, total: 300 }, 'near differs'],
    [{ amount: 99, total: 50 }, { amount: null, total: 50 }, 'figures matched'],
    [{ hour: 48 }, {}, 'figures matched'],
  ] as const)('%o against %o is %s', ([logged, billed, outcome]) =>
    expect(pairs([fill('a', logged)], [bill('c', billed)])).toEqual([`a-c ${outcome}`]),
  );

  it('reaches 48 hours, from either end of the day of a charge with no time', () => {
    expect(pairs([fill('a', { hour: 48.1 })], [bill('c')])).toEqual([]);
    const undated = bill('c', wholeDay('2024-03-01', 'UTC'));
    const at = (hour: number) => pairs([fill('a', { hour })], [undated]).length;
    expect([-48.1, -48, 71.9, 72.1].map(at)).toEqual([0, 1, 1, 0]);
  });

  it('takes the best pairs first', () => {
    const fills = [fill('a', { total: 50.4 }), fill('b', { hour: 1 })];
    expect(pairs(fills, [bill('c'), bill('d', { total: 50.4, hour: 1 })])).toEqual([
      'a-d figures matched',
      'b-c figures matched',
    ]);
  });

  it('pairs only fuel, of one vehicle and one family', () => {
    const diesel = [fill('a', { fuelType: 'diesel', number: '9' })];
    const others = [
      { fuelType: 'regular' },
      { fuelType: 'adblue' },
      { kind: 'other' },
      { vehicleId: 'car' },
    ] as const;
    for (const other of others) expect(pairs(diesel, [bill('c', { ...other, number: '9' })])).toEqual([]);
    expect(pairs([fill('a', { fuelType: 'premium' })], [bill('c', { fuelType: 'regular' })])).toHaveLength(1);
    expect(pairs([fill('a', { fuelType: 'adblue' })], [bill('c', { fuelType: 'adblue' })])).toHaveLength(1);
  });
});

describe('a charge with no vehicle', () => {
  const nobodys = (given = {}) => [bill('c', { vehicleId: null, hour: 5, ...given })];
  const cars = fill('b', { vehicleId: 'car' });

  it('matches on day and exact total where only one fill fits', () => {
    expect(pairs([fill('a')], nobodys())).toEqual(['a-c figures matched']);
    expect(pairs([fill('a'), cars], nobodys())).toEqual([]);
    expect(pairs([fill('a', { total: 50.01 })], nobodys())).toEqual([]);
    expect(pairs([fill('a', { hour: -1 })], nobodys())).toEqual([]);
  });

  it('matches on number, and takes no fill from its own vehicle’s charge', () => {
    expect(pairs([fill('a', { number: '9', hour: 100 }), cars], nobodys({ number: '9' }))).toEqual([
      'a-c number matched',
    ]);
    expect(pairs([fill('a'), cars], [...nobodys(), bill('d')])).toEqual([
      'a-d figures matched',
      'b-c figures matched',
    ]);
  });
});

describe('rule 3, nearness', () => {
  const smaller = { amount: 30, total: 38 };

  it('takes the nearest within 36 hours, or one with the same odometer', () => {
    expect(pairs([fill('a', { hour: 36.1 })], [bill('c', smaller)])).toEqual([]);
    const bills = [bill('c', { ...smaller, hour: 2 }), bill('d', { ...smaller, hour: 36, mileage: 900 })];
    expect(pairs([fill('a')], bills)).toEqual(['a-c near differs']);
    expect(pairs([fill('a', { mileage: 900 })], bills)).toEqual(['a-d near differs']);
  });

  it('never blames a cash fill for a card’s charge', () => {
    const cash = [fill('a', { paymentType: 'cash' })];
    expect(pairs(cash, [bill('c', smaller)])).toEqual([]);
    expect(pairs(cash, [bill('c', { ...smaller, byCard: false })])).toEqual(['a-c near differs']);
    expect(pairs(cash, [bill('c')])).toEqual(['a-c figures matched']);
  });
});

describe('what people decided', () => {
  it('comes before every rule', () => {
    expect(pairs([fill('a')], [bill('c'), bill('d', { linkedLogId: 'a', hour: 900, total: 9 })])).toEqual([
      'a-d link differs',
    ]);
    expect(pairs([fill('a')], [bill('c', { isSettled: true })])).toEqual([]);
  });

  it('keeps an unlinked charge from that log and from guesses, but not from a log that agrees', () => {
    const unlinked = [bill('c', { unlinkedLogIds: ['a'] })];
    expect(pairs([fill('a'), fill('b', { total: 9 })], unlinked)).toEqual([]);
    expect(pairs([fill('a'), fill('b', { hour: 40 })], unlinked)).toEqual(['b-c figures matched']);
  });

  it('holds an accepted difference only while its figures stand', () => {
    const logged = fill('a', { total: 60 });
    const accepted = [bill('c', { linkedLogId: 'a', acceptedFigures: figuresOf(logged, bill('c')) })];
    expect(pairs([logged], accepted)).toEqual(['a-c link settled']);
    expect(pairs([fill('a', { total: 90 })], accepted)).toEqual(['a-c link differs']);
  });
});

describe('coverage', () => {
  const days = (startDate: string, endDate: string) => ({
    startDate: `2024-${startDate}`,
    endDate: `2024-${endDate}`,
  });

  it('ends five days before the last, and joins consecutive statements', () => {
    expect(coveredDays([days('03-01', '03-05')])).toEqual([]);
    expect(coveredDays([days('04-02', '04-30'), days('03-01', '03-29'), days('03-10', '03-12')])).toEqual([
      days('03-01', '04-25'),
    ]);
    expect(coveredDays([days('03-01', '03-31'), days('05-01', '05-31')])).toEqual([
      days('03-01', '03-26'),
      days('05-01', '05-26'),
    ]);
  });

  it('makes only a card’s fill uncharged', () => {
    const covered = [days('03-01', '03-01')];
    const fills = [fill('a'), fill('a', { paymentType: 'cash' }), fill('a', { hour: 24 })];
    expect(fills.map((one) => fillBilling(one, undefined, covered))).toEqual(['uncharged', null, null]);
  });
});

it('keeps the last six digits of a card', () => {
  expect(['7083 0512 3456 7890', 'XXXX-4321', 'none'].map(cardDigits)).toEqual(['567890', '4321', '']);
});

it('corrects a receipt to its charge, with the same share of tax and a price that fits', () => {
  const log = { fuelAmount: 50_000, fuelCost: 2_000, totalExpense: 100_000, tax: 12_000 };
  const corrected = (fuelAmount: number | null, tax: number | null) =>
    billedReceipt({ fuelAmount, total: 80_000, tax }, log);
  expect(corrected(40_000, null)).toEqual({ fuelAmount: 40, fuelCost: 2, totalExpense: 80, tax: 9.6 });
  expect(corrected(null, 0)).toEqual({ fuelAmount: 50, fuelCost: 1.6, totalExpense: 80, tax: 0 });
});
