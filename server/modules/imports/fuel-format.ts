import { FLAG_CODES } from '@/domain/fuel/log';
import { concealCards } from '@/domain/import/card-secrets';
import { FUEL_LAYOUTS } from '@/domain/import/fuel-layouts';
import {
  FUEL_COLUMNS,
  FULL_OR_PARTIAL,
  guessLevel,
  guessMeter,
  guessPaymentType,
  MISSED_OR_NOT,
  PARTIAL_OR_FULL,
} from '@/domain/import/fuel-words';
import type { Target, Wording } from '@/domain/import/layout';
import { VOLUME_WORDS } from '@/domain/import/measures';
import { guessFuelType, isAnyFuel, isNotFuel } from '@/domain/import/products';
import { SLOTS } from '@/domain/import/receipt-evidence';
import { weighFuelColumns } from '@/domain/import/weigh-fuel';
import { vocabulary, wordKey } from '@/domain/import/words';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { fieldNamed } from '@/schema/fields';
import { declaredTargets, optionWords, sheetFormat, targetOf } from '@server/crud/import/sheet-format';

/** The meaning of a product's name that says only that it is fuel, or only that it is not. */
export const ANY_PRODUCT = 'any';

/** The fields that each product of a row has for itself. */
export const PRODUCT_FIELDS = ['fuelType', 'fuelAmount', 'fuelCost', 'totalExpense', 'fullTank'];

const BY_THE_PIECE = vocabulary([[true, 'ea, each, pc, pcs, pz, pza, stk, 次, 件, 个']]);

const PRODUCT: Partial<Target> = {
  lenient: true,
  guess: (key, text) =>
    guessFuelType(key, text) ?? (isAnyFuel(text) || isNotFuel(text) ? ANY_PRODUCT : undefined),
  isOtherPurchase: isNotFuel,
};

/** What the meter of a row's vehicle counts, as the log of a mixed fleet may say. */
export const METER_TARGET: Target = {
  ...targetOf(vehicles, ['meter', fieldNamed(vehicles, 'meter')]),
  required: false,
  guess: guessMeter,
  needsProof: true,
  rare: true,
};

/** What other people's files have beside a log's own fields. */
const EXTRA_TARGETS: Target[] = [
  { name: 'plateNumber', kind: 'text', headers: [], shape: /^(?=.*\d).{3,16}$/, isOneLine: true },
  { name: 'timeOfDay', kind: 'time', headers: [] },
  { name: 'month', kind: 'text', headers: [], rare: true },
  { name: 'year', kind: 'text', headers: [], rare: true },
  { name: 'hourMeter', kind: 'number', headers: [] },
  { name: 'partialFill', kind: 'word', headers: [], words: PARTIAL_OR_FULL },
  {
    name: 'volumeUnit',
    kind: 'word',
    headers: targetOf(fuelLogs, ['unit', fieldNamed(fuelLogs, 'unit')]).headers,
    words: VOLUME_WORDS,
    isOtherPurchase: (text) => BY_THE_PIECE.has(wordKey(text)),
    needsProof: true,
  },
  { name: 'currency', kind: 'text', headers: [] },
  { name: 'subtotal', kind: 'number', measure: 'money', headers: [] },
  { name: 'taxRate', kind: 'number', headers: [] },
  { name: 'category', kind: 'word', headers: [], ...PRODUCT, needsProof: true, rare: true },
  {
    name: 'tankNumber',
    kind: 'word',
    headers: ['tank number', 'tank'],
    words: vocabulary([
      [1, '0, 1, main, primary, principal'],
      [2, '2, second, secondary, secundario, secondo'],
    ]),
    needsProof: true,
    lenient: true,
    rare: true,
  },
  METER_TARGET,
];

/** Derived fields that are read back from our own exports. */
const CARRIED_FIELDS = ['fleetId', 'status', 'flags', 'distance', 'hours', 'fuelLost'];

const AMENDMENTS: Record<string, Partial<Target>> = {
  vehicleId: { isOneLine: true },
  kind: { required: false, needsProof: true },
  occurredAt: { required: true },
  fuelGaugeInitial: { guess: guessLevel },
  fuelGaugeFinal: { guess: guessLevel },
  fuelCost: { required: false },
  fullTank: { required: false, words: FULL_OR_PARTIAL },
  missedFill: { words: MISSED_OR_NOT },
  fuelType: PRODUCT,
  paymentType: { lenient: true, guess: guessPaymentType },
  responsibleId: { shape: /\p{L}/u },
  station: { shape: /\p{L}/u },
  // In anyone else's file, a distance may be the trip's or the odometer's.
  distance: { headers: [], lenient: true },
  hours: { headers: [], lenient: true, rare: true },
  fuelLost: { headers: [], rare: true },
  status: { needsProof: true },
  flags: {
    kind: 'words',
    words: optionWords(fuelLogs, 'flags', FLAG_CODES),
    lenient: true,
    needsProof: true,
  },
};

/** Adds what people call a column to our own names for it. */
export function worded(target: Target, wording: Partial<Wording> | undefined): Target {
  return { ...target, ...wording, headers: [...(wording?.headers ?? []), ...target.headers] };
}

const carried = CARRIED_FIELDS.map((name) => targetOf(fuelLogs, [name, fieldNamed(fuelLogs, name)]));

const targets = [...declaredTargets(fuelLogs), ...EXTRA_TARGETS, ...carried].map((target) => ({
  ...worded(target, (FUEL_COLUMNS as Record<string, Wording>)[target.name]),
  ...AMENDMENTS[target.name],
}));

/** A second and a third product in one row. No header names these: `weighProducts` and layouts find them. */
const laterProducts = SLOTS.slice(1).flatMap((slot) =>
  targets
    .filter(({ name }) => PRODUCT_FIELDS.includes(name))
    .map(({ name, kind, measure, words, guess, lenient }): Target => {
      const rare = slot !== '2' || name === 'fullTank';
      return {
        name: name + slot,
        headers: [],
        productFrom: `fuelType${slot}`,
        rare,
        kind,
        measure,
        words,
        guess,
        lenient,
      };
    }),
);

export const fuelFormat = {
  ...sheetFormat(fuelLogs, [...targets, ...laterProducts], FUEL_LAYOUTS),
  weigh: weighFuelColumns,
  conceal: concealCards,
};
