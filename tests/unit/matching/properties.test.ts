import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chargeState, matchCharges, type Match } from '@/domain/matching/match';
import { comparePurchases, pairBest } from '@/domain/matching/pair';
import { BILL_PARTS, explainBill } from '@/domain/matching/reconciliation';
import { byFigures, byNearness, FIGURES_REACH, wholeDay, type Purchase } from '@/domain/matching/rules';
import { toThousandths } from '@/domain/units';
import { bill, fill } from './purchases';

const RUNS = { seed: 18, numRuns: 300 };
const MOST = 25;

// Few values, so that ties and rivals are the rule.
const said = {
  hour: fc.integer({ min: 0, max: 30 }).map((step) => step * 8),
  amount: fc.constantFrom(40, 40.1, 40.5, 30),
  total: fc.constantFrom(50, 50.37, 50.8, 38.015),
  number: fc.constantFrom(null, null, null, '107', '001-002-000000107', '108'),
  mileage: fc.constantFrom(null, 1000, 1400),
  fuelType: fc.constantFrom(null, 'diesel', 'diesel', 'regular'),
};
const logId = fc.integer({ min: 0, max: MOST }).map((index) => `log ${index}`);
const rarely = <Value>(value: fc.Arbitrary<Value>, usual: Value) =>
  fc.oneof({ arbitrary: value, weight: 1 }, { arbitrary: fc.constant(usual), weight: 7 });

const fills = fc
  .array(
    fc.record({
      ...said,
      vehicleId: fc.constantFrom('van', 'car'),
      paymentType: fc.constantFrom('card', 'cash'),
    }),
    {
      maxLength: MOST,
      size: 'max',
    },
  )
  .map((all) => all.map((given, index) => fill(`log ${index}`, given)));

const bills = fc
  .array(
    fc.record({
      ...said,
      vehicleId: fc.constantFrom('van', 'car', null),
      kind: fc.constantFrom('fuel', 'fuel', 'fuel', 'fuel', 'other', 'refund', 'fee'),
      dateOnly: fc.boolean(),
      isSettled: rarely(fc.constant<boolean>(true), false),
      linkedLogId: rarely<string | null>(logId, null),
      unlinkedLogIds: rarely(fc.array(logId, { maxLength: 3 }), []),
    }),
    { maxLength: MOST, size: 'max' },
  )
  .map((all) =>
    all.map(({ dateOnly, ...given }, index) => {
      const made = bill(`charge ${index}`, given);
      return dateOnly ? { ...made, ...wholeDay(made.localDate, 'UTC') } : made;
    }),
  );

const described = (matches: Match[]) =>
  matches.map((one) => [one.fill.id, one.bill.id, one.rule, one.state].join()).sort();

it('pairs one to one, and only fuel that wants a log', () => {
  const property = fc.property(fills, bills, (logged, billed) => {
    const matches = matchCharges(logged, billed);
    expect(new Set(matches.flatMap((one) => [one.fill, one.bill])).size).toBe(2 * matches.length);
    for (const one of matches) {
      expect(one.bill).toMatchObject({ kind: 'fuel', isSettled: false });
      if (one.rule === 'link') continue;
      expect(one.bill.vehicleId ?? one.fill.vehicleId).toBe(one.fill.vehicleId);
      expect(one.bill.unlinkedLogIds).not.toContain(one.fill.id);
    }
  });
  fc.assert(property, RUNS);
});

it('gives the same in any order of arrival', () => {
  const shuffled = <Item>(items: fc.Arbitrary<Item[]>) =>
    items.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  const property = fc.property(shuffled(fills), shuffled(bills), ([logged, logs], [billed, charges]) => {
    expect(described(matchCharges(logs, charges))).toEqual(described(matchCharges(logged, billed)));
  });
  fc.assert(property, RUNS);
});

it('finds the pairs that sorting every possible pair would', () => {
  const property = fc.property(
    fills,
    bills,
    fc.constantFrom(byFigures, byNearness),
    (logged, billed, fit) => {
      const possible = logged
        .flatMap((log) => billed.map((charge) => ({ log, charge, cost: fit(log, charge) ?? Infinity })))
        .filter(({ cost }) => cost < Infinity)
        .sort(
          (a, b) => a.cost - b.cost || comparePurchases(a.log, b.log) || comparePurchases(a.charge, b.charge),
        );
      const taken = new Set<Purchase>();
      const plain = possible.filter(
        ({ log, charge }) => !taken.has(log) && !taken.has(charge) && taken.add(log).add(charge),
      );
      expect(
        pairBest(logged, billed, FIGURES_REACH, fit)
          .map(([log, charge]) => log.id + charge.id)
          .sort(),
      ).toEqual(plain.map(({ log, charge }) => log.id + charge.id).sort());
    },
  );
  fc.assert(property, RUNS);
});

it('has parts that add up to the bill', () => {
  const discounts = fc.array(fc.integer({ min: -3000, max: 9000 }), { minLength: MOST, maxLength: MOST });
  const property = fc.property(fills, bills, discounts, (logged, billed, off) => {
    const matches = new Map(matchCharges(logged, billed).map((match) => [match.bill, match]));
    const charges = billed.map((charge, index) => {
      const total = charge.kind === 'refund' ? -charge.total : charge.total;
      const state = chargeState(charge, matches.get(charge));
      return { kind: charge.kind, state, count: 1, total, billed: total - off[index], difference: 0 };
    });
    const report = explainBill(charges, { count: 0, total: 0 });
    const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);
    const parts = BILL_PARTS.map((part) => report[part]);
    expect(sum([...parts.map(({ total }) => total), report.adjustments].map(toThousandths))).toBe(
      sum(charges.map((charge) => charge.billed)),
    );
    expect(toThousandths(report.billed)).toBe(sum(charges.map((charge) => charge.billed)));
    expect(sum(parts.map(({ count }) => count))).toBe(billed.length);
  });
  fc.assert(property, RUNS);
});

it('looks at only a few others for each purchase, however long the history', () => {
  const history = Array.from({ length: 20_000 }, (_, index) => ({ hour: index * 12 }));
  let looks = 0;
  const paired = pairBest(
    history.map((given, index) => fill(`log ${index}`, given)),
    history.map((given, index) => bill(`charge ${index}`, given)),
    FIGURES_REACH,
    (log, charge) => (looks++, byFigures(log, charge)),
  );
  expect(paired).toHaveLength(history.length);
  expect(looks).toBeLessThan(30 * history.length);
});
