import { sql } from 'kysely';
import { monthOf } from '@/domain/calendar';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { defineHooks } from '@server/crud/hooks';
import { filtersAmong, matchingRows, storedPage, type StoredPage } from '@server/crud/list';
import {
  contains,
  fieldConditions,
  listCondition,
  searchTerms,
  titleContains,
} from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import type { Reader } from '@server/crud/reader';
import {
  businessRows,
  businessTable,
  isIn,
  unindexed,
  where,
  type Condition,
  type RowQuery,
} from '@server/crud/rows';
import { OUTLINED, TOO_LONG } from '@server/modules/fuel-logs/roll-ups';
import { untyped } from '@server/platform/database/database';
import { grainOfTotal, outlineHolds, sumLogs } from './log-sums';

/*
 * A word of a search is in a log's vehicle or in its texts, and nearly always in only one of the two. It then becomes
 * a filter that the roll-ups can sum: `vehicleId`, or `outlineWords`. Any other word stays in `q`, which reads the logs.
 */

const MOST_VEHICLES = 5000;
/** The logs of more vehicles than this are found sooner in the order of time than vehicle by vehicle. */
const FEW_VEHICLES = 20;
/** With fewer logs than this, it pays to look up where they are. */
const RARE = 2000;

function outlines(reader: Reader, span: 'year' | 'month'): RowQuery {
  return businessTable(reader, 'rollUps')
    .where(where.and({ grain: 'outline', span }))
    .where('logs', '>', 0);
}

/** The ids of the vehicles that have a term, and up to two outlines: one that may have it, and `TOO_LONG`. */
async function lookUp(reader: Reader, term: string): Promise<{ vehicleIds: string[]; keys: string[] }> {
  const named = businessRows(reader, vehicles)
    .select('id')
    .where(titleContains(reader, vehicles, term));
  const first = (condition: Condition): RowQuery =>
    outlines(reader, 'year').select('key').where(condition).limit(1);
  const { rows } = await sql<{ id: string | null; key: string | null }>`
    select id, null as key from ${named.limit(MOST_VEHICLES + 1)} as named
    union all select null, ${first(outlineHolds(term))}
    union all select null, ${first(where('key', '=', TOO_LONG))}`.execute(reader.db);
  return { vehicleIds: rows.flatMap(({ id }) => id ?? []), keys: rows.flatMap(({ key }) => key ?? []) };
}

function isOfVehicle(parameter: string): boolean {
  return parameter.startsWith('vehicleId.');
}

/** Puts the vehicles themselves in the place of the filters on their fields, such as `vehicleId.brand`. */
async function nameVehicles(reader: Reader, parameters: ListParameters): Promise<ListParameters> {
  const names = filtersAmong(parameters).filter(isOfVehicle);
  if (names.length === 0) return parameters;
  const asked = Object.fromEntries(['vehicleId', ...names].map((name) => [name, parameters[name]]));
  // The logs' own conditions, put to one stand-in for the logs of each vehicle.
  const standIns = businessRows(reader, vehicles).select('id as vehicleId');
  const found = await (untyped(reader.db).selectFrom(standIns.as('logs')) as unknown as RowQuery)
    .select('vehicleId')
    .where(where.and(fieldConditions(reader, fuelLogs, asked)))
    .limit(MOST_VEHICLES + 1)
    .execute();
  if (found.length > MOST_VEHICLES) return parameters;
  const others = Object.entries(parameters).filter(([name]) => !isOfVehicle(name));
  return { ...Object.fromEntries(others), vehicleId: found.map(({ vehicleId }) => vehicleId) };
}

/** Parameters that pick the same logs, with as little as possible left in `q` or asked through the vehicle. */
export async function rephraseSearch(reader: Reader, given: ListParameters): Promise<ListParameters> {
  const parameters = await nameVehicles(reader, given);
  const terms = searchTerms(parameters.q);
  // The roll-ups know nothing of void logs.
  if (terms.length === 0 || [parameters.status].flat().includes('void')) return parameters;
  const places = await Promise.all(terms.map(async (term) => ({ term, ...(await lookUp(reader, term)) })));
  let vehicleId = parameters.vehicleId === undefined ? undefined : [parameters.vehicleId].flat();
  const [words, left]: [string[], string[]] = [[], []];
  for (const { term, vehicleIds, keys } of places) {
    const named = new Set<unknown>(vehicleIds);
    if (keys.length === 0 && named.size <= MOST_VEHICLES)
      vehicleId = vehicleId?.filter((id) => named.has(id)) ?? vehicleIds;
    else (named.size === 0 && !keys.includes(TOO_LONG) && !/\d/.test(term) ? words : left).push(term);
  }
  const outlineWords = words.length > 0 ? words : undefined;
  return { ...parameters, vehicleId, outlineWords, q: left.join(' ') || undefined };
}

/** The months and fleets outside which no log has all these words. */
async function placesOfRare(reader: Reader, words: string[]): Promise<ListParameters> {
  const keys = outlines(reader, 'year')
    .select('key')
    .where(where.and(words.map((word) => outlineHolds(word))));
  const places = await outlines(reader, 'month')
    .select(['period', 'fleetId'])
    .where(isIn('key', keys))
    .execute();
  const months = places.map(({ period }) => String(period)).sort();
  if (months.length === 0) return { fleetId: [] };
  return {
    fleetId: [...new Set(places.map(({ fleetId }) => fleetId || null))],
    startDate: `${months[0]}-01`,
    endDate: monthOf(`${months.at(-1)}-01`).endDate,
  };
}

/** What else is true of the logs that have these words, and lets an index skip most of the others. */
async function whereabouts(reader: Reader, words: string[], total: number): Promise<Condition> {
  const having = where.and(words.map((word) => outlineHolds(word)));
  // The notes come last in an outline, so no space follows a word of theirs.
  const outsideNotes = outlines(reader, 'year').where(
    where.and(words.map((word) => outlineHolds(word, ' %'))),
  );
  const latest = outlines(reader, 'month').where(unindexed(having)).orderBy('period', 'desc');
  const {
    rows: [found],
  } = await sql<{ outside: string | null; month: string | null }>`
    select ${outsideNotes.select('key').limit(1)} as outside,
      ${total < RARE ? sql`null` : latest.select('period').limit(1)} as month`.execute(reader.db);
  const places = found?.month
    ? { endDate: monthOf(`${found.month}-01`).endDate }
    : await placesOfRare(reader, words);
  return where.and([
    listCondition(reader, fuelLogs, places),
    ...(found?.outside ? [] : [where('notes', 'is not', null)]),
  ]);
}

async function searchedPage(reader: Reader, given: ListParameters): Promise<StoredPage> {
  const parameters = await rephraseSearch(reader, given);
  const { vehicleId, outlineWords, q } = parameters;
  const isMany = Array.isArray(vehicleId) && vehicleId.length > FEW_VEHICLES;
  const logs = isMany
    ? matchingRows(reader, fuelLogs, { ...parameters, vehicleId: undefined }).where(
        unindexed(isIn('vehicleId', vehicleId)),
      )
    : matchingRows(reader, fuelLogs, parameters);
  // Void logs are listed when they are asked for, and no sum counts them.
  if (q || !grainOfTotal(reader, parameters)) return storedPage(reader, fuelLogs, logs, parameters);

  const { logs: total } = await sumLogs({ reader, parameters }, ['logs']);
  if (total === 0) return { data: [], total };
  const near =
    outlineWords && !vehicleId ? await whereabouts(reader, outlineWords as string[], total) : undefined;
  return storedPage(reader, fuelLogs, near ? logs.where(near) : logs, parameters, async () => total);
}

export const searchHooks = defineHooks(fuelLogs, {
  narrow: (reader, { outlineWords = [] }) =>
    (outlineWords as string[]).map((word) =>
      unindexed(where.or(OUTLINED.map((name) => contains(reader, name, undefined, word)))),
    ),
  page: async (reader, parameters) =>
    parameters.q || filtersAmong(parameters).some(isOfVehicle) ? searchedPage(reader, parameters) : undefined,
});
