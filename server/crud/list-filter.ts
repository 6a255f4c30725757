import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { addDays, resolveDay, startOfLocalDay } from '@/domain/calendar';
import { codeOf, spellingsOf } from '@/domain/coded-text';
import { fieldPaths } from '@/resources/field-paths';
import { resourceNamed } from '@/resources/registry';
import type { Field, FieldOf } from '@/schema/field-types';
import { readableFields } from '@/schema/fields';
import { splitFilter, type Operator } from '@/schema/filters';
import type { Resource } from '@/schema/resource';
import { fold } from '@server/platform/database/text';
import { Refusal } from '@server/platform/refusal';
import { encode } from './codec';
import { hooksOf } from './hooks';
import { namesCustomField, resolveField, type ListField } from './list-fields';
import { parseCustomFilter, type ListParameters } from './list-parameters';
import { todayOf, type Reader } from './reader';
import {
  businessRows,
  isIn,
  linkPairs,
  pickableRows,
  scopedRows,
  unindexed,
  where,
  type Condition,
} from './rows';

const MOST_SEARCH_TERMS = 8;
const SCREENED_LETTERS = 12;

/** True where the condition is false, and also where an empty column leaves it unknown. */
function unless(condition: Condition): Condition {
  return sql<SqlBool>`(${condition}) is not true`;
}

/** What a column may hold for a value: a text with a code can be stored as that, or as any of its words. */
function storedForms(reader: Reader, field: Field, value: unknown): unknown[] {
  if (field.kind === 'date') return [resolveDay(value as string, todayOf(reader))];
  const codes = field.kind === 'text' ? field.codes : undefined;
  const code = codeOf(codes, String(value));
  return [encode(field, value), ...(codes && code ? spellingsOf(codes, code) : [])];
}

/** Whether a filter on an instant names a day, which unlike an instant has no time. */
function isDay(value: unknown): boolean {
  return !String(value).includes(':');
}

/** Texts are compared as they are sorted. For an instant, a day stands for the whole of it in the business's zone. */
function bound(reader: Reader, { stored, field }: ListField, side: '>=' | '<=', value: unknown): Condition {
  const { naturalOrder } = reader.services.database;
  if (field.kind === 'text') return where(naturalOrder(sql`${stored}`), side, naturalOrder(sql.val(value)));
  if (field.kind !== 'instant' || !isDay(value))
    return where(stored, side, storedForms(reader, field, value)[0]);
  const day = resolveDay(value as string, todayOf(reader));
  const { timeZone } = reader.actor.business;
  return where(
    stored,
    side,
    side === '>=' ? startOfLocalDay(day, timeZone) : startOfLocalDay(addDays(day, 1), timeZone) - 1,
  );
}

/** Whether a row has a link that passes a condition. Links that the actor is not shown do not count. */
function hasLink(reader: Reader, field: FieldOf<'links'>, ...conditions: Condition[]): Condition {
  const owners = linkPairs(reader, field)
    .select('ownerId')
    .where('ownerId', 'is not', null)
    .where(isIn('targetId', pickableRows(reader, field).select('id')));
  return isIn('id', owners.where(where.and(conditions)));
}

function isEmpty(reader: Reader, { stored, field }: ListField): Condition {
  if (field.kind === 'links') return where.not(hasLink(reader, field));
  const isNull = where(stored, 'is', null);
  return field.kind === 'data' ? where.or([isNull, isIn(stored, ['[]', '{}'])]) : isNull;
}

function anyOf(reader: Reader, entry: ListField, wanted: unknown[]): Condition {
  const { stored, field } = entry;
  const given = wanted.filter((value) => value !== null);
  if (field.kind === 'data') {
    // Codes are a JSON array of plain words, so the quotes keep one from matching inside another.
    const having = given.map((code) => where(stored, 'like', `%"${code as string}"%`));
    return where.or([...having, ...(wanted.includes(null) ? [isEmpty(reader, entry)] : [])]);
  }
  const days = field.kind === 'instant' ? given.filter(isDay) : [];
  const values = given
    .filter((value) => !days.includes(value))
    .flatMap((value) => storedForms(reader, field, value));
  return where.or([
    field.kind === 'links' ? hasLink(reader, field, isIn('targetId', values)) : isIn(stored, values),
    ...days.map((day) => where.and([bound(reader, entry, '>=', day), bound(reader, entry, '<=', day)])),
    ...(wanted.includes(null) ? [isEmpty(reader, entry)] : []),
  ]);
}

function fieldCondition(reader: Reader, entry: ListField, operator: Operator, value: unknown): Condition {
  switch (operator) {
    case 'ne':
      return unless(anyOf(reader, entry, [value].flat()));
    case 'gte':
    case 'lte':
      return bound(reader, entry, operator === 'gte' ? '>=' : '<=', value);
    case 'contains':
      return contains(reader, entry.stored, entry.field, value as string);
    case 'null':
      return value ? isEmpty(reader, entry) : where.not(isEmpty(reader, entry));
    default:
      return anyOf(reader, entry, [value].flat());
  }
}

/** The condition of one parameter, if it names a field, as `year_gte` and `vehicleId.brand` do. */
function filterCondition(reader: Reader, resource: Resource, parameter: string, given: unknown): Condition[] {
  const [key, operator] = splitFilter(parameter);
  const isCustom = namesCustomField(key);
  if (given === undefined || !(isCustom || fieldPaths(resource).has(key))) return [];
  const path = resolveField(reader, resource, key, parameter);
  const value = isCustom ? parseCustomFilter(path, parameter, given) : given;
  const condition = fieldCondition(reader, path, operator, value);
  if (!path.through) return [condition];

  // A target outside the actor's scope passes no filter. With no target at all, each of its fields is empty.
  const [reference] = path.through;
  const passes = isIn(reference, scopedRows(reader, path.holder).select('id').where(condition));
  const takesEmpty = operator === 'null' ? value : [value].flat().includes(null) !== (operator === 'ne');
  return [takesEmpty ? where.or([passes, where(reference, 'is', null)]) : passes];
}

/** What the parameters that name fields ask of a row. */
export function fieldConditions(reader: Reader, resource: Resource, parameters: ListParameters): Condition[] {
  const { services } = reader;
  const scattered =
    services.database.kind === 'sqlite'
      ? hooksOf(services, resource).flatMap((hooks) => hooks.scattered ?? [])
      : [];
  return Object.entries(parameters).flatMap(([name, value]) => {
    const conditions = filterCondition(reader, resource, name, value);
    const [key] = splitFilter(name);
    if (!scattered.includes(key)) return conditions;
    if (key !== parameters.rareField) return conditions.map(unindexed);
    // SQLite does not see that a row which is not empty is in the index of those that have a value.
    return name === `${key}_null` && value === false ? [where(key, 'is not', null)] : conditions;
  });
}

export function titleContains(reader: Reader, resource: Resource, term: string): Condition {
  return where.or(resource.title.map((title) => contains(reader, title, undefined, term)));
}

export function escapeForLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

/** The pattern by which `like` finds a term in folded text. */
export function patternOf(term: string): string {
  return `%${escapeForLike(fold(term))}%`;
}

function holdsTerm({ services: { database } }: Reader, text: RawBuilder<unknown>, term: string): Condition {
  const holds = sql<SqlBool>`${database.fold(text)} like ${patternOf(term)} escape '\\'`;
  if (database.kind === 'sqlite') return holds;
  // Folding is slow in PostgreSQL. It is spared for ASCII text that does not even have the term's first letters in order.
  const letters = [...fold(term)].slice(0, SCREENED_LETTERS).map(escapeForLike);
  return sql<SqlBool>`case when octet_length(${text}::text) = length(${text}::text)
    and ${text}::text collate "C" not ilike ${`%${letters.join('%')}%`} escape '\\' then false else ${holds} end`;
}

/** `name` is a column's, or an expression. */
export function contains(
  reader: Reader,
  name: string | Expression<unknown>,
  field: Field | undefined,
  term: string,
): Condition {
  if (field?.kind === 'reference' || field?.kind === 'links') {
    const target = resourceNamed(field.target);
    const ids = businessRows(reader, target)
      .select('id')
      .where(titleContains(reader, target, term));
    return field.kind === 'links' ? hasLink(reader, field, isIn('targetId', ids)) : isIn(name, ids);
  }
  const holds = (text: RawBuilder<unknown>): Condition => holdsTerm(reader, text, term);
  const codes = (field?.kind === 'text' && field.codes) || {};
  const meanings = Object.entries(codes).map(([code, words]) =>
    where.and([holds(sql.val(words.join(' '))), isIn(name, spellingsOf(codes, code))]),
  );
  return where.or([holds(typeof name === 'string' ? sql.ref(name) : sql`${name}`), ...meanings]);
}

export function searchTerms(q = ''): string[] {
  return q.split(/\s+/).filter(Boolean).slice(0, MOST_SEARCH_TERMS);
}

/** Each word must be in one of the searched fields. */
function searchConditions(reader: Reader, resource: Resource, q?: string): Condition[] {
  if (!q) return [];
  const searched = readableFields(resource, reader.actor.role).filter(([name]) =>
    (resource.list.search ?? resource.title).includes(name),
  );
  return searchTerms(q).map((term) =>
    where.or(searched.map(([name, field]) => contains(reader, name, field, term))),
  );
}

export function requireOrderedPeriod({ startDate, endDate }: { startDate?: string; endDate?: string }): void {
  if (startDate && endDate && startDate > endDate)
    throw new Refusal({ code: 'startAfterEnd', field: 'startDate' });
}

/** The parameters with their period as dates, which is how hooks and roll-ups are given it. */
export function withDates(reader: Reader, parameters: ListParameters): ListParameters {
  const dated = { ...parameters };
  for (const end of ['startDate', 'endDate'] as const) {
    const day = dated[end];
    if (day && !/^\d/.test(day)) dated[end] = resolveDay(day, todayOf(reader));
  }
  return dated;
}

/** All that a list's parameters ask of a row. */
export function listCondition(reader: Reader, resource: Resource, given: ListParameters): Condition {
  const parameters = withDates(reader, given);
  const { startDate, endDate } = parameters;
  const { period } = resource.list;
  requireOrderedPeriod(parameters);
  return where.and([
    where('archived', '=', sql.lit(parameters.archived ? 1 : 0)),
    ...fieldConditions(reader, resource, parameters),
    ...(period && startDate ? [where(period, '>=', startDate)] : []),
    ...(period && endDate ? [where(period, '<=', endDate)] : []),
    ...searchConditions(reader, resource, parameters.q),
    ...hooksOf(reader.services, resource).flatMap((hooks) => hooks.narrow?.(reader, parameters) ?? []),
  ]);
}
