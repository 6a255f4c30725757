import type { Dashboard, Purchases } from '@/domain/fuel/dashboard';
import type { FuelType } from '@/domain/fuel/fuel-types';
import { sum } from '@/domain/fuel/statistics';
import { fromThousandths } from '@/domain/units';
import type { RowQuery } from '@server/crud/rows';
import { sumLogsBy, type Group } from './log-sums';

const NAMES = ['cost', 'fuelBought', 'refills'] as const;

type Bought<Key = string> = Group<Key, (typeof NAMES)[number]>;

function purchasesOf(groups: Bought<unknown>[]): Purchases {
  const total = (name: keyof Purchases): number => sum(groups.map(({ sums }) => sums[name]));
  return {
    cost: fromThousandths(total('cost')),
    fuelBought: fromThousandths(total('fuelBought')),
    refills: total('refills'),
  };
}

function fillsBy<Key>(logs: RowQuery, column: string): Promise<Bought<Key>[]> {
  return sumLogsBy(logs.where('kind', '=', 'fill'), column, NAMES);
}

/** The days that have a fill, in order. */
export async function purchasesByDay(logs: RowQuery): Promise<Bought[]> {
  return (await fillsBy<string>(logs, 'localDate')).sort((one, other) => (one.key < other.key ? -1 : 1));
}

export function asDays(days: Bought[]): Dashboard['daily'] {
  return days.map((day) => ({ date: day.key, ...purchasesOf([day]) }));
}

export function asMonths(days: Bought[]): Dashboard['monthly'] {
  const months = new Set(days.map(({ key }) => key.slice(0, 'YYYY-MM'.length)));
  return [...months].map((month) => ({
    month,
    ...purchasesOf(days.filter(({ key }) => key.startsWith(month))),
  }));
}

export async function purchasesByFuelType(logs: RowQuery): Promise<Dashboard['byFuelType']> {
  return (await fillsBy<FuelType | null>(logs, 'fuelType'))
    .map((group) => ({ fuelType: group.key, ...purchasesOf([group]) }))
    .sort(
      (one, other) => other.cost - one.cost || String(one.fuelType).localeCompare(String(other.fuelType)),
    );
}
