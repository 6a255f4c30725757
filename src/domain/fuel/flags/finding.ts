import type { FuelHistory, Road } from '@/domain/fuel/history';
import type { Flag } from '@/domain/fuel/log';
import type { Stop } from '@/domain/fuel/stops';
import { fromThousandths } from '@/domain/units';

export interface Finding {
  stop: Stop;
  params: Flag['params'];
  /** The fuel in doubt, in thousandths. */
  fuelAtStake: number;
  /** Where it is money that is in doubt, and not fuel. */
  moneyAtStake?: number;
}

/** Whether the history just before some stops holds all that a rule looks back on to judge them. */
export type Reach<Over extends Road = FuelHistory> = (before: Over, later: readonly Stop[]) => boolean;

/** Thousandths as whole units, for a flag's message. */
export function exactly(thousandths: number): number {
  return fromThousandths(Math.round(thousandths));
}

/** The same to one decimal, for an estimate. */
export function roughly(thousandths: number): number {
  return Math.round(thousandths / 100) / 10 || 0;
}
