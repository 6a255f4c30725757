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
import { grainOfTotal, outlineHolds } from './choose-roll-ups';
import { isThrough, MOST_TARGETS, REFERENCES, rephraseFilters } from './filters';
import { inStoredOrder, sumLogs } from './log-sums';

/*
 * A word of a search is in a log's vehicle or in its texts, and nearly always in only one of the two. It then becomes
 * a filter that the roll-ups can sum: `vehicleId`, or `outlineWords`. Any other word stays in `q`, which reads the logs.
 */

/** The logs of more vehicles or people than this are found sooner in the order of time than one's after another's. */
const FEW_TARGETS = 20;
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
    select id, null as key from ${named.limit(MOST_TARGETS + 1)} as named
    union all select null, ${first(outlineHolds(term))}
    union all select null, ${first(where('key', '=', TOO_LONG))}`.execute(reader.db);
  return { vehicleIds: rows.flatMap(({ id }) => id ?? []), keys: rows.flatMap(({ key }) => key ?? []) };
}

/** Parameters that pick the same logs, with as little as possible left in `q` or asked through a reference. */
export async function rephraseSearch(reader: Reader, given: ListParameters): Promise<ListParameters> {
  const parameters = await rephraseFilters(reader, given);
  const terms = searchTerms(parameters.q);
  // The roll-ups know nothing of void logs.
  if (terms.length === 0 || [parameters.status].flat().includes('void')) return parameters;
  const places = await Promise.all(terms.map(async (term) => ({ term, ...(await lookUp(reader, term)) })));
  let vehicleId = parameters.vehicleId === undefined ? undefined : [parameters.vehicleId].flat();
  const [words, left]: [string[], string[]] = [[], []];
  for (const { term, vehicleIds, keys } of places) {
    const named = new Set<unknown>(vehicleIds);
    if (keys.length === 0 && named.size <= MOST_TARGETS)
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

/** The logs that match, where the index of a reference is used only if it is to be one of at most `few` targets. */
function logsOfFew(reader: Reader, parameters: ListParameters, few: number): RowQuery {
  const many = REFERENCES.filter((name) => [parameters[name]].flat().length > few);
  const others = { ...parameters, ...Object.fromEntries(many.map((name) => [name, undefined])) };
  const conditions = many.flatMap((name) => fieldConditions(reader, fuelLogs, { [name]: parameters[name] }));
  return matchingRows(reader, fuelLogs, others).where(where.and(conditions.map(unindexed)));
}

async function searchedPage(reader: Reader, given: ListParameters): Promise<StoredPage> {
  const parameters = await rephraseSearch(reader, given);
  const { vehicleId, outlineWords, q } = parameters;
  // Void logs are listed when they are asked for, and no sum counts them.
  if (q || !grainOfTotal(reader, parameters)) {
    const logs = inStoredOrder(reader, parameters, logsOfFew(reader, parameters, FEW_TARGETS));
    return storedPage(reader, fuelLogs, logs, parameters);
  }

  const { logs: total } = await sumLogs({ reader, parameters }, ['logs']);
  if (total === 0) return { data: [], total };
  const logs = logsOfFew(reader, parameters, total < RARE ? Infinity : 1);
  const near =
    outlineWords && !vehicleId
      ? logs.where(await whereabouts(reader, outlineWords as string[], total))
      : inStoredOrder(reader, parameters, logs);
  return storedPage(reader, fuelLogs, near, parameters, async () => total);
}

export const searchHooks = defineHooks(fuelLogs, {
  narrow: (reader, { outlineWords = [] }) =>
    (outlineWords as string[]).map((word) =>
      unindexed(where.or(OUTLINED.map((name) => contains(reader, name, undefined, word)))),
    ),
  page: async (reader, parameters) =>
    parameters.q ||
    filtersAmong(parameters).some((name) => isThrough(name)) ||
    !grainOfTotal(reader, parameters)
      ? searchedPage(reader, parameters)
      : undefined,
});
