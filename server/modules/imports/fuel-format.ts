import { FLAG_CODES } from '@/domain/fuel/log';
import { FUEL_LAYOUTS } from '@/domain/import/fuel-layouts';
import { FUEL_HEADERS, FULL_OR_PARTIAL, guessFuelType, guessPaymentType } from '@/domain/import/fuel-words';
import type { Target } from '@/domain/import/layout';
import { VOLUME_WORDS } from '@/domain/import/measures';
import { YES_OR_NO } from '@/domain/import/words';
import { fuelLogs } from '@/resources/fuel-logs';
import { fieldNamed } from '@/schema/fields';
import { declaredTargets, optionWords, sheetFormat, targetOf } from '@server/crud/import/sheet-format';

/** What other people's files have beside a log's own fields. */
const EXTRA_TARGETS: Target[] = [
  { name: 'plateNumber', kind: 'text', headers: [] },
  { name: 'timeOfDay', kind: 'time', headers: [] },
  { name: 'partialFill', kind: 'word', headers: [], words: YES_OR_NO },
  { name: 'volumeUnit', kind: 'word', headers: [], words: VOLUME_WORDS, skips: ['ea'], needsProof: true },
  { name: 'currency', kind: 'text', headers: [] },
];

/** Derived fields that are read back from our own exports. */
const CARRIED_FIELDS = ['fleetId', 'status', 'flags', 'distance'];

const AMENDMENTS: Record<string, Partial<Target>> = {
  kind: { required: false, needsProof: true },
  occurredAt: { required: true },
  fuelCost: { required: false },
  fullTank: { required: false, words: FULL_OR_PARTIAL },
  fuelType: { lenient: true, guess: guessFuelType },
  paymentType: { lenient: true, guess: guessPaymentType },
  // In anyone else's file, a distance may be the trip's or the odometer's.
  distance: { headers: [], lenient: true },
  status: { needsProof: true },
  flags: {
    kind: 'words',
    words: optionWords(fuelLogs, 'flags', FLAG_CODES),
    lenient: true,
    needsProof: true,
  },
};

export function commonHeaders(name: string): string[] {
  return FUEL_HEADERS[name]?.split(', ') ?? [];
}

function amended(target: Target): Target {
  const common = commonHeaders(target.name);
  // We label the volume `Amount`, but in a file that also has `Litres` that is the money, so the common headers go first.
  const headers =
    target.name === 'fuelAmount' ? [...common, ...target.headers] : [...target.headers, ...common];
  return { ...target, headers, ...AMENDMENTS[target.name] };
}

const carried = CARRIED_FIELDS.map((name) => targetOf(fuelLogs, [name, fieldNamed(fuelLogs, name)]));

export const fuelFormat = sheetFormat(
  fuelLogs,
  [...declaredTargets(fuelLogs), ...EXTRA_TARGETS, ...carried].map(amended),
  FUEL_LAYOUTS,
);
