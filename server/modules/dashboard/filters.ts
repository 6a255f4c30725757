import { sql } from 'kysely';
import { fuelLogs } from '@/resources/fuel-logs';
import { resourceNamed } from '@/resources/registry';
import { splitFilter } from '@/schema/filters';
import { defineHooks } from '@server/crud/hooks';
import { filtersAmong } from '@server/crud/list';
import { fieldConditions } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import type { Reader } from '@server/crud/reader';
import { businessRows, rowsFrom, where } from '@server/crud/rows';
import { sumLogs } from './log-sums';

// Filters of logs, put in the terms that the roll-ups and the indexes serve best.

export const REFERENCES = ['vehicleId', 'responsibleId', 'fleetId', 'stationId'] as const;
export const MOST_TARGETS = 5000;

const SCATTERED = ['mileage', 'fuelAmount', 'totalExpense', 'economy', 'newMeterStart'];
/** By such an index, a page and its total cost as much for each log as a scan does for this many. */
const SCANNED_FOR_ONE = 20;

export function isThrough(parameter: string, references: readonly string[] = REFERENCES): boolean {
  return references.some((name) => parameter.startsWith(`${name}.`));
}

function pick(parameters: ListParameters, names: string[]): ListParameters {
  return Object.fromEntries(names.map((name) => [name, parameters[name]]));
}

/** Puts a reference's targets themselves in the place of the filters on their fields, such as `vehicleId.brand`. */
async function nameTargets(
  reader: Reader,
  parameters: ListParameters,
  reference: (typeof REFERENCES)[number],
): Promise<ListParameters> {
  const names = filtersAmong(parameters).filter((name) => isThrough(name, [reference]));
  if (names.length === 0) return parameters;
  // The logs' own conditions, put to one stand-in for the logs of each target, and one for those that have none.
  const standIns = businessRows(reader, resourceNamed(fuelLogs.fields[reference].target))
    .select(`id as ${reference}`)
    .$if(reference !== 'vehicleId', (targets) => targets.unionAll(sql<never>`select null`));
  const found = await rowsFrom(reader, standIns, 'logs')
    .select(reference)
    .where(where.and(fieldConditions(reader, fuelLogs, pick(parameters, [reference, ...names]))))
    .limit(MOST_TARGETS + 1)
    .execute();
  if (found.length > MOST_TARGETS) return parameters;
  const others = Object.entries(parameters).filter(([name]) => !names.includes(name));
  return { ...Object.fromEntries(others), [reference]: found.map((row) => row[reference]) };
}

/** A filtered amount whose index leaves few enough logs to be worth using. The index alone tells that. */
async function findRareField(reader: Reader, parameters: ListParameters): Promise<string | undefined> {
  if (reader.services.database.kind !== 'sqlite') return undefined;
  for (const rareField of SCATTERED) {
    const names = filtersAmong(parameters).filter((name) => {
      const [key, operator] = splitFilter(name);
      const takesEmpty = operator === 'null' ? parameters[name] : [parameters[name]].flat().includes(null);
      return key === rareField && operator !== 'ne' && !takesEmpty;
    });
    if (names.length === 0) continue;
    const { logs } = await sumLogs({ reader, parameters: {} }, ['logs']);
    const beyondFew = businessRows(reader, fuelLogs)
      .select(sql.lit(1).as('found'))
      .where(where.and(fieldConditions(reader, fuelLogs, { ...pick(parameters, names), rareField })))
      .limit(1)
      .offset(Math.ceil(logs / SCANNED_FOR_ONE));
    if (!(await beyondFew.executeTakeFirst())) return rareField;
  }
  return undefined;
}

/** Parameters that pick the same logs, with as little as possible asked through a reference. */
export async function rephraseFilters(reader: Reader, given: ListParameters): Promise<ListParameters> {
  let parameters = given;
  for (const reference of REFERENCES) parameters = await nameTargets(reader, parameters, reference);
  return { ...parameters, rareField: await findRareField(reader, parameters) };
}

export const filterHooks = defineHooks(fuelLogs, {
  scattered: SCATTERED,
  // The logs that have notes are in an index of their own, which a query uses only if it says so in these words.
  narrow({ services }, { notes_contains: words, notes_null: isEmpty }) {
    // PostgreSQL finds them in `_null` by itself, and told twice would misjudge how many logs there are.
    const isUnsaid = words !== undefined || (isEmpty === false && services.database.kind === 'sqlite');
    return isUnsaid ? [where('notes', 'is not', null)] : [];
  },
});
