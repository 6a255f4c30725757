import { FLAG_CODES, type Flag, type FlagCode } from '@/domain/fuel/log';
import type { Stop } from '@/domain/fuel/stops';
import { missedFill, override } from './declared';
import { duplicate } from './duplicate';
import type { FlagRule, History } from './finding';
import { gaugeDrop } from './gauge-drop';
import { gaugeMismatch } from './gauge-mismatch';
import { highConsumption } from './high-consumption';
import { mileageJump, mileageOutOfSequence } from './mileage';
import { overCapacity } from './over-capacity';
import { priceOutlier } from './price-outlier';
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
