import * as z from 'zod';
import type { EventType } from '@/domain/live';
import { customKeyOf } from '@/schema/custom-fields';
import { isReadable } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import type { HistoryAction } from '@locales/messages';
import { newId } from '@server/platform/ids';
import { insertMany } from './columns';
import { customChanges } from './custom-values';
import { raise } from './hooks';
import { countRows, onePage, type Page } from './list';
import type { ListParameters } from './list-parameters';
import { authoriseRow } from './read';
import type { Reader } from './reader';
import { businessRows, businessTable, isIn } from './rows';
import type { Work } from './work';

export const historyEntryValidator = z.object({
  id: z.string(),
  at: z.string(),
  action: z
    .string()
    .describe('created, updated, archived, restored, deleted, or an action that the resource names.'),
  actorId: z.string(),
  actorName: z.string(),
  reason: z.string().nullable(),
  changes: z.array(z.object({ field: z.string(), from: z.unknown(), to: z.unknown() })),
  labels: z.record(z.string(), z.string()),
});

export type HistoryEntry = z.infer<typeof historyEntryValidator>;
export type FieldChange = HistoryEntry['changes'][number];

type AuditRow = Pick<HistoryEntry, 'id' | 'action' | 'actorId' | 'actorName' | 'reason'> & {
  businessId: string;
  resource: string;
  rowId: string;
  at: number;
  changes: string;
  labels: string;
};

declare module '@server/platform/database/tables' {
  interface Tables {
    auditEntries: AuditRow;
  }
}

interface Details {
  changes?: FieldChange[];
  reason?: unknown;
  /** The labels of the ids in the changes, as they were then. */
  labels?: Record<string, string>;
}

/**
 * The changes that a write makes to entered fields, and the explanations that a hook gave with it. A password shows
 * as changed, and never as a value.
 */
export function changesOf(resource: Resource, before: Values | undefined, values: Values): FieldChange[] {
  return Object.entries(resource.fields).flatMap(([name, field]): FieldChange[] => {
    const [from, to] = [before?.[name] ?? null, values[name]];
    const explains = field.kind === 'data' && field.structure === 'explanations';
    if (to === undefined || (field.source && !explains)) return [];
    if (name === 'custom') return customChanges(from, to);
    if (field.kind === 'text' && field.format === 'password')
      return to ? [{ field: name, from: null, to: null }] : [];
    const isEmpty = !before && typeof to === 'object' && Object.keys(to ?? {}).length === 0;
    return field.transient || isEmpty ? [] : [{ field: name, from, to }];
  });
}

function labelsNamedIn(changes: FieldChange[], labels: Record<string, string>): Record<string, string> {
  const named = changes.flatMap(({ from, to }) => [from, to].flat());
  return Object.fromEntries(
    named.flatMap((id) =>
      typeof id === 'string' && Object.hasOwn(labels, id) ? [[id, labels[id] as string]] : [],
    ),
  );
}

/** The event that an entry raises. Any other action is an update. */
const EVENT_TYPES: Partial<Record<HistoryAction, EventType>> = {
  created: 'created',
  restored: 'created',
  archived: 'deleted',
  deleted: 'deleted',
};

export function recordAudits(
  work: Work,
  resource: Resource,
  entries: readonly (Details & { rowId: string; action: HistoryAction })[],
): Promise<void> {
  const { db, actor, now, importId } = work;
  for (const { rowId, action } of entries)
    raise(work, resource, { type: EVENT_TYPES[action] ?? 'updated', ids: [rowId] });
  const rows = entries.map(({ rowId, action, changes = [], reason, labels = {} }) => ({
    // Making an id is slow, and a row has only one first entry, so an import reuses the row's.
    id: importId && action === 'created' ? rowId : newId(),
    businessId: actor.business.id,
    resource: resource.name,
    rowId,
    action,
    at: now,
    actorId: actor.userId,
    actorName: actor.name,
    reason: typeof reason === 'string' ? reason : null,
    changes: JSON.stringify(changes),
    labels: JSON.stringify(labelsNamedIn(changes, labels)),
  }));
  return insertMany(db, 'auditEntries', rows satisfies AuditRow[]);
}

export function recordAudit(
  work: Work,
  resource: Resource,
  rowId: string,
  action: HistoryAction,
  details: Details = {},
): Promise<void> {
  return recordAudits(work, resource, [{ ...details, rowId, action }]);
}

interface EditedRow {
  id: string;
  wasImported: boolean;
  /** Since it was created, oldest first. */
  changes: FieldChange[];
}

/** The business's rows that have been edited or archived, whatever the actor may see. For rules, never for answers. */
export async function editedRows(reader: Reader, resource: Resource): Promise<EditedRow[]> {
  const entries = await businessTable(reader, 'auditEntries')
    .select(['rowId', 'action', 'changes'])
    .where('resource', '=', resource.name)
    .where(isIn('rowId', businessRows(reader, resource).select('id').where('version', '>', 1)))
    .orderBy('at')
    .orderBy('id')
    .$castTo<AuditRow>()
    .execute();
  const rows = new Map<string, EditedRow>();
  for (const { rowId: id, action, changes } of entries) {
    const row = rows.get(id) ?? { id, wasImported: false, changes: [] };
    // Only an import leaves a row's first values out of its history.
    if (action === 'created') row.wasImported = changes === '[]';
    else row.changes.push(...(JSON.parse(changes) as FieldChange[]));
    rows.set(id, row);
  }
  return [...rows.values()];
}

/** Who changed what on a row, when and why, newest first. */
export async function readHistory(
  reader: Reader,
  resource: Resource,
  id: string,
  parameters: ListParameters,
): Promise<Page<HistoryEntry>> {
  await authoriseRow(reader, resource, 'history', id);
  const isShown = (name: string): boolean =>
    isReadable(resource, reader.actor.role, name) || Boolean(resource.fields[name]?.transient);
  const entries = businessTable(reader, 'auditEntries')
    .where('rowId', '=', id)
    .where('resource', '=', resource.name);
  const stored = await onePage(entries, parameters)
    .selectAll()
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const data = (stored as AuditRow[]).map(({ id, at, action, actorId, actorName, ...entry }) => {
    const changes = (JSON.parse(entry.changes) as FieldChange[]).filter(({ field }) => {
      const name = customKeyOf(field) === undefined ? field : 'custom';
      return Object.hasOwn(resource.fields, name) && isShown(name);
    });
    const labels = labelsNamedIn(changes, JSON.parse(entry.labels) as HistoryEntry['labels']);
    // An entry of the first release has the value of any field named `reason` as its reason.
    const reason = isShown('reason') ? entry.reason : null;
    return { id, at: new Date(at).toISOString(), action, actorId, actorName, reason, changes, labels };
  });
  return { data, total: await countRows(entries) };
}
