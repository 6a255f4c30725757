import { isDeepStrictEqual } from 'node:util';
import { resourceNamed } from '@/resources/registry';
import type { NamedRow, RowChange } from '@/domain/row-change';
import { spreadCustom, valueAt } from '@/schema/custom-fields';
import { fieldsOfKind } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { decodeLabel } from '@server/crud/codec';
import { hooksOf } from '@server/crud/hooks';
import { hydrate } from '@server/crud/hydrate';
import type { Reader } from '@server/crud/reader';
import { isIn, pickableRows, scopedRows } from '@server/crud/rows';
import { prepareWrite, type RowUpdate } from '@server/crud/write';

/* A change that is made without the form, from the values that were asked for to the update that the engine stores. */

export interface LoadedRow {
  row: AnyRow;
  /** The same row as the database holds it. */
  stored: Values;
}

export interface PlannedChange {
  before: AnyRow;
  /** It carries the version that it was planned against. */
  update: RowUpdate;
  changes: RowChange['changes'];
}

/** By id, those of a few hundred rows that the actor may read. */
export async function loadRows(
  reader: Reader,
  resource: Resource,
  ids: string[],
): Promise<Map<string, LoadedRow>> {
  const stored = await scopedRows(reader, resource).selectAll().where(isIn('id', ids)).execute();
  const rows = await hydrate(reader, resource, stored);
  return new Map(rows.map((row, index) => [row.id, { row, stored: stored[index] as Values }]));
}

function differences(resource: Resource, row: AnyRow, values: Values): RowChange['changes'] {
  return Object.entries(spreadCustom(values))
    .filter(([field]) => field !== 'custom')
    .map(([field, to]) => ({ field, from: valueAt(row, field) ?? null, to }))
    .filter(({ field, from, to }) => {
      const isSame = isDeepStrictEqual(Array.isArray(from) ? from.toSorted() : from, to);
      return !resource.fields[field]?.transient && !isSame;
    });
}

/** Adds what follows from the values, and parses them as a form's. Nothing, if the row holds them already. */
export async function planChange(
  reader: Reader,
  resource: Resource,
  { row, stored }: LoadedRow,
  given: Values,
): Promise<PlannedChange | undefined> {
  const input = { ...given };
  for (const hooks of hooksOf(reader.services, resource)) hooks.completeChange?.(reader, row, stored, input);
  const prepared = await prepareWrite(reader, resource, input, { before: row });
  const changes = differences(resource, row, prepared.values);
  const update = { id: row.id, version: row.version, ...prepared };
  return changes.length > 0 ? { before: row, update, changes } : undefined;
}

/** A date alone does not tell a row from its neighbours, so its first reference goes with it. */
export function nameRow(resource: Resource, row: AnyRow): NamedRow {
  const { id, label, labels } = row;
  const titled = resource.fields[resource.title[0]]?.kind;
  const [reference] = fieldsOfKind(resource, 'reference');
  const isDated = titled === 'date' || titled === 'instant';
  return { id, label, belongsTo: isDated && reference ? labels[String(row[reference[0]])] : undefined };
}

/** A few planned changes, with the labels and units that showing them needs. */
export async function describeChanges(
  reader: Reader,
  resource: Resource,
  planned: readonly PlannedChange[],
): Promise<RowChange[]> {
  const labels = new Map(planned.flatMap(({ before }) => Object.entries(before.labels)));
  for (const [name, field] of fieldsOfKind(resource, 'reference', 'links')) {
    const target = resourceNamed(field.target);
    const ids = [...new Set(planned.flatMap(({ update }) => update.values[name] ?? []))];
    const found = await pickableRows(reader, field)
      .select(['id', ...target.title])
      .where(isIn('id', ids))
      .execute();
    for (const stored of found) labels.set(stored.id as string, decodeLabel(target, stored));
  }
  const unitFields = fieldsOfKind(resource, 'quantity').flatMap(([, { unitFrom = [] }]) => unitFrom);
  return planned.map(({ before, changes }) => {
    const named = changes.flatMap(({ from, to }) => [from, to].flat()).map(String);
    return {
      ...nameRow(resource, before),
      changes,
      labels: Object.fromEntries(
        named.flatMap((id) => (labels.has(id) ? [[id, labels.get(id)]] : [])),
      ) as RowChange['labels'],
      units: Object.fromEntries(unitFields.map((name) => [name, before[name]])),
    };
  });
}
