import { MEMBERS, resourceNamed } from '@/resources/registry';
import { readableFields } from '@/schema/fields';
import type { FieldOf } from '@/schema/field-types';
import type { Resource } from '@/schema/resource';
import { META_NAMES, type AnyRow, type Values } from '@/schema/row';
import { chunksOf } from '@server/platform/database/chunks';
import { decodeLabel, decodeRow } from './codec';
import { hooksOf } from './hooks';
import type { Reader } from './reader';
import { businessRows, isIn, linkPairs, pickableRows, where } from './rows';

/** The labels of a business's rows, archived or not: history keeps its names. */
export async function findLabels(
  reader: Reader,
  target: Resource,
  ids: Iterable<string>,
): Promise<Map<string, string>> {
  const labels = new Map<string, string>();
  for (const chunk of chunksOf([...new Set(ids)])) {
    const found = await businessRows(reader, target)
      .select(['id', ...target.title])
      .where(isIn('id', chunk))
      .execute();
    for (const stored of found) labels.set(stored.id as string, decodeLabel(target, stored));
  }
  return labels;
}

async function addLinks(
  reader: Reader,
  rows: AnyRow[],
  name: string,
  field: FieldOf<'links'>,
): Promise<void> {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const pairs = await linkPairs(reader, field)
    .select(['ownerId', 'targetId'])
    .where(isIn('ownerId', [...byId.keys()]))
    // With `in`, SQLite would try every pickable row against each owner.
    .where(where.exists(pickableRows(reader, field).select('id').whereRef('id', '=', 'pairs.targetId')))
    .orderBy('targetId')
    .execute();
  for (const { ownerId, targetId } of pairs)
    (byId.get(ownerId as string)?.[name] as unknown[]).push(targetId);
}

async function addLabels(reader: Reader, rows: AnyRow[], target: string, names: string[]): Promise<void> {
  const uses: [row: AnyRow, id: string][] = [];
  for (const row of rows) {
    for (const name of names) {
      const value = (row[name] ?? []) as string | string[];
      for (const id of typeof value === 'string' ? [value] : value) uses.push([row, id]);
    }
  }
  const labels = await findLabels(
    reader,
    resourceNamed(target),
    uses.map(([, id]) => id),
  );
  for (const [row, id] of uses) {
    const label = labels.get(id);
    if (label !== undefined) row.labels[id] = label;
  }
}

/** Turns stored rows into whole ones. Links hold only the ids that the actor could pick. */
export async function hydrate(reader: Reader, resource: Resource, stored: Values[]): Promise<AnyRow[]> {
  const rows = stored.map((entry) => decodeRow(resource, entry));
  if (rows.length === 0) return rows;
  const namesByTarget = new Map<string, string[]>([[MEMBERS, ['createdBy']]]);
  for (const [name, field] of readableFields(resource, reader.actor.role)) {
    if (field.kind === 'links') await addLinks(reader, rows, name, field);
    if (field.kind === 'links' || field.kind === 'reference') {
      namesByTarget.set(field.target, [...(namesByTarget.get(field.target) ?? []), name]);
    }
  }
  await Promise.all([...namesByTarget].map(([target, names]) => addLabels(reader, rows, target, names)));
  for (const hooks of hooksOf(reader.services, resource)) await hooks.present?.(reader, rows);
  return rows;
}

/** Cuts whole rows down to the fields that the actor's role may read. Every answer passes through it. */
export function visibleParts({ actor }: Reader, resource: Resource, rows: AnyRow[]): AnyRow[] {
  const readable = new Set<string>([
    ...META_NAMES,
    ...readableFields(resource, actor.role).map(([name]) => name),
  ]);
  if (Object.keys(rows[0] ?? {}).every((name) => readable.has(name))) return rows;
  return rows.map(
    (row) => Object.fromEntries(Object.entries(row).filter(([name]) => readable.has(name))) as AnyRow,
  );
}
