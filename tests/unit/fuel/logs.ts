import assert from 'node:assert';
import { DAY } from '@/domain/calendar';
import { runLedger } from '@/domain/fuel/ledger';
import type { FlagCode, LedgerLog, LedgerVehicle } from '@/domain/fuel/log';
import { logMeasuresOf } from '@/domain/fuel/measures';
import { sumsOfLog, totalSums } from '@/domain/fuel/sums';
import { toThousandths } from '@/domain/units';

export const START = Date.UTC(2026, 0, 1, 12);

export const VAN: LedgerVehicle = {
  distanceUnit: 'km',
  volumeUnit: 'l',
  fuelTankCapacity: 60_000,
  fuelType: 'regular',
  meter: 'distance',
  secondFuelType: null,
  secondTankCapacity: null,
  timeZone: 'UTC',
  workingDays: [],
  workStart: null,
  workEnd: null,
  disabledFlags: [],
};

/** One of each other kind. */
export const ASSETS = {
  truck: { ...VAN, fuelType: 'diesel' },
  excavator: { ...VAN, fuelType: 'diesel', meter: 'hours', fuelTankCapacity: 300_000 },
  electricVan: { ...VAN, fuelType: 'electric' },
  gasTaxi: { ...VAN, fuelType: 'cng' },
  biFuelCar: { ...VAN, secondFuelType: 'lpg', secondTankCapacity: 42_000 },
  plugIn: { ...VAN, secondFuelType: 'electric', secondTankCapacity: 12_000 },
  yardTank: { ...VAN, fuelType: 'diesel', meter: 'none', fuelTankCapacity: null },
} satisfies Record<string, LedgerVehicle>;

/** Quantities in a draft are in whole units. */
export type Draft = Partial<LedgerLog>;

const BLANK: Omit<LedgerLog, 'id' | 'occurredAt' | 'localDate'> = {
  kind: 'fill',
  mileage: null,
  fuelGaugeInitial: null,
  fuelGaugeFinal: null,
  fuelAmount: null,
  fuelCost: null,
  totalExpense: null,
  fuelType: null,
  fullTank: false,
  missedFill: false,
  receiptNumber: null,
  billHash: null,
  oldMeterEnd: null,
  newMeterStart: null,
  overrideReason: null,
  imported: false,
  voided: false,
  fuelLost: null,
  tax: null,
  assumedTaxRate: null,
  enteredAt: null,
  scrutiny: 'all',
};

export function full(mileage: number | null, fuelAmount: number, more: Draft = {}): Draft {
  const fuelCost = more.fuelCost ?? 2;
  const totalExpense = fuelAmount * fuelCost;
  return { mileage, fuelAmount, fuelCost, totalExpense, fuelType: 'regular', fullTank: true, ...more };
}

export function partial(
  mileage: number,
  fuelAmount: number,
  fuelGaugeFinal: number | null = null,
  more: Draft = {},
) {
  return full(mileage, fuelAmount, { fullTank: false, fuelGaugeFinal, ...more });
}

export function consumption(
  mileage: number,
  fuelGaugeInitial: number,
  fuelGaugeFinal: number,
  more: Draft = {},
): Draft {
  return { kind: 'consumption', mileage, fuelGaugeInitial, fuelGaugeFinal, ...more };
}

/** The log of day `index`, unless the draft has its own time. */
export function logOf({ occurredAt: ownTime, ...draft }: Draft, index = 0): LedgerLog {
  const occurredAt = ownTime ?? START + index * DAY;
  const scaled = Object.entries(draft).map(([name, value]) => [
    name,
    typeof value === 'number' ? toThousandths(value) : value,
  ]);
  return {
    ...BLANK,
    id: `log-${String(index).padStart(6, '0')}`,
    occurredAt,
    localDate: new Date(occurredAt).toISOString().slice(0, 10),
    ...Object.fromEntries(scaled),
  };
}

/** One log a day, with ids in the drafts' order. */
export function logsOf(drafts: Draft[]): LedgerLog[] {
  return drafts.map((draft, index) => logOf(draft, index));
}

/** Each draft as a log with its figures. */
export function rowsOf(drafts: Draft[], vehicle = VAN) {
  const logs = logsOf(drafts);
  const { figures } = runLedger(logs, vehicle);
  return logs.map((log) => ({ ...log, ...(figures.get(log.id) ?? assert.fail(`${log.id} has no figures`)) }));
}

export function sumsOf(drafts: Draft[], vehicle = VAN) {
  return totalSums(
    rowsOf(drafts, vehicle)
      .filter((row) => !row.voided)
      .map(sumsOfLog),
  );
}

export function overall(drafts: Draft[], vehicle = VAN) {
  return logMeasuresOf(sumsOf(drafts, vehicle));
}

/** Every flag of one code, with the position of its log. */
export function flagsOf(code: FlagCode, drafts: Draft[], vehicle = VAN) {
  return rowsOf(drafts, vehicle).flatMap(({ flags }, at) =>
    flags.filter((flag) => flag.code === code).map((flag) => ({ at, ...flag.params })),
  );
}
