import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPayment, quoteChange } from '@/domain/billing/changes';
import { periodEnd } from '@/domain/billing/periods';
import { priceOf, type Choice } from '@/domain/billing/prices';
import { nextBillingDate, openEnded, standingOn, type Standing } from '@/domain/billing/standing';
import { unusedValue } from '@/domain/billing/terms';
import { addDays } from '@/domain/calendar';
import { BILLING_PERIODS, PLAN_NAMES } from '@/domain/plans';

const PRICES = { free: 0, plus: 9, pro: 19, enterprise: 49 };
const FREE = openEnded({ plan: 'free', period: 'monthly' });

function quote(
  standing: Standing,
  today: string,
  plan: Choice['plan'],
  period: Choice['period'] = 'monthly',
) {
  return quoteChange(standing, { plan, period }, priceOf({ plan, period }, PRICES), today);
}

test.each([
  ['2027-01-31', 'monthly', undefined, '2027-02-28'],
  ['2028-01-30', 'monthly', undefined, '2028-02-29'],
  ['2027-02-28', 'monthly', 31, '2027-03-31'],
  ['2027-02-28', 'monthly', undefined, '2027-03-28'],
  ['2027-12-31', 'monthly', undefined, '2028-01-31'],
  ['2028-02-29', 'annual', undefined, '2029-02-28'],
  ['2031-02-28', 'annual', 29, '2032-02-29'],
] as const)('a period from %s, %s, billed on day %s, ends on %s', (start, period, day, end) => {
  expect(periodEnd(start, period, day)).toBe(end);
});

test('a price is whole cents, and a year costs ten months', () => {
  expect(priceOf({ plan: 'plus', period: 'annual' }, { ...PRICES, plus: 19.99 })).toBe(19_990);
});

test('a longer period is an upgrade, and a shorter one waits', () => {
  const annual = quote(quote(FREE, '2028-02-01', 'plus').result, '2028-02-29', 'plus', 'annual');
  expect(annual).toMatchObject({ kind: 'upgrade', credit: 31, amount: 8969 });
  expect(quote(annual.result, '2028-03-01', 'plus')).toMatchObject({
    kind: 'downgrade',
    appliesOn: '2029-02-28',
  });
});

test('an unpaid downgrade ends inactive on the lower plan', () => {
  const { result } = quote(quote(FREE, '2027-04-01', 'pro').result, '2027-04-02', 'plus');
  expect(standingOn(result, '2027-05-01')).toMatchObject({ plan: 'plus', state: 'inactive' });
});

test('an upgrade paid after midnight keeps the credit that was quoted', () => {
  const { result } = quote(FREE, '2027-04-01', 'plus');
  const [, term] = applyPayment(result, quote(result, '2027-04-11', 'plus', 'annual'), '2027-04-12');
  expect(term).toMatchObject({ startsOn: '2027-04-12', endsOn: '2028-04-12', value: 9000 });
});

test('an upgrade paid twice is credited once', () => {
  const { result } = quote(FREE, '2027-05-01', 'plus');
  const upgrade = quote(result, '2027-05-01', 'pro');
  const [twice] = applyPayment(upgrade.result, upgrade, '2027-05-01');
  // The second 10 dollars buy 16 days of a 30-day month at 19.
  expect(nextBillingDate(twice)).toBe('2027-06-17');
});

test('no sequence of changes makes or loses money, or leaves a gap', () => {
  const step = fc.tuple(fc.nat(60), fc.constantFrom(...PLAN_NAMES), fc.constantFrom(...BILLING_PERIODS));
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    let [standing, today] = [FREE, '2027-12-29'];
    for (const [wait, plan, period] of steps) {
      today = addDays(today, wait);
      const before = standingOn(standing, today);
      const { amount, result } = quote(before, today, plan, period);
      expect(unusedValue(result.terms, today)).toBe(unusedValue(before.terms, today) + amount);
      expect(result.terms.slice(1).map((term) => term.startsOn)).toEqual(
        result.terms.slice(0, -1).map((term) => term.endsOn),
      );
      standing = result;
    }
  });
  fc.assert(property, { seed: 8 });
});
