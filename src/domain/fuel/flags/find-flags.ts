import { fillsRateWindow } from '@/domain/fuel/expected-fuel';
import { FLAG_CODES, type Flag, type FlagCode } from '@/domain/fuel/log';
import type { Stop } from '@/domain/fuel/stops';
import { missedFill, override } from './declared';
import { duplicate, duplicateReach } from './duplicate';
import type { FlagRule, History, Reach } from './finding';
import { gaugeDrop } from './gauge-drop';
import { gaugeMismatch, gaugeMismatchReach } from './gauge-mismatch';
import { highConsumption, highConsumptionReach } from './high-consumption';
import { mileageJump, mileageOutOfSequence } from './mileage';
import { overCapacity } from './over-capacity';
import { priceOutlier, priceReach } from './price-outlier';
import { wrongFuel } from './wrong-fuel';

const RULES: Record<FlagCode, FlagRule> = {
  overCapacity,
  gaugeMismatch,
  gaugeDrop,
  mileageOutOfSequence,
  mileageJump,
  missedFill,
  highConsumption,
  duplicate,
  wrongFuel,
  priceOutlier,
  override,
};

/** For each flag that needs more history than the vehicle's rate does, the test of whether there is enough. */
const REACHES: readonly Reach[] = [gaugeMismatchReach, highConsumptionReach, duplicateReach, priceReach];

/** Whether the history just before some stops gives them the figures and flags that the whole would. */
export const hasEnoughHistory: Reach = (before, later) =>
  fillsRateWindow(before.stretches) && REACHES.every((reaches) => reaches(before, later));

interface Flagged {
  flags: Flag[];
  fuelAtStake: number;
}

export function findFlags(history: History): Map<Stop, Flagged> {
  const flagged = new Map<Stop, Flagged>();
  for (const code of FLAG_CODES) {
    for (const { stop, params, fuelAtStake } of RULES[code](history)) {
      const before = flagged.get(stop) ?? { flags: [], fuelAtStake: 0 };
      flagged.set(stop, {
        flags: [...before.flags, { code, params }],
        fuelAtStake: Math.max(before.fuelAtStake, Math.round(fuelAtStake)),
      });
    }
  }
  return flagged;
}
