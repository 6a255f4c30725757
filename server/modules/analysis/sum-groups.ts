import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Period } from '@/domain/calendar';
import { daysOfMonth } from '@/domain/closing';
import { MOST_GROUPS } from '@/domain/fuel/pivot';
import type { Series } from '@/domain/fuel/series';
import { addSums, SUM_NAMES, sumsOfSeries, type LogSums, type SeriesSums } from '@/domain/fuel/sums';
import { splitPeriod, type PeriodPart, type Span } from '@/domain/split-period';
import { fuelLogs } from '@/resources/fuel-logs';
import { scopeFor } from '@/schema/access';
import { fleets } from '@/resources/fleets';
import { isShown } from '@server/crud/hidden-rows';
import { filtersAmong, matchingRows } from '@server/crud/list';
import { listCondition } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import { todayOf, type Reader } from '@server/crud/reader';
import { businessRows, rowsFrom, scopedRows, type RowQuery } from '@server/crud/rows';
import { rollUps } from '@server/modules/dashboard/choose-roll-ups';
import { aggregate, ALL_TIME } from '@server/modules/dashboard/log-sums';
import { GRAINS, TOO_LONG, type Grain } from '@server/modules/fuel-logs/roll-ups';
import { Refusal } from '@server/platform/refusal';
import type { GroupKey } from './group-keys';
import { remember } from './month-memory';
import { findMonths, overpaidByLog, type PricedMonth } from './overpaid';

export interface Group {
  /** One for each key, as the database holds them. */
  values: unknown[];
  sums: LogSums;
  /** In thousandths. */
  overpaid: number;
}

/** What an analysis is about. */
export interface Question {
  reader: Reader;
  /** Those of the list of logs, with the period as dates. */
  parameters: ListParameters;
  keys: readonly GroupKey[];
}

type Row = Record<string, unknown>;

/** A group has a row for each of its series, and seldom more than one. */
const MOST_ROWS = 4 * MOST_GROUPS;

const columnOf = (index: number): string => `key${index}`;
const valuesOf = (row: Row, keys: readonly GroupKey[]): unknown[] => keys.map((_, at) => row[columnOf(at)]);
const nameOf = (values: unknown[]): unknown => (values.length === 1 ? values[0] : JSON.stringify(values));

function keyColumns(keys: readonly GroupKey[]): AliasedRawBuilder<unknown, string>[] {
  return keys.map(({ value }, index) => sql`${value}`.as(columnOf(index)));
}

/** Selects the keys and one more column, and groups by them. */
function grouped(logs: RowQuery, keys: readonly GroupKey[], column: string): RowQuery {
  // Grouping by an expression keeps SQLite from walking a column's whole index to save itself a sort.
  const first = column === 'series' ? sql`series || ''` : sql`coalesce("fleetId", '')`;
  return logs
    .select([first.as(column), ...keyColumns(keys)])
    .groupBy([0, ...keys].map((_, index) => sql.lit(index + 1)));
}

/** The grain whose roll-ups tell apart all that the keys, the filter and the scope do, if there is one. */
async function findGrain({ reader, parameters, keys }: Question): Promise<Grain | undefined> {
  const scope = scopeFor(fuelLogs, reader.actor.role, 'read');
  const sources = keys.flatMap(({ source }) => (source in GRAINS ? (source as Grain) : []));
  const [grain = 'state', another] = new Set(sources);
  const isPlain = filtersAmong(parameters).every((name) =>
    ['startDate', 'endDate', 'fleetId'].includes(name),
  );
  const isByFleet = scope?.kind === 'business' || (scope?.kind === 'through' && scope.field === 'fleetId');
  if (another || !isPlain || !isByFleet) return undefined;
  if (grain !== 'custom') return grain;
  const { startDate = ALL_TIME.startDate, endDate = ALL_TIME.endDate } = parameters;
  const cut = rollUps(reader, {}, grain, 'month', { startDate, endDate }).where('key', '=', TOO_LONG);
  return (await cut.select('key').where('logs', '>', 0).limit(1).executeTakeFirst()) ? undefined : grain;
}

/** Roll-ups under the names of the logs' own columns, so that a key's expression serves both. */
function asLogs({ reader, parameters, keys }: Question, grain: Grain, span: Span, period: Period): RowQuery {
  const byFleet = keys.some(({ source }) => source === 'fleetId');
  const rows = rollUps(reader, parameters, grain, span, period, byFleet)
    .select([
      sql`nullif(key, '')`.as(grain),
      sql`nullif("fleetId", '')`.as('fleetId'),
      'series',
      ...SUM_NAMES,
    ])
    .$if(grain !== 'localDate', (some) => some.select('period as localDate'))
    .where('logs', '>', 0);
  return rowsFrom(reader, rows, 'fuelLogs');
}

function logsOf({ reader, parameters }: Question, period: Partial<Period> = {}): RowQuery {
  return matchingRows(reader, fuelLogs, { ...parameters, ...period }).where('voided', '=', 0);
}

function rolledUpParts(question: Question, grain: Grain): RowQuery {
  const { reader, parameters, keys } = question;
  const { startDate = ALL_TIME.startDate, endDate = ALL_TIME.endDate } = parameters;
  const spans: readonly Span[] = keys.some(({ source }) => source === 'month') ? ['month'] : GRAINS[grain];
  const partOf = ({ span, sign, ...period }: PeriodPart): RowQuery => {
    const sumOf = (name: keyof SeriesSums): RawBuilder<unknown> =>
      span === 'day' ? aggregate(name) : sql.ref(name);
    const rows =
      span === 'day'
        ? grouped(logsOf(question, period), keys, 'series')
        : asLogs(question, grain, span, period).select(['series', ...keyColumns(keys)]);
    return rows.select(SUM_NAMES.map((name) => (sign < 0 ? sql`-${sumOf(name)}` : sumOf(name)).as(name)));
  };
  return splitPeriod({ startDate, endDate }, spans, todayOf(reader))
    .map(partOf)
    .reduce((all, part) => all.unionAll(part));
}

/** Adds up partial sums by their keys, after looking up those that are fields of the vehicle. */
async function addUp(
  { reader, keys }: Question,
  parts: RowQuery,
  further: string[] = [],
): Promise<Map<unknown, Group>> {
  let query: RowQuery = rowsFrom(reader, parts, 'parts').select('series');
  for (const [index, { lookUp }] of keys.entries()) {
    const [column, alias] = [columnOf(index), `found${index}`];
    query = lookUp
      ? (query
          .leftJoin(lookUp.as(alias), `${alias}.id`, `parts.${column}`)
          .select(`${alias}.value as ${column}`) as unknown as RowQuery)
      : query.select(column);
  }
  const rows = await query
    .select([...SUM_NAMES, ...further].map((name) => sql`sum(${sql.ref(name)})`.as(name)))
    .groupBy([0, ...keys].map((_, index) => sql.lit(index + 1)))
    .having(sql`sum(logs)`, '>', 0)
    .limit(MOST_ROWS + 1)
    .execute();

  const groups = new Map<unknown, Group>();
  for (const row of rows.length > MOST_ROWS ? [] : rows) {
    const values = valuesOf(row, keys);
    const [known, own] = [groups.get(nameOf(values)), sumsOfSeries(row.series as Series, row)];
    const overpaid = (known?.overpaid ?? 0) + Number(row.overpaid ?? 0);
    groups.set(nameOf(values), { values, sums: known ? addSums(known.sums, own) : own, overpaid });
  }
  if (rows.length > MOST_ROWS || groups.size > MOST_GROUPS)
    throw new Refusal({ code: 'tooManyGroups', field: 'groupBy', params: { max: MOST_GROUPS } });
  return groups;
}

/** What the whole business overpaid on some days of a month, by the keys and by fleet. */
function overpaidIn({ reader, keys }: Question, month: PricedMonth, days: Period): Promise<Row[]> {
  const overpaid = overpaidByLog([month]);
  const logs = businessRows(reader, fuelLogs)
    .where(listCondition(reader, fuelLogs, { ...days }))
    // An import that began during this request must not get into what is remembered.
    .where(isShown(reader))
    .where(overpaid, '>', 0);
  const workOut = (): Promise<Row[]> =>
    grouped(logs, keys, 'fleetId')
      .select(sql`sum(${overpaid})`.as('overpaid'))
      .execute();
  const name = keys.map(({ name, lookUp, path }) => (lookUp ? 'vehicleId' : `${name} ${path?.field.kind}`));
  return remember(reader, month, [days.startDate, days.endDate, ...name].join(), workOut);
}

/** The fleets whose logs the question is about, unless it is about all. Logs with no fleet are under ''. */
async function chosenFleets({ reader, parameters }: Question): Promise<Set<unknown> | undefined> {
  const asked =
    parameters.fleetId === undefined ? undefined : [parameters.fleetId].flat().map((id) => id ?? '');
  if (scopeFor(fuelLogs, reader.actor.role, 'read')?.kind === 'business') return asked && new Set(asked);
  const own = await scopedRows(reader, fleets).select('id').execute();
  return new Set(own.map(({ id }) => id).filter((id) => asked?.includes(id as string) ?? true));
}

/**
 * No roll-up can hold what was overpaid, since each fill moves the median that all the others are set against. But a
 * month's depends on that month alone, so only the months that have changed are read again.
 */
async function overpaidByGroup(question: Question, months: PricedMonth[]): Promise<Map<unknown, number>> {
  const { parameters, keys } = question;
  const { startDate = '', endDate = ALL_TIME.endDate } = parameters;
  const [chosen, lookUps, monthly] = await Promise.all([
    chosenFleets(question),
    Promise.all(
      keys.map(
        async ({ lookUp }) => lookUp && new Map((await lookUp.execute()).map(({ id, value }) => [id, value])),
      ),
    ),
    Promise.all(
      months.map((month) => {
        const whole = daysOfMonth(month.month);
        return overpaidIn(question, month, {
          startDate: startDate > whole.startDate ? startDate : whole.startDate,
          endDate: endDate < whole.endDate ? endDate : whole.endDate,
        });
      }),
    ),
  ]);
  const sums = new Map<unknown, number>();
  const columns = keys.map((_, at) => columnOf(at));
  for (const rows of monthly) {
    for (const row of rows) {
      if (chosen && !chosen.has(row.fleetId)) continue;
      const name = nameOf(
        columns.map((column, at) => (lookUps[at] ? (lookUps[at].get(row[column]) ?? null) : row[column])),
      );
      sums.set(name, (sums.get(name) ?? 0) + Number(row.overpaid));
    }
  }
  return sums;
}

/** The groups that have a log that is not void, in no order: from the roll-ups where they can tell, and else in one pass. */
export async function sumGroups(question: Question): Promise<Group[]> {
  const { reader, parameters, keys } = question;
  const { startDate = ALL_TIME.startDate, endDate = ALL_TIME.endDate } = parameters;
  const [grain, months] = await Promise.all([
    findGrain(question),
    findMonths(reader, { startDate, endDate }),
  ]);
  if (!grain) {
    const parts = grouped(logsOf(question), keys, 'series')
      .select(SUM_NAMES.map((name) => aggregate(name).as(name)))
      .select(sql`sum(${overpaidByLog(months)})`.as('overpaid'));
    return [...(await addUp(question, parts, ['overpaid'])).values()];
  }
  // Where there may be far too many groups, the sums come first, so that they are refused before any log is read.
  const summed = addUp(question, rolledUpParts(question, grain));
  if (keys.length > 1 || grain === 'custom') await summed;
  const [groups, overpaid] = await Promise.all([summed, overpaidByGroup(question, months)]);
  return [...groups].map(([name, group]) => ({ ...group, overpaid: overpaid.get(name) ?? 0 }));
}
