import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { codeOf, spellingsOf } from '@/domain/coded-text';
import { resourceNamed } from '@/resources/registry';
import type { Field } from '@/schema/field-types';
import { readableFields, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { Refusal } from '@server/platform/refusal';
import { encode } from './codec';
import { hooksOf } from './hooks';
import { filterableFields, type ListParameters } from './list-parameters';
import type { Reader } from './reader';
import { businessRows, isIn, linkPairs, pickableRows, where, type Condition } from './rows';

const MOST_SEARCH_TERMS = 8;

/** What a column may hold for a value: a text with a code can be stored as that, or as any of its words. */
function storedForms(field: Field, value: unknown): unknown[] {
  const codes = field.kind === 'text' ? field.codes : undefined;
  const code = codeOf(codes, String(value));
  return [encode(field, value), ...(codes && code ? spellingsOf(codes, code) : [])];
}

function anyOf(reader: Reader, [name, field]: NamedField, wanted: unknown[]): Condition {
  const values = wanted.filter((value) => value !== null).flatMap((value) => storedForms(field, value));
  const takesNone = wanted.includes(null);
  if (field.kind !== 'links')
    return where.or([isIn(name, values), ...(takesNone ? [where(name, 'is', null)] : [])]);
  const owners = linkPairs(reader, field)
    .select('ownerId')
    .where('ownerId', 'is not', null)
    .where(isIn('targetId', pickableRows(reader, field).select('id')));
  return where.or([
    isIn('id', owners.where(isIn('targetId', values))),
    ...(takesNone ? [where.not(isIn('id', owners))] : []),
  ]);
}

function fieldConditions(reader: Reader, [name, field]: NamedField, parameters: ListParameters): Condition[] {
  const [wanted, least, most] = [name, `${name}_gte`, `${name}_lte`].map((key) => parameters[key]);
  return [
    wanted !== undefined && anyOf(reader, [name, field], [wanted].flat()),
    least !== undefined && where(name, '>=', encode(field, least)),
    most !== undefined && where(name, '<=', encode(field, most)),
  ].filter((condition) => condition !== false);
}

export function contains(reader: Reader, name: string, field: Field | undefined, term: string): Condition {
  if (field?.kind === 'reference') {
    const target = resourceNamed(field.target);
    const matches = target.title.map((title) => contains(reader, title, undefined, term));
    return isIn(name, businessRows(reader, target).select('id').where(where.or(matches)));
  }
  const { fold } = reader.services.database;
  const pattern = `%${term.replace(/[\\%_]/g, '\\$&')}%`;
  const holds = (text: RawBuilder<unknown>): Condition =>
    sql<SqlBool>`${fold(text)} like ${fold(sql.val(pattern))} escape '\\'`;
  const codes = (field?.kind === 'text' && field.codes) || {};
  const meanings = Object.entries(codes).map(([code, words]) =>
    where.and([holds(sql.val(words.join(' '))), isIn(name, spellingsOf(codes, code))]),
  );
  return where.or([holds(sql.ref(name)), ...meanings]);
}

/** Each word must be in one of the searched fields. */
function searchConditions(reader: Reader, resource: Resource, readable: NamedField[], q = ''): Condition[] {
  const searched = readable.filter(([name]) => (resource.list.search ?? resource.title).includes(name));
  const terms = q.split(/\s+/).filter(Boolean).slice(0, MOST_SEARCH_TERMS);
  return terms.map((term) => where.or(searched.map(([name, field]) => contains(reader, name, field, term))));
}

export function requireOrderedPeriod({ startDate, endDate }: { startDate?: string; endDate?: string }): void {
  if (startDate && endDate && startDate > endDate)
    throw new Refusal({ code: 'startAfterEnd', field: 'startDate' });
}

function periodConditions(
  { list: { period } }: Resource,
  { startDate, endDate }: ListParameters,
): Condition[] {
  requireOrderedPeriod({ startDate, endDate });
  if (!period) return [];
  return [
    ...(startDate ? [where(period, '>=', startDate)] : []),
    ...(endDate ? [where(period, '<=', endDate)] : []),
  ];
}

/** All that a list's parameters ask of a row. Filtering by a field would reveal it, so that needs the right to read it. */
export function listCondition(reader: Reader, resource: Resource, parameters: ListParameters): Condition {
  const readable = readableFields(resource, reader.actor.role);
  const filters = filterableFields(Object.entries(resource.fields)).flatMap((entry) => {
    const [name] = entry;
    const conditions = fieldConditions(reader, entry, parameters);
    const isHidden = name in resource.fields && !readable.some(([known]) => known === name);
    if (isHidden && conditions.length > 0) throw new Refusal({ code: 'forbidden', field: name });
    return conditions;
  });
  return where.and([
    where('archived', '=', sql.lit(parameters.archived ? 1 : 0)),
    ...filters,
    ...periodConditions(resource, parameters),
    ...searchConditions(reader, resource, readable, parameters.q),
    ...hooksOf(reader.services, resource).flatMap((hooks) => hooks.narrow?.(reader, parameters) ?? []),
  ]);
}
