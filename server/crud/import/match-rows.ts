import { idValidator } from '@/schema/field-validator';
import { fieldNamed, fieldsOfKind } from '@/schema/fields';
import { parseValue } from '@/schema/parse-input';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import type { Outcome } from '@/schema/validate';
import { decode } from '@server/crud/codec';
import { uniqueForm } from '@server/crud/constraints';
import type { Reader } from '@server/crud/reader';
import { scopedRows } from '@server/crud/rows';
import type { Table } from './table';

/* Which stored row a file's row is about. */

export interface Match {
  id: string;
  /** The columns that it was found by, and then the surer ones that were blank. None of them changes the row. */
  by: readonly string[];
}

/** The sets of fields that tell rows apart, the surest first. */
function keysOf(resource: Resource): (readonly string[])[] {
  const texts = fieldsOfKind(resource, 'text');
  const unique = texts.filter(([, field]) => field.unique).map(([name]) => name);
  const logins = ['username', 'email'].flatMap((format) =>
    texts.filter(([, field]) => field.format === format).map(([name]) => [name]),
  );
  // A row that lacks its unique title goes by the next, as a machine with no plate goes by its number.
  const [title, ...otherTitles] = resource.title;
  const standIns = unique.includes(title) ? otherTitles : [];
  return [
    ...unique.map((name) => [name]),
    ...(resource.unique ?? []),
    ...logins,
    ...standIns.map((name) => [name]),
  ];
}

function keysIn(resource: Resource, { columns }: Table): (readonly string[])[] {
  const has = (name: string): boolean => columns.some(({ target }) => target.name === name);
  return [['id'], ...keysOf(resource)].filter((names) => names.every(has));
}

export function canMatch(resource: Resource, table: Table): boolean {
  return keysIn(resource, table).length > 0;
}

/**
 * Makes the function that finds a row by the first key that it has values for. It takes references as ids. An id is
 * taken as it is, and any other key is looked for among the rows in use.
 */
export async function rowMatcher(
  reader: Reader,
  resource: Resource,
  table: Table,
): Promise<(values: Values) => Outcome<Match | undefined>> {
  const spelling = (name: string, value: unknown): unknown => {
    const field = fieldNamed(resource, name);
    const isLogin = field.kind === 'text' && (field.format === 'username' || field.format === 'email');
    return isLogin ? String(value).toLowerCase() : uniqueForm(field, value);
  };
  const keys = keysIn(resource, table).filter(([name]) => name !== 'id');
  const columns = [...new Set(['id', ...keys.flat()])];
  const inUse: Values[] =
    keys.length > 0
      ? await scopedRows(reader, resource).select(columns).where('archived', '=', 0).execute()
      : [];
  const indexes = keys.map((names) => {
    const ids = new Map<string, string[]>();
    for (const stored of inUse.filter((row) => names.every((name) => row[name] !== null))) {
      const key = JSON.stringify(
        names.map((name) => spelling(name, decode(fieldNamed(resource, name), stored[name]))),
      );
      ids.set(key, [...(ids.get(key) ?? []).slice(0, 1), stored.id as string]);
    }
    return { names, ids };
  });
  const anyId = idValidator();

  return (values) => {
    const id = anyId.safeParse(values.id).data;
    if (id) return { value: { id: id.toLowerCase(), by: [] } };
    const index = indexes.find(({ names }) => names.every((name) => values[name] !== undefined));
    if (!index)
      return values.id === undefined ? { value: undefined } : { problem: { code: 'unknownId', field: 'id' } };
    const { names: by, ids } = index;
    const parsed = by.map((name) => {
      const outcome = parseValue(fieldNamed(resource, name), values[name]);
      return spelling(name, outcome.problem ? values[name] : outcome.value);
    });
    const [found, other] = ids.get(JSON.stringify(parsed)) ?? [];
    const surer = keys.slice(0, indexes.indexOf(index)).flat();
    const blank = surer.filter((name) => values[name] === undefined);
    if (!other) return { value: found === undefined ? undefined : { id: found, by: [...by, ...blank] } };
    const [field = ''] = by;
    return {
      problem: { code: 'ambiguousReference', field, params: { value: String(values[field]).slice(0, 60) } },
    };
  };
}
