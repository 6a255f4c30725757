import type { Period } from '@/domain/calendar';
import { logMeasuresOf, type LogMeasures } from './measures';
import { rank, type Contender } from './rankings';
import { measuresFor } from './shown-measures';
import { sum } from './statistics';
import { totalSums, type LogSums } from './sums';

/** Long enough to hold several tankfuls, and short enough to show a change. */
export const RECENT_DAYS = 90;

/** Tankfuls differ by about this much with nothing wrong. */
const STEADY_SHARE = 0.03;

type Rate = 'economy' | 'energyEconomy' | 'massEconomy' | 'volumePerHour';

export interface Trend {
  measure: Rate;
  direction: 'better' | 'steady' | 'worse';
  /** By what share the fuel that it needs for the same work has risen, or fallen if below zero. */
  change: number;
}

/** Whether a vehicle needs more fuel than before. Either period must have enough tankfuls to be ranked. */
export function trendOf(recent: LogSums, before: LogSums, measures: LogMeasures): Trend | null {
  const measure = measuresFor(measures, 'economy')[0] as Rate;
  const [now, then] = [recent, before].map(
    (sums) => rank([{ id: '', label: '', sums }], measure, 'highest')[0]?.value,
  );
  if (!now || !then) return null;
  const change = (measure === 'volumePerHour' ? now / then : then / now) - 1;
  const direction = Math.abs(change) < STEADY_SHARE ? 'steady' : change > 0 ? 'worse' : 'better';
  return { measure, direction, change };
}

export interface VehicleSummary {
  /** This month and the eleven before it. */
  year: Period & { cost: number; upkeep: number | null };
  /** Those of the year that have a fill. */
  monthly: { month: string; cost: number }[];
  /** The last `RECENT_DAYS`, and as many before them. */
  recent: Period & LogMeasures;
  before: Period & LogMeasures;
  trend: Trend | null;
}

/** Those of a log that is flagged, or was and has been accepted, or is a confirmed loss. */
export const FLAGGED_STATUSES = ['flagged', 'accepted', 'loss'] as const;

/** Several people's figures are those of all their logs together. */
export interface Conduct extends LogMeasures {
  people: number;
  flaggedLogs: number;
}

export interface PersonSummary {
  period: Period;
  own: Conduct;
  others: Conduct;
  /** By efficiency, from 1. `null` with too few tankfuls. */
  place: number | null;
  /** That of everyone who has a place, the highest first. */
  efficiencies: number[];
}

export function conductOf(people: readonly Contender[], flagged: ReadonlyMap<string, number>): Conduct {
  return {
    ...logMeasuresOf(totalSums(people.map(({ sums }) => sums))),
    people: people.length,
    flaggedLogs: sum(people.map(({ id }) => flagged.get(id) ?? 0)),
  };
}
