import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { FLAG_CODES, type Flag } from '@/domain/fuel/log';
import { flagSentence } from '@/features/fuel/flag-sentence';
import { createFormat } from '@/client/format';
import { en } from '@locales/en';

const t = await createInstance().init({
  lng: 'en',
  resources: { en: { translation: en } },
  interpolation: { escapeValue: false },
});
const format = createFormat('en', {
  distanceUnit: 'mi',
  volumeUnit: 'gal',
  currency: 'USD',
  timeZone: 'America/Lima',
});
const twin = { otherId: 'x', otherDate: '2024-03-01', amount: 12 };

const CASES: [Flag['code'], Flag['params'], RegExp][] = [
  ['overCapacity', { amount: 62, capacity: 50 }, /^62 gal into a 50 gal tank/],
  ['gaugeMismatch', { amount: 20, rise: 9.5, fills: 1 }, /receipt says 20 gal.* 9.5 gal/],
  ['gaugeMismatch', { amount: 130, rise: 100, fills: 7 }, /last 7 fills add up to 130 gal.* 100 gal/],
  ['gaugeDrop', { previousLevel: 90, level: 40, distance: 3, missing: 8 }, /90% to 40% over 3 mi.* 8 gal/],
  ['mileageOutOfSequence', { mileage: 18000, trusted: 1400 }, /18,000 mi.* 1,400 mi/],
  ['mileageJump', { distance: 1900, limit: 1500 }, /1,900 mi.* 1,500 mi/],
  ['missedFill', {}, /earlier fill went unlogged/],
  ['highConsumption', { fuel: 30, distance: 200, expected: 18 }, /30 gal for 200 mi.* 18 gal/],
  ['duplicate', { ...twin, match: 'bill' }, /receipt photo.* Mar 1, 2024/],
  ['duplicate', { ...twin, match: 'receipt' }, /receipt number.* Mar 1, 2024/],
  ['duplicate', { ...twin, match: 'amount' }, /fill of 12 gal/],
  ['wrongFuel', { fuelType: 'lpg', vehicleFuelType: 'diesel' }, /^LPG.* Diesel/],
  ['priceOutlier', { price: 4.053, usual: 2.7 }, /\$4.053\/gal.* \$2.70\/gal/],
  ['override', { reason: '<b>{{amount}} $t(review.title)' }, /“<b>\{\{amount\}\} \$t\(review.title\)”/],
];

test.each(CASES)('%s is explained with its numbers', (code, params, sentence) => {
  expect(flagSentence({ code, params }, t, format).replaceAll('\u00a0', ' ')).toMatch(sentence);
});

test('the cases cover every flag', () => {
  expect(new Set(CASES.map(([code]) => code))).toEqual(new Set(FLAG_CODES));
});
