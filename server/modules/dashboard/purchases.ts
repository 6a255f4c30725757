import type { Dashboard, Purchases } from '@/domain/fuel/dashboard';
import type { FuelType } from '@/domain/fuel/fuel-types';
import { sum } from '@/domain/fuel/statistics';
import { fromThousandths } from '@/domain/units';
import { sumLogsBy, type Group, type Selection, type SummedColumn } from './log-sums';

const NAMES = ['cost', 'fuelBought', 'refills', 'energyBought', 'massBought', 'additiveBought'] as const;

function purchasesOf(groups: Group[]): Purchases {
  const total = (name: keyof Purchases): number => sum(groups.map(({ sums }) => sums[name]));
  return {
    cost: fromThousandths(total('cost')),
    fuelBought: fromThousandths(total('fuelBought')),
    refills: total('refills'),
    energyBought: fromThousandths(total('energyBought')),
    massBought: fromThousandths(total('massBought')),
    additiveBought: fromThousandths(total('additiveBought')),
  };
}

async function fillsBy(logs: Selection, column: SummedColumn): Promise<Group[]> {
  return (await sumLogsBy(logs, column, NAMES)).filter(
    ({ sums }) => sums.refills > 0 || sums.additiveBought > 0,
  );
}

/** The days that have a fill, in order. */
export async function purchasesByDay(logs: Selection): Promise<Group[]> {
  return (await fillsBy(logs, 'localDate')).sort((one, other) => (one.key < other.key ? -1 : 1));
}

export function asDays(days: Group[]): Dashboard['daily'] {
  return days.map((day) => ({ date: day.key, ...purchasesOf([day]) }));
}

export function asMonths(days: Group[]): Dashboard['monthly'] {
  const months = new Set(days.map(({ key }) => key.slice(0, 'YYYY-MM'.length)));
  return [...months].map((month) => ({
    month,
    ...purchasesOf(days.filter(({ key }) => key.startsWith(month))),
  }));
}

export async function purchasesByFuelType(logs: Selection): Promise<Dashboard['byFuelType']> {
  return (await fillsBy(logs, 'fuelType'))
    .map((group) => ({ fuelType: (group.key || null) as FuelType | null, ...purchasesOf([group]) }))
    .sort(
      (one, other) => other.cost - one.cost || String(one.fuelType).localeCompare(String(other.fuelType)),
    );
}
