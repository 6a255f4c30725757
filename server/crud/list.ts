import { fieldPaths } from '@/resources/field-paths';
import { can, isModuleOpen, scopeFor } from '@/schema/access';
import type { Fields } from '@/schema/field-types';
import { isReadable } from '@/schema/fields';
import { splitFilter } from '@/schema/filters';
import type { Resource } from '@/schema/resource';
import type { BasicRow, Values } from '@/schema/row';
import { tableName } from '@server/platform/database/tables';
import { Refusal } from '@server/platform/refusal';
import { decodeLabel } from './codec';
import { hooksOf } from './hooks';
import { hydrate, visibleParts } from './hydrate';
import { namesCustomField } from './list-fields';
import { listCondition, searchTerms, titleContains, withDates } from './list-filter';
import { orderRows } from './list-order';
import { DEFAULT_PAGE_SIZE, periodParameters, type ListParameters } from './list-parameters';
import { longReader } from './long-reader';
import { requireGrant, type RowOf } from './read';
import type { Reader } from './reader';
import { relationsTo } from './relations';
import { businessRows, isIn, scopeCondition, scopedRows, where, type RowQuery } from './rows';

export interface Page<Item> {
  data: Item[];
  total: number;
}

export type StoredPage = Page<Values>;

/** Pages that end beyond this are not the first few. */
const NEAR_ROWS = 1000;

export async function countRows(rows: RowQuery): Promise<number> {
  const counted = await rows.select((select) => select.fn.countAll().as('total')).executeTakeFirstOrThrow();
  return Number(counted.total);
}

export function onePage(
  rows: RowQuery,
  { page = 1, pageSize = DEFAULT_PAGE_SIZE }: ListParameters,
): RowQuery {
  return rows.limit(pageSize).offset((page - 1) * pageSize);
}

/** The rows in the actor's scope that match a list's parameters, unordered. Totals and exports start from it too. */
export function matchingRows(reader: Reader, resource: Resource, parameters: ListParameters): RowQuery {
  return scopedRows(reader, resource).where(listCondition(reader, resource, parameters));
}

function countMatching(
  reader: Reader,
  resource: Resource,
  rows: RowQuery,
  parameters: ListParameters,
): Promise<number> {
  const [known] = hooksOf(reader.services, resource).flatMap(
    (hooks) => hooks.total?.(reader, parameters) ?? [],
  );
  return known ?? countRows(rows);
}

export async function storedPage(
  reader: Reader,
  resource: Resource,
  rows: RowQuery,
  parameters: ListParameters,
  count = () => countRows(rows),
): Promise<StoredPage> {
  const ordered = (some: RowQuery): RowQuery => orderRows(reader, resource, some, parameters.sort);
  const near = onePage(ordered(rows), parameters);
  // A late page sorts only ids, and not all the whole rows before it. The list of businesses spans several.
  const isLate = !resource.root && (parameters.page ?? 1) > 1 && rowsUpTo(parameters) > NEAR_ROWS;
  const page = isLate ? ordered(businessRows(reader, resource).where(isIn('id', near.select('id')))) : near;
  const [data, total] = await Promise.all([page.selectAll().execute(), count()]);
  return { data, total };
}

/** How many rows there are up to the end of a page. */
export function rowsUpTo({ page = 1, pageSize = DEFAULT_PAGE_SIZE }: ListParameters): number {
  return page * pageSize;
}

/** The names of the parameters that do more than page and sort. */
export function filtersAmong(parameters: ListParameters): string[] {
  return Object.keys(parameters).filter(
    (name) => parameters[name] !== undefined && !['page', 'pageSize', 'sort', 'rareField'].includes(name),
  );
}

/** Whether an index has the page at hand: an early one, in the list's own order, of a period and one indexed value. */
function isAtHand(reader: Reader, resource: Resource, parameters: ListParameters): boolean {
  const own = resource.list.sort ?? resource.title[0];
  const indexed = hooksOf(reader.services, resource).flatMap((hooks) => hooks.indexed ?? []);
  const [name, another] = filtersAmong(parameters).filter((one) => one !== 'startDate' && one !== 'endDate');
  const isIndexed = (filter: string): boolean =>
    (resource.fields[filter]?.kind === 'reference' || indexed.includes(filter)) &&
    [parameters[filter]].flat().length === 1;
  return (
    (parameters.sort ?? own).replace(/^-/, '') === own.replace(/^-/, '') &&
    rowsUpTo(parameters) <= NEAR_ROWS &&
    (!name || (!another && isIndexed(name)))
  );
}

async function findPage(
  reader: Reader,
  resource: Resource,
  rows: RowQuery,
  parameters: ListParameters,
): Promise<StoredPage> {
  for (const hooks of hooksOf(reader.services, resource)) {
    const page = await hooks.page?.(reader, parameters);
    if (page) return page;
  }
  return storedPage(reader, resource, rows, parameters, () =>
    countMatching(reader, resource, rows, parameters),
  );
}

export async function listRows<Declared extends Fields>(
  reader: Reader,
  resource: Resource<string, Declared>,
  given: ListParameters,
): Promise<Page<RowOf<Declared>> & Values> {
  requireGrant(reader, resource, 'read');
  const parameters = withDates(reader, given);
  const finder = isAtHand(reader, resource, parameters) ? reader : await longReader(reader, resource);
  const rows = matchingRows(finder, resource, parameters);
  const { data, total } = await findPage(finder, resource, rows, parameters);
  const summaries: Values = {};
  for (const { summary } of hooksOf(reader.services, resource)) {
    Object.assign(summaries, await summary?.compute(finder, rows, parameters));
  }
  const visible = visibleParts(reader, resource, await hydrate(reader, resource, data));
  return { data: visible as RowOf<Declared>[], total, ...summaries };
}

export function basicRow(resource: Resource, stored: Values): BasicRow {
  return { id: stored.id as string, label: decodeLabel(resource, stored) };
}

/** The rows in scope, and those whose labels the actor reads anyway, in a reference of rows that they see. */
function namedRows(reader: Reader, resource: Resource, namedIn: string): RowQuery {
  const { role } = reader.actor;
  const relation = relationsTo(resource).find(({ owner, name }) => `${owner.name}.${name}` === namedIn);
  if (relation?.field.kind !== 'reference') throw new Refusal({ code: 'invalid', field: 'namedIn' });
  const { owner, name } = relation;
  const isRead = can(owner, reader.actor, 'read') && isReadable(owner, role, name);
  if (!isRead) throw new Refusal({ code: 'forbidden', field: 'namedIn' });
  const naming = scopedRows(reader, owner)
    .select(name)
    .whereRef(name, '=', `${tableName(resource.name)}.id`);
  const inScope = scopeCondition(reader, resource, scopeFor(resource, role, 'read'));
  return businessRows(reader, resource).where(where.or([inScope, where.exists(naming)]));
}

/** The first parameter that asks more of a row than its id and label tell, or than a picker of the resource does. */
function findPrying(resource: Resource, parameters: ListParameters): string | undefined {
  const ofPickers = relationsTo(resource).flatMap(({ field }) => Object.keys(field.filter ?? {}));
  const sorted = parameters.sort?.replace(/^-/, '');
  if (sorted !== undefined && sorted !== resource.title[0]) return 'sort';
  return filtersAmong(parameters).find((name) => {
    const [key] = splitFilter(name);
    const isField =
      fieldPaths(resource).has(key) || namesCustomField(key) || Object.hasOwn(periodParameters, key);
    return isField && key !== 'id' && key !== resource.title[0] && !ofPickers.includes(key);
  });
}

/** Ids and labels. Where another resource's pickers need them, they stay open when the module is off. */
export async function listBasicRows(
  reader: Reader,
  resource: Resource,
  parameters: ListParameters,
): Promise<Page<BasicRow>> {
  // An embedded resource has no form, and so no picker.
  const isPicked = relationsTo(resource).some(({ owner }) => !owner.page.embedded);
  const isOpen = isModuleOpen(resource, reader.actor) || isPicked;
  if (!isOpen || !scopeFor(resource, reader.actor.role, 'read')) throw new Refusal('forbidden');
  const { namedIn, q } = parameters;
  // With the module off, or beyond their scope, the caller may know a row's label and nothing else.
  const isWhole = isModuleOpen(resource, reader.actor) && !namedIn;
  const prying = isWhole ? undefined : findPrying(resource, parameters);
  if (prying) throw new Refusal({ code: 'forbidden', field: prying });
  const searched = searchTerms(q).map((term) => titleContains(reader, resource, term));
  const finder = await longReader(reader, resource);
  const rows = namedIn ? namedRows(finder, resource, namedIn) : scopedRows(finder, resource);
  const matching = isWhole
    ? rows.where(listCondition(reader, resource, parameters))
    : rows.where(where.and([listCondition(reader, resource, { ...parameters, q: undefined }), ...searched]));
  const { data, total } = await storedPage(reader, resource, matching, parameters);
  return { data: data.map((stored) => basicRow(resource, stored)), total };
}
