import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { FLAG_CODES, type Flag } from '@/domain/fuel/log';
import { flagSentence } from '@/features/fuel/flag-sentence';
import { createFormat } from '@/schema/format';
import { inOwnWords, ownWordsOf } from '@/client/own-words';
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
  ['wrongFuel', { fuelType: 'diesel', vehicleFuelType: 'lpg', secondFuelType: 'regular' }, /LPG and Regular/],
  [
    'totalMismatch',
    { amount: 31.62, price: 2.8, expectedTotal: 88.54, total: 190 },
    /^31.62 gal at \$2.80\/gal.*\$88.54.*\$190.00/,
  ],
  [
    'photoMismatch',
    { amount: 20, photoAmount: 12.5, total: 50, photoTotal: 31 },
    /is 20 gal.* 12.5 gal\. .*\$50.00.* \$31.00/,
  ],
  ['photoMismatch', { mileage: 1000, photoMileage: 500, panelUnit: 'km' }, /is 1,609.3 km.* 804.7 km\.$/],
  ['lateEntry', { days: 9 }, /9 days after/],
  ['outsideHours', { day: 'sun', time: '02:10' }, /^Sunday at 02:10/],
  ['outsideHours', { day: 'sun' }, /^Sunday is not a working day/],
  [
    'billedDiffers',
    { amount: 12, total: 30, billedAmount: 10, billedTotal: 25 },
    /12 gal for \$30.00.* 10 gal for \$25.00/,
  ],
  ['billedDiffers', { amount: 12, total: 30, billedTotal: 25 }, /says \$30.00.* \$25.00/],
  ['billedDiffers', { amount: 12, total: 30, billedAmount: 10 }, /says 12 gal.* 10 gal/],
  ['notBilled', { total: 30 }, /\$30.00 was paid by card/],
  ['override', { reason: '<b>{{amount}} $t(review.title)' }, /“<b>\{\{amount\}\} \$t\(review.title\)”/],
];

test.each(CASES)('%s is explained with its numbers', (code, params, sentence) => {
  expect(flagSentence({ code, params }, t, format).replaceAll('\u00a0', ' ')).toMatch(sentence);
});

test.each<[object, Flag['code'], Flag['params'], string]>([
  [{ unit: 'kWh' }, 'overCapacity', { amount: 90, capacity: 60 }, '90 kWh into a 60 kWh battery.'],
  [
    { fuelType: 'cng' },
    'priceOutlier',
    { price: 2, usual: 1 },
    'It cost $2.00/kg, where the usual price is $1.00/kg.',
  ],
  [
    { meter: 'hours' },
    'highConsumption',
    { fuel: 30, distance: 5, expected: 18 },
    '30 gal in 5 h, where this machine would usually take 18 gal.',
  ],
])('a flag on %o is in its own words and units', (log, code, params, sentence) => {
  const written = flagSentence({ code, params }, inOwnWords(t, ownWordsOf(log)), format.of(log));
  expect(written.replaceAll('\u00a0', ' ')).toBe(sentence);
});

test('the cases cover every flag', () => {
  expect(new Set(CASES.map(([code]) => code))).toEqual(new Set(FLAG_CODES));
});
