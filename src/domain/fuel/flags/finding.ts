import type { Rate } from '@/domain/fuel/expected-fuel';
import type { Flag, LedgerVehicle } from '@/domain/fuel/log';
import type { Stop } from '@/domain/fuel/stops';
import type { Stretch } from '@/domain/fuel/stretches';
import { fromThousandths } from '@/domain/units';

/** What the ledger has worked out by the time it looks for flags, each list in order. */
export interface History {
  vehicle: LedgerVehicle;
  stops: readonly Stop[];
  stretches: readonly Stretch[];
  tanks: readonly Stretch[];
  rates: ReadonlyMap<Stop, Rate>;
}

export interface Finding {
  stop: Stop;
  params: Flag['params'];
  /** The fuel in doubt, in thousandths. */
  fuelAtStake: number;
}

/** Finds at most one thing about each log. */
export type FlagRule = (history: History) => Iterable<Finding>;

/** Whether the history just before some stops holds all that a rule looks back on to judge them. */
export type Reach = (before: History, later: readonly Stop[]) => boolean;

/** Thousandths as whole units, for a flag's message. */
export function exactly(thousandths: number): number {
  return fromThousandths(Math.round(thousandths));
}

/** The same to one decimal, for an estimate. */
export function roughly(thousandths: number): number {
  return Math.round(thousandths / 100) / 10 || 0;
}
