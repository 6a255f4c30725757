import { MINUTE } from '@/domain/calendar';
import { NOTICES, type NoticeValue } from '@/domain/notices';
import { roleName, type RoleName } from '@/domain/roles';
import { routeOf, type Resource } from '@/schema/resource';
import type { Messages } from '@locales/messages';
import { findMembersInScope } from '@server/crud/audience';
import { findOwnerActor } from '@server/platform/actor';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import { rooms } from '@server/platform/live/rooms';
import type { JobWriter } from '@server/platform/queue/queued-jobs';

export interface NoticeRow {
  businessId: string;
  id: string;
  userId: string;
  kind: string;
  /** It shows only while its reader may take this action on this row. */
  resource: string;
  action: string;
  /** Null in a notice that stands for `total` others. */
  rowId: string | null;
  /** The values of its sentence, as JSON. */
  details: string;
  link: string;
  total: number;
  createdAt: number;
  readAt: number | null;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    notices: NoticeRow;
    noticeKeys: { businessId: string; userId: string; onceKey: string; createdAt: number };
  }
}

/** A person gets this many notices of one kind within `BURST`. Further ones are only counted, in a single notice. */
const MOST_IN_A_BURST = 5;
const BURST = 10 * MINUTE;
const ROWS_A_STATEMENT = 500;

export interface NoticeKind<Values> {
  /** Names its words, under `kinds` in each language's `notices.ts`. It is stored, so a released one never changes. */
  kind: keyof Messages['notices']['kinds'];
  /** Each notice is about one row of it. */
  resource: Resource;
  /** It goes to those who may take this action on the row. By default, `read`. */
  grant?: string;
  /** Narrows those to some roles. */
  roles?: readonly RoleName[];
  /** The page that it opens. By default, the row's. */
  link?(rowId: string, values: Values): string;
  /** The page that a count of several opens. By default, the resource's list. */
  listLink?: string;
}

export interface NoticeOrder<Values> {
  rowId: string;
  values: Values;
  /** A person gets one notice of this kind with this key, however often and on however many servers it is ordered. */
  once?: string;
  /** Only these members, and only if their scope holds the row. */
  to?: readonly string[];
  except?: readonly string[];
}

export function defineNotice<Values extends Record<keyof Values, NoticeValue>>(
  kind: NoticeKind<Values>,
): NoticeKind<Values> {
  return kind;
}

/** Has a member's open pages read their notices again. */
export function announceNotices(
  { services }: Pick<JobWriter, 'services'>,
  businessId: string,
  userId: string,
  type: 'created' | 'updated',
): void {
  services.live.publish(rooms.member(businessId, userId), { businessId, resource: NOTICES, type });
}

/** Marks the notices about these rows as read, because they have been acted on: one member's, or everyone's. */
export async function markActedOn(
  writer: JobWriter,
  businessId: string,
  rowIds: string[],
  userId?: string,
): Promise<void> {
  if (rowIds.length === 0) return;
  const marked = await writer.db
    .updateTable('notices')
    .set({ readAt: writer.services.now() })
    .where((where) => where.and({ businessId, userId }))
    .where('rowId', 'in', rowIds)
    .where('readAt', 'is', null)
    .returning('userId')
    .execute();
  for (const readerId of new Set(marked.map((notice) => notice.userId)))
    writer.afterCommit(() => announceNotices(writer, businessId, readerId, 'updated'));
}

type Addressee = Pick<NoticeRow, 'businessId' | 'userId' | 'kind'>;

/** The orders that have no key, or whose key this person has not had. The table's own key decides a race. */
async function claimKeys<Values>(
  { db, services }: JobWriter,
  { businessId, userId, kind }: Addressee,
  orders: NoticeOrder<Values>[],
): Promise<NoticeOrder<Values>[]> {
  // Sorted, so that two transactions cannot each hold a key that the other waits for.
  const keys = [
    ...new Set(orders.flatMap(({ once }) => (once === undefined ? [] : `${kind}:${once}`))),
  ].sort();
  const claimed = new Set<string>();
  for (const chunk of chunksOf(keys, ROWS_A_STATEMENT)) {
    const inserted = await db
      .insertInto('noticeKeys')
      .values(chunk.map((onceKey) => ({ businessId, userId, onceKey, createdAt: services.now() })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('onceKey')
      .execute();
    for (const { onceKey } of inserted) claimed.add(onceKey);
  }
  return orders.filter(({ once }) => once === undefined || claimed.delete(`${kind}:${once}`));
}

async function store<Values>(
  { db, services }: JobWriter,
  addressee: Addressee,
  notice: NoticeKind<Values>,
  orders: NoticeOrder<Values>[],
): Promise<void> {
  const { resource, grant: action = 'read', listLink = routeOf(resource) } = notice;
  const createdAt = services.now();
  const recent = await db
    .selectFrom('notices')
    .select(['id', 'rowId'])
    .where((where) => where.and(addressee))
    .where('createdAt', '>', createdAt - BURST)
    .where('readAt', 'is', null)
    .execute();
  const room = Math.max(0, MOST_IN_A_BURST - recent.length);
  const common = { ...addressee, resource: resource.name, action, createdAt, readAt: null };
  const rows = orders.slice(0, room).map(({ rowId, values }): NoticeRow => ({
    ...common,
    id: newId(),
    rowId,
    details: JSON.stringify(values),
    link: notice.link?.(rowId, values) ?? `${routeOf(resource)}/${rowId}`,
    total: 1,
  }));

  const total = orders.length - rows.length;
  const counter = recent.find(({ rowId }) => rowId === null);
  if (total > 0 && counter) {
    await db
      .updateTable('notices')
      .set((column) => ({ total: column('total', '+', total), createdAt, readAt: null }))
      .where((where) => where.and({ businessId: addressee.businessId, id: counter.id }))
      .execute();
  } else if (total > 0) {
    rows.push({ ...common, id: newId(), rowId: null, details: '{}', link: listLink, total });
  }
  if (rows.length > 0) await db.insertInto('notices').values(rows).execute();
}

/**
 * Stores notices in the writer's transaction, for each member whose scope holds their rows, and tells their open pages
 * after the commit.
 */
export async function notify<Values>(
  writer: JobWriter,
  notice: NoticeKind<Values>,
  businessId: string,
  given: NoticeOrder<NoInfer<Values>> | NoticeOrder<NoInfer<Values>>[],
): Promise<void> {
  const { services, db } = writer;
  const orders = [given].flat();
  const actor = orders.length > 0 && (await findOwnerActor(db, businessId));
  if (!actor) return;
  const rowIds = [...new Set(orders.map(({ rowId }) => rowId))];
  const members = await findMembersInScope({ services, db, actor }, notice.resource, rowIds, notice.grant);

  for (const { userId, role, held } of members) {
    if (notice.roles && !notice.roles.includes(roleName(role))) continue;
    const addressee = { businessId, userId, kind: notice.kind };
    const theirs = orders.filter(
      ({ rowId, to, except }) =>
        held.has(rowId) && (to?.includes(userId) ?? true) && !except?.includes(userId),
    );
    const fresh = await claimKeys(writer, addressee, theirs);
    if (fresh.length === 0) continue;
    await store(writer, addressee, notice, fresh);
    writer.afterCommit(() => announceNotices(writer, businessId, userId, 'created'));
  }
}
