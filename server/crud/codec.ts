import { matchKey } from '@/domain/match-key';
import type { Field } from '@/schema/field-types';
import { hasColumn } from '@/schema/fields';
import { labelOf, type Resource } from '@/schema/resource';
import { META_NAMES, type AnyRow, type Values } from '@/schema/row';
import type { MetaColumns } from '@server/platform/database/tables';
import { mergeCustom } from './custom-values';
import { serverKindOf } from './field-kinds';

function isCustom(field: Field): boolean {
  return field.kind === 'data' && field.structure === 'custom';
}

/** From the API's spelling of a value to the database's. A row with no custom values stores none. */
export function encode(field: Field, value: unknown): unknown {
  if (value === null || value === undefined) return null;
  if (isCustom(field)) {
    const values = mergeCustom(value);
    // In one order, so that rows with the same values have the same text.
    const keys = Object.keys(values).sort();
    return keys.length > 0 ? JSON.stringify(values, keys) : null;
  }
  const kind = serverKindOf(field);
  return kind.encode ? kind.encode(value) : value;
}

export function decode(field: Field, column: unknown): unknown {
  if (column === null || column === undefined) return isCustom(field) ? {} : null;
  const kind = serverKindOf(field);
  return kind.decode ? kind.decode(column) : column;
}

/** The columns for those of the values that are stored, with the key of each unique one. */
export function encodeValues(resource: Resource, values: Values): Values {
  const columns: Values = {};
  for (const name of Object.keys(values)) {
    const field = resource.fields[name];
    const value = values[name];
    if (!field || value === undefined || !hasColumn(field)) continue;
    columns[name] = encode(field, value);
    if (field.kind === 'text' && field.unique) {
      columns[`${name}Key`] = typeof value === 'string' ? matchKey(value) : null;
    }
  }
  return columns;
}

export function decodeLabel(resource: Resource, stored: Values): string {
  const title = resource.title.map((name) => [name, resource.fields[name]] as const);
  return labelOf(
    resource,
    Object.fromEntries(title.map(([name, field]) => [name, field && decode(field, stored[name])])),
  );
}

interface RowLayout {
  /** Copied for each row. An object that is given this many properties one by one is several times slower to use. */
  blank: Values;
  columns: { name: string; read: ((stored: unknown) => unknown) | undefined }[];
  /** The fields that are not null where nothing is stored. */
  links: string[];
  custom: string[];
}

const layouts = new WeakMap<Resource, RowLayout>();

function layoutOf(resource: Resource): RowLayout {
  const known = layouts.get(resource);
  if (known) return known;
  const fields = Object.entries(resource.fields).filter(([, field]) => !field.transient);
  const names = ['id', 'label', ...fields.map(([name]) => name), ...META_NAMES];
  const stored = fields.filter(([, field]) => hasColumn(field));
  const layout = {
    blank: Object.fromEntries(names.map((name) => [name, null])),
    columns: stored.map(([name, field]) => ({ name, read: serverKindOf(field).decode })),
    links: fields.filter(([, field]) => field.kind === 'links').map(([name]) => name),
    custom: stored.filter(([, field]) => isCustom(field)).map(([name]) => name),
  };
  layouts.set(resource, layout);
  return layout;
}

/** A stored row with its links still empty, and its labels and virtual fields not yet filled in. */
export function decodeRow(resource: Resource, stored: Values): AnyRow {
  const meta = stored as unknown as MetaColumns;
  const { blank, columns, links, custom } = layoutOf(resource);
  const row = { ...blank } as AnyRow;
  for (const { name, read } of columns) {
    const value = stored[name];
    if (value !== null && value !== undefined) row[name] = read ? read(value) : value;
  }
  for (const name of links) row[name] = [];
  for (const name of custom) row[name] ??= {};
  row.id = meta.id;
  row.label = labelOf(resource, row);
  // Its keys are ids. A plain object would get a hidden class of its own for each set of them, which is slow.
  row.labels = Object.create(null) as AnyRow['labels'];
  row.version = meta.version;
  row.archived = meta.archived === 1;
  row.createdAt = new Date(meta.createdAt).toISOString();
  row.createdBy = meta.createdBy;
  row.updatedAt = meta.updatedAt === meta.createdAt ? row.createdAt : new Date(meta.updatedAt).toISOString();
  return row;
}
