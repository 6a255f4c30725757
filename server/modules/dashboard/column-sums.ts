import { sql } from 'kysely';
import { partsOf, type Series } from '@/domain/fuel/series';
import type { SeriesSums } from '@/domain/fuel/sums';
import { fuelLogs } from '@/resources/fuel-logs';
import { defineHooks, type PartialSum, type SummedField } from '@server/crud/hooks';
import { matchingRows } from '@server/crud/list';
import type { ListParameters } from '@server/crud/list-parameters';
import type { Reader } from '@server/crud/reader';
import { grainOfTotal } from './choose-roll-ups';
import { inStoredOrder, sumLogs } from './log-sums';
import { rephraseSearch } from './search';

// The totals under the columns of the list of logs. As in every total, void logs do not count.

const BASES = { volume: undefined, energy: 'kWh', mass: 'kg', additive: 'adblue' };

/** The roll-ups' sum for each column that has one. They hold a machine's hours where they hold a vehicle's distance. */
const ROLLED_UP: Partial<Record<string, keyof SeriesSums>> = {
  totalExpense: 'cost',
  fuelAmount: 'fuelBought',
  distance: 'distance',
  hours: 'distance',
  fuelUsed: 'fuelUsed',
  expectedFuel: 'expectedFuel',
  fuelLost: 'fuelLost',
  lossCost: 'lossCost',
};

async function fromRollUps(
  reader: Reader,
  parameters: ListParameters,
  fields: SummedField[],
): Promise<PartialSum[]> {
  const { series } = await sumLogs(
    { reader, parameters },
    fields.flatMap(({ name }) => ROLLED_UP[name] ?? []),
  );
  return (Object.entries(series) as [Series, SeriesSums][]).flatMap(([key, sums]) => {
    const { meter, measure } = partsOf(key);
    return fields.map(({ name }) => {
      const source = ROLLED_UP[name];
      const isCounted = source && (source !== 'distance' || name === meter);
      return { name, basis: BASES[measure], thousandths: isCounted ? sums[source] : 0 };
    });
  });
}

async function fromLogs(
  reader: Reader,
  parameters: ListParameters,
  fields: SummedField[],
): Promise<PartialSum[]> {
  const groups = await inStoredOrder(reader, parameters, matchingRows(reader, fuelLogs, parameters))
    .where('voided', '=', 0)
    .select(['series', ...fields.map(({ stored }, at) => sql`coalesce(sum(${stored}), 0)`.as(`_${at}`))])
    .groupBy('series')
    .execute();
  return groups.flatMap((group) => {
    const basis = BASES[partsOf(group.series as Series).measure];
    return fields.map(({ name }, at) => ({ name, basis, thousandths: group[`_${at}`] as number }));
  });
}

export const columnSumHooks = defineHooks(fuelLogs, {
  async sums(reader, given, fields) {
    const parameters = await rephraseSearch(reader, given);
    const isRolledUp = grainOfTotal(reader, parameters) && fields.every(({ name }) => ROLLED_UP[name]);
    return (isRolledUp ? fromRollUps : fromLogs)(reader, parameters, fields);
  },
});
