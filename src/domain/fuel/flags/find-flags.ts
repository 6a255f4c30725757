import type { FuelHistory, History, Road } from '@/domain/fuel/history';
import { FLAG_CODES, type Flag, type FlagCode } from '@/domain/fuel/log';
import { missedFill, override } from './declared';
import { duplicate } from './duplicate';
import type { Finding } from './finding';
import { gaugeDrop } from './gauge-drop';
import { gaugeMismatch } from './gauge-mismatch';
import { highConsumption } from './high-consumption';
import { mileageJump, mileageOutOfSequence } from './mileage';
import { overCapacity } from './over-capacity';
import { photoMismatch } from './photo-mismatch';
import { priceOutlier } from './price-outlier';
import { lateEntry, outsideHours, totalMismatch } from './receipt-and-time';
import { wrongFuel } from './wrong-fuel';

/** Finds at most one thing about each log. */
type Rule<Over extends Road = History> = (history: Over) => Iterable<Finding>;

function forEachFuel(rule: Rule<FuelHistory>): Rule {
  return ({ fuels }) => fuels.flatMap((fuel) => [...rule(fuel)]);
}

/** `null` for those of `billing.ts`. */
const RULES: Record<FlagCode, Rule | null> = {
  overCapacity: forEachFuel(overCapacity),
  gaugeMismatch: forEachFuel(gaugeMismatch),
  gaugeDrop: forEachFuel(gaugeDrop),
  mileageOutOfSequence,
  mileageJump,
  missedFill,
  highConsumption: forEachFuel(highConsumption),
  duplicate,
  wrongFuel,
  priceOutlier,
  override,
  totalMismatch,
  lateEntry,
  outsideHours,
  photoMismatch,
  billedDiffers: null,
  notBilled: null,
};

interface Flagged {
  flags: Flag[];
  fuelAtStake: number;
  /** Of the flags that are about money rather than fuel. */
  moneyAtStake: number;
}

/** By the log's id. */
export function findFlags(history: History): Map<string, Flagged> {
  const flagged = new Map<string, Flagged>();
  for (const code of FLAG_CODES) {
    if (history.vehicle.disabledFlags.includes(code)) continue;
    for (const { stop, params, fuelAtStake, moneyAtStake = 0 } of RULES[code]?.(history) ?? []) {
      const before = flagged.get(stop.log.id) ?? { flags: [], fuelAtStake: 0, moneyAtStake: 0 };
      flagged.set(stop.log.id, {
        flags: [...before.flags, { code, params }],
        fuelAtStake: Math.max(before.fuelAtStake, Math.round(fuelAtStake)),
        moneyAtStake: Math.max(before.moneyAtStake, moneyAtStake),
      });
    }
  }
  return flagged;
}
