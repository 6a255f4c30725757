import type { Units } from '@/domain/units';
import type { FuelType } from './fuel-types';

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
] as const;
export type FlagCode = (typeof FLAG_CODES)[number];

export const LOG_STATUSES = ['ok', 'flagged', 'accepted', 'void'] as const;
export type LogStatus = (typeof LOG_STATUSES)[number];

export const LOG_KINDS = ['fill', 'consumption'] as const;
export type LogKind = (typeof LOG_KINDS)[number];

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
}

export interface LedgerVehicle extends Units {
  fuelTankCapacity: number | null;
  fuelType: FuelType | null;
}
