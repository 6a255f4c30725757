import type { Contender } from '@/domain/fuel/rankings';
import { addSums, NO_SUMS, type TotalName } from '@/domain/fuel/sums';
import { matchKey } from '@/domain/match-key';
import type { Resource } from '@/schema/resource';
import { findLabels } from '@server/crud/hydrate';
import { sumLogsBy, type Selection, type SummedColumn } from './log-sums';

/** The sums for each row that the logs refer to in a column, with its name even if it is archived. With `names`, the others are 0. */
export async function contendersBy(
  selection: Selection,
  column: SummedColumn,
  target: Resource,
  names?: readonly TotalName[],
): Promise<Contender[]> {
  const groups = (await sumLogsBy(selection, column, names)).filter(({ key }) => key !== '');
  const labels = await findLabels(
    selection.reader,
    target,
    groups.map(({ key }) => key),
  );
  return groups.map(({ key, sums }) => ({
    id: key,
    label: labels.get(key) ?? '',
    sums,
  }));
}

function brandKey(spelling: string): string {
  return matchKey(spelling).normalize('NFD').replace(/\p{M}/gu, '');
}

/** Each brand with the stretches driven on it: once, however many of its tires the vehicle had on. */
export async function tireBrandContenders(selection: Selection): Promise<Contender[]> {
  const brands = new Map<string, Contender>();
  for (const { key, sums } of await sumLogsBy(selection, 'tireBrands')) {
    const spellings = JSON.parse(key || '[]') as string[];
    for (const [id, spelling] of new Map(spellings.toReversed().map((one) => [brandKey(one), one]))) {
      const known = brands.get(id) ?? { label: spelling, sums: NO_SUMS };
      const label = spelling < known.label ? spelling : known.label;
      brands.set(id, { id, label, sums: addSums(known.sums, sums) });
    }
  }
  return [...brands.values()];
}
