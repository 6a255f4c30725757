import { sql } from 'kysely';
import { MEMBERS, resourceNamed } from '@/resources/registry';
import { readableFields } from '@/schema/fields';
import type { FieldOf } from '@/schema/field-types';
import type { Resource } from '@/schema/resource';
import { META_NAMES, type AnyRow, type Values } from '@/schema/row';
import { chunksOf } from '@server/platform/database/chunks';
import { prebuilt, type Prebuilt } from '@server/platform/database/compiled';
import { untyped, type Database } from '@server/platform/database/database';
import { isListed, listParameter } from '@server/platform/database/lists';
import { tableName } from '@server/platform/database/tables';
import { decodeLabel, decodeRow } from './codec';
import { hooksOf } from './hooks';
import type { Reader } from './reader';
import { businessRows, isIn, linkPairs, pickableRows, where, type RowQuery } from './rows';

const FEW_IDS = 500;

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

const labelFinders = new Map<string, Prebuilt<Values, Values>>();

/** One query for the labels of several resources whose titles are texts. It takes each one's ids under its name. */
function labelFinder(kind: Database['kind'], targets: Resource[]): Prebuilt<Values, Values> {
  const key = [kind, ...targets.map(({ name }) => name)].join();
  const finder =
    labelFinders.get(key) ??
    prebuilt((db, values: Values) =>
      targets
        .map(({ name, title }): RowQuery => {
          const label = sql`coalesce(${sql.join(title.map((column) => sql.ref(column)))}, '')`;
          return untyped(db)
            .selectFrom(tableName(name))
            .select(['id', label.as('label')])
            .where('businessId', '=', values.businessId)
            .where(isListed(kind, 'id', values[name]));
        })
        .reduce((all, part) => all.unionAll(part)),
    );
  labelFinders.set(key, finder);
  return finder;
}

/** The labels of several resources. Where their titles are texts and the ids are few, it takes one query. */
async function findAllLabels(reader: Reader, wanted: [Resource, string[]][]): Promise<[string, string][]> {
  const isText = (target: Resource): boolean =>
    target.title.every((name) => target.fields[name]?.kind === 'text');
  if (wanted.length === 0) return [];
  if (!wanted.every(([target, ids]) => isText(target) && ids.length <= FEW_IDS)) {
    const each = await Promise.all(wanted.map(([target, ids]) => findLabels(reader, target, ids)));
    return each.flatMap((labels) => [...labels]);
  }
  const { kind } = reader.services.database;
  const find = labelFinder(
    kind,
    wanted.map(([target]) => target),
  );
  const lists = Object.fromEntries(wanted.map(([{ name }, ids]) => [name, listParameter(kind, ids)]));
  const found = await find(reader.db, { ...lists, businessId: reader.actor.business.id });
  return found.map(({ id, label }) => [id as string, label as string]);
}

/** `targets` has the resource that each field points at. */
async function addLabels(
  reader: Reader,
  rows: AnyRow[],
  targets: Map<string, string>,
  known: Map<string, string>,
): Promise<void> {
  const uses: [row: AnyRow, id: string][] = [];
  const unknown = new Map<string, Set<string>>();
  for (const [name, target] of targets) {
    for (const row of rows) {
      const value = (row[name] ?? []) as string | string[];
      for (const id of typeof value === 'string' ? [value] : value) {
        uses.push([row, id]);
        if (!known.has(id)) unknown.set(target, (unknown.get(target) ?? new Set<string>()).add(id));
      }
    }
  }
  const wanted = [...unknown].map(([target, ids]): [Resource, string[]] => [resourceNamed(target), [...ids]]);
  for (const [id, label] of await findAllLabels(reader, wanted)) known.set(id, label);
  for (const [row, id] of uses) {
    const label = known.get(id);
    if (label !== undefined) row.labels[id] = label;
  }
}

/**
 * Turns stored rows into whole ones. Links hold only the ids that the actor could pick. Whoever reads many batches
 * passes the same `knownLabels` with each.
 */
export async function hydrate(
  reader: Reader,
  resource: Resource,
  stored: Values[],
  knownLabels = new Map<string, string>(),
): Promise<AnyRow[]> {
  const rows = stored.map((entry) => decodeRow(resource, entry));
  if (rows.length === 0) return rows;
  const targets = new Map<string, string>([['createdBy', MEMBERS]]);
  for (const [name, field] of readableFields(resource, reader.actor.role)) {
    if (field.kind === 'links') await addLinks(reader, rows, name, field);
    if (field.kind === 'links' || field.kind === 'reference') targets.set(name, field.target);
  }
  await addLabels(reader, rows, targets, knownLabels);
  for (const hooks of hooksOf(reader.services, resource)) await hooks.present?.(reader, rows, stored);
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
