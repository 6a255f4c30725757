import { sql } from 'kysely';
import { fuelLogs } from '@/resources/fuel-logs';
import { resourceNamed } from '@/resources/registry';
import { scopeFor } from '@/schema/access';
import type { FieldOf } from '@/schema/field-types';
import type { Values } from '@/schema/row';
import { defineHooks } from '@server/crud/hooks';
import { filtersAmong, matchingRows, rowsUpTo, type StoredPage } from '@server/crud/list';
import { orderRows, titleKey } from '@server/crud/list-order';
import { DEFAULT_PAGE_SIZE, type ListParameters } from '@server/crud/list-parameters';
import type { Reader } from '@server/crud/reader';
import { businessRows, unindexed, where, isIn, type RowQuery } from '@server/crud/rows';
import { sumLogs } from './log-sums';

// The first pages of all of a business's logs, in any column's order, without sorting them all.

const MOST_ROWS = 1000;
const MOST_TARGETS = 256;
const MOST_TEXTS = 5000;
/** From so many logs on, walking all logs by id meets a page of them sooner than sorting them would. */
const COMMON = 5000;
const INDEXED = ['mileage', 'fuelAmount', 'fuelCost', 'totalExpense', 'economy'];

interface Sorting {
  reader: Reader;
  logs: RowQuery;
  name: string;
  direction: 'asc' | 'desc';
}

/** Parts of the sorted logs, each in order and each following the last. They may stop before the logs do. */
type Parts = AsyncIterable<RowQuery> | RowQuery[];

/** The logs of the first vehicle or person by title, then of the next two, of the next four, and so on. */
async function* byReference(
  { reader, logs, name, direction }: Sorting,
  field: FieldOf<'reference'>,
): AsyncGenerator<RowQuery> {
  const target = resourceNamed(field.target);
  const key = titleKey(reader, target);
  const targets = await businessRows(reader, target)
    .select(['id', sql`${key}`.as('title')])
    .orderBy('title', (order) => order[direction]().nullsLast())
    .limit(MOST_TARGETS)
    .execute();
  // Those with no title sort among the logs with no target, and the last title may have more rows than were read.
  const cut = targets[MOST_TARGETS - 1]?.title;
  const titles = [...new Set(targets.map(({ title }) => title))].filter(
    (title) => title !== null && title !== cut,
  );
  for (let count = 1; titles.length > 0; count *= 2) {
    const some = titles.splice(0, count);
    const ids = targets.filter(({ title }) => some.includes(title)).map(({ id }) => id);
    const part = logs.where(isIn(name, ids));
    // The empty suffix keeps the planner from walking all logs by id.
    yield some.length === 1
      ? part.orderBy(sql`id || ''`, direction)
      : orderRows(reader, fuelLogs, part, direction === 'asc' ? name : `-${name}`);
  }
}

/** The logs of one text after another. The index gives each text in one step, however many logs have it. */
async function* byText({ reader, logs, name, direction }: Sorting): AsyncGenerator<RowQuery> {
  const first = businessRows(reader, fuelLogs)
    .select(name)
    .where(name, 'is not', null)
    .orderBy(name)
    .limit(1);
  const key = reader.services.database.naturalOrder(sql`text`);
  const { rows } = await sql<{ text: string; rank: number }>`
    with recursive texts (text, step) as (
      select ${first}, 1
      union all
      select ${first.whereRef(name, '>', 'texts.text')}, step + 1 from texts
      where text is not null and step < ${sql.lit(MOST_TEXTS)}
    )
    select text, rank() over (order by ${key} ${sql.raw(direction)}) as rank from texts
    where text is not null order by rank`.execute(reader.db);
  if (rows.length === MOST_TEXTS) return;
  for (const rank of new Set(rows.map(({ rank }) => rank))) {
    // Texts that differ only in case or accents can share a rank.
    const texts = rows.filter((row) => row.rank === rank).map(({ text }) => text);
    yield logs.where(isIn(name, texts)).orderBy(texts.length === 1 ? 'id' : sql`id || ''`, direction);
  }
}

async function* byChoice(
  { reader, logs, name, direction }: Sorting,
  field: FieldOf<'choice'>,
): AsyncGenerator<RowQuery> {
  const options = field.options.filter((option) => option !== 'void').sort();
  for (const option of direction === 'asc' ? options : options.reverse()) {
    const { logs: count } = await sumLogs({ reader, parameters: { [name]: option } }, ['logs']);
    const isOption = where(name, '=', option);
    if (count >= COMMON) yield logs.where(unindexed(isOption)).orderBy('id', direction);
    else if (count > 0) yield logs.where(isOption).orderBy(sql`id || ''`, direction);
  }
}

function partsOf(sorting: Sorting): Parts {
  const { logs, name, direction } = sorting;
  if (name === 'vehicleId' || name === 'responsibleId' || name === 'fleetId')
    return byReference(sorting, fuelLogs.fields[name]);
  if (name === 'kind' || name === 'status') return byChoice(sorting, fuelLogs.fields[name]);
  if (name === 'station') return byText(sorting);
  if (!INDEXED.includes(name)) return [];
  return [logs.where(name, 'is not', null).orderBy(name, direction).orderBy('id', direction)];
}

async function sortedPage(reader: Reader, parameters: ListParameters): Promise<StoredPage | undefined> {
  const { sort, pageSize = DEFAULT_PAGE_SIZE } = parameters;
  const wanted = rowsUpTo(parameters);
  const isAll = scopeFor(fuelLogs, reader.actor.role, 'read')?.kind === 'business';
  const isUnfiltered = filtersAmong(parameters).every((name) => name === 'withTotals');
  if (!sort || !isAll || !isUnfiltered || wanted > MOST_ROWS) return undefined;

  const logs = matchingRows(reader, fuelLogs, {});
  const direction = sort.startsWith('-') ? 'desc' : 'asc';
  const found: Values[] = [];
  for await (const part of partsOf({ reader, logs, name: sort.replace(/^-/, ''), direction })) {
    found.push(
      ...(await part
        .selectAll()
        .limit(wanted - found.length)
        .execute()),
    );
    if (found.length < wanted) continue;
    const { logs: total } = await sumLogs({ reader, parameters: {} }, ['logs']);
    return { data: found.slice(-pageSize), total };
  }
  return undefined;
}

export const sortingHooks = defineHooks(fuelLogs, { indexed: ['status'], page: sortedPage });
