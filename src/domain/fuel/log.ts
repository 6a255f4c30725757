import type { Units } from '@/domain/units';
import type { FuelType } from './fuel-types';
import type { WorkingHours } from './working-hours';

export const FLAG_CODES = [
  'overCapacity',
  'gaugeMismatch',
  'gaugeDrop',
  'mileageOutOfSequence',
  'mileageJump',
  'missedFill',
  'highConsumption',
  'duplicate',
  'wrongFuel',
  'priceOutlier',
  'override',
  'totalMismatch',
  'lateEntry',
  'outsideHours',
  'photoMismatch',
  'billedDiffers',
  'notBilled',
] as const;
export type FlagCode = (typeof FLAG_CODES)[number];

export const LOG_STATUSES = ['ok', 'flagged', 'accepted', 'void', 'loss'] as const;
export type LogStatus = (typeof LOG_STATUSES)[number];

export const LOG_KINDS = ['fill', 'consumption'] as const;
export type LogKind = (typeof LOG_KINDS)[number];

export const METERS = ['distance', 'hours', 'none'] as const;
export type Meter = (typeof METERS)[number];

/** What the statements say of a log. */
export const BILLINGS = ['matched', 'differs', 'uncharged'] as const;
export type Billing = (typeof BILLINGS)[number];

/** 100%, in the thousandths that gauges are kept in. */
export const FULL_GAUGE = 100_000;

export interface Flag {
  code: FlagCode;
  /** The numbers that explain it, in whole units. */
  params: Record<string, number | string>;
}

/** What was entered. Quantities are integers in thousandths of the business's units. */
export interface LedgerLog {
  id: string;
  kind: LogKind;
  /** Epoch milliseconds. */
  occurredAt: number;
  localDate: string;
  mileage: number | null;
  fuelGaugeInitial: number | null;
  fuelGaugeFinal: number | null;
  fuelAmount: number | null;
  /** The unit price, with tax. */
  fuelCost: number | null;
  totalExpense: number | null;
  fuelType: FuelType | null;
  fullTank: boolean;
  missedFill: boolean;
  receiptNumber: string | null;
  /** Equal for two logs with the same bill photo. */
  billHash: string | null;
  oldMeterEnd: number | null;
  newMeterStart: number | null;
  /** The reading before it, where it came from an export that gave its distance. Below 0 if a meter was changed. */
  mileageBefore?: number | null;
  overrideReason: string | null;
  imported: boolean;
  /** A void log counts for nothing but its meter change. */
  voided: boolean;
  /** The fuel that a reviewer has confirmed as lost. */
  fuelLost: number | null;
  tax: number | null;
  /** In thousandths of a percent: the business's rate when a log came without its tax. */
  assumedTaxRate: number | null;
  /** When an operator saved it. Null for anyone else's log, and where that is not known. */
  enteredAt: number | null;
  /**
   * Which of the flags in `flags/receipt-and-time.ts` it can get. A log that release 1.0.0 stored has null, so that an
   * upgrade flags nothing, and `receipt` once the figures of its receipt have been corrected.
   */
  scrutiny: 'all' | 'receipt' | null;
  /** What the server has read from its photos, as JSON: see `flags/photo-mismatch.ts`. */
  panelReading?: string | null;
  receiptReading?: string | null;
}

/** What the ledger needs to know of the business. */
export interface LedgerSettings extends Units, WorkingHours {
  disabledFlags: readonly string[];
}

export interface LedgerVehicle extends LedgerSettings {
  meter: Meter;
  fuelType: FuelType | null;
  /** In the unit of its fuel, as the second is. */
  fuelTankCapacity: number | null;
  secondFuelType: FuelType | null;
  secondTankCapacity: number | null;
}

export function ledgerSettings(business: LedgerSettings): LedgerSettings {
  const { distanceUnit, volumeUnit, timeZone, workingDays, workStart, workEnd, disabledFlags } = business;
  return { distanceUnit, volumeUnit, timeZone, workingDays, workStart, workEnd, disabledFlags };
}
