import * as z from 'zod';
import { DAY, HOUR } from '@/domain/calendar';
import type { NoticeValue } from '@/domain/notices';
import { findResource } from '@/resources/registry';
import { users } from '@/resources/users';
import { can } from '@/schema/access';
import { idValidator } from '@/schema/field-validator';
import { withTotal } from '@server/crud/contracts';
import { defineHooks } from '@server/crud/hooks';
import { countRows, onePage } from '@server/crud/list';
import { pageParameters } from '@server/crud/list-parameters';
import type { ServerModule } from '@server/crud/module';
import { readerFor, type Reader } from '@server/crud/reader';
import {
  businessTable,
  deleteFrom,
  scopedRows,
  where,
  type Condition,
  type RowQuery,
} from '@server/crud/rows';
import { pruneRows } from '@server/platform/database/prune';
import { tableName } from '@server/platform/database/tables';
import { memberRoute } from '@server/platform/http/route';
import type { Job } from '@server/platform/jobs';
import { announceNotices, type NoticeRow } from './notify';

/** A key outlives its notice, so that what is checked daily for a year is still told once. */
const KEPT_DAYS = { notices: 90, keys: 400 };

/** The actor's notices, but for those about rows that are gone, archived or no longer in their scope. */
async function ownNotices(reader: Reader): Promise<RowQuery> {
  const own = businessTable(reader, 'notices').where('userId', '=', reader.actor.userId);
  const subjects = await own.select(['resource', 'action']).distinct().execute();
  const shown = (subjects as Pick<NoticeRow, 'resource' | 'action'>[]).flatMap(
    ({ resource: name, action }) => {
      const resource = findResource(name);
      if (!resource || !can(resource, reader.actor, action)) return [];
      const row = scopedRows(reader, resource, action)
        .select('id')
        .whereRef(`${tableName(name)}.id`, '=', 'notices.rowId')
        .where('archived', '=', 0);
      const isInScope = where.or([where('rowId', 'is', null), where.exists(row)]);
      return where.and([where.and({ resource: name, action }), isInScope]);
    },
  );
  return own.where(where.or(shown));
}

function countUnread(notices: RowQuery): Promise<number> {
  return countRows(notices.where('readAt', 'is', null));
}

const valueValidator: z.ZodType<NoticeValue> = z.union([
  z.string(),
  z.number(),
  z.object({ money: z.number() }),
  z.object({ date: z.string() }),
  z.object({ month: z.string() }),
  z.object({ instant: z.string() }),
  z.object({ word: z.string() }),
]);

const noticeValidator = z.object({
  id: z.string(),
  kind: z.string(),
  resource: z.string(),
  rowId: z.string().nullable().describe('Null where the notice stands for `total` others of its kind.'),
  total: z.int(),
  values: z.record(z.string(), valueValidator),
  link: z.string().describe('The page that it opens.'),
  createdAt: z.string(),
  read: z.boolean(),
});

function present(row: NoticeRow): z.infer<typeof noticeValidator> {
  const { id, kind, resource, rowId, total, link } = row;
  const values = JSON.parse(row.details) as Record<string, NoticeValue>;
  const createdAt = new Date(row.createdAt).toISOString();
  return { id, kind, resource, rowId, total, values, link, createdAt, read: row.readAt !== null };
}

const unreadValidator = z.object({ unread: z.int() });

const listRoute = memberRoute({
  method: 'GET',
  path: '/notice',
  summary: 'List the caller’s notices, newest first',
  permits: () => true,
  query: z.object(pageParameters),
  response: z.array(noticeValidator),
  beside: { ...withTotal, ...unreadValidator.shape },
  async handle(call) {
    const notices = await ownNotices(readerFor(call));
    const newestFirst = notices.selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');
    const rows = (await onePage(newestFirst, call.query).execute()) as unknown as NoticeRow[];
    return { data: rows.map(present), total: await countRows(notices), unread: await countUnread(notices) };
  },
});

const countRoute = memberRoute({
  method: 'GET',
  path: '/notice/count',
  summary: 'Count the caller’s unread notices',
  permits: () => true,
  response: unreadValidator,
  handle: async (call) => ({ data: { unread: await countUnread(await ownNotices(readerFor(call))) } }),
});

const readRoute = memberRoute({
  method: 'POST',
  path: '/notice/read',
  summary: 'Mark the caller’s notices as read: one, those up to an instant, or all',
  permits: () => true,
  body: z.object({
    id: idValidator().optional(),
    until: z.iso
      .datetime({ offset: true })
      .optional()
      .describe('Later ones, which were not seen, stay unread.'),
  }),
  response: unreadValidator,
  async handle(call) {
    const { services, actor, body } = call;
    const businessId = actor.business.id;
    await services.database.write
      .updateTable('notices')
      .set({ readAt: services.now() })
      .where((is) => is.and({ businessId, userId: actor.userId, id: body.id }))
      .where('readAt', 'is', null)
      .where('createdAt', '<=', body.until ? Date.parse(body.until) : Number.MAX_SAFE_INTEGER)
      .execute();
    announceNotices(call, businessId, actor.userId, 'updated');
    return { data: { unread: await countUnread(await ownNotices(readerFor(call))) } };
  },
});

const pruneNotices: Job = {
  name: 'prune-notices',
  every: HOUR,
  async run({ database: { write }, now }, signal) {
    const olderThan = (days: number): Condition => where('createdAt', '<', now() - days * DAY);
    await pruneRows(write, 'notices', ['businessId', 'id'], olderThan(KEPT_DAYS.notices), signal);
    await pruneRows(
      write,
      'noticeKeys',
      ['businessId', 'userId', 'onceKey'],
      olderThan(KEPT_DAYS.keys),
      signal,
    );
  },
};

export const serverModule = {
  routes: [listRoute, countRoute, readRoute],
  hooks: [
    defineHooks(users, {
      async afterRemove(work, { id }) {
        await deleteFrom(work, 'notices').where('userId', '=', id).execute();
      },
    }),
  ],
  jobs: [pruneNotices],
} satisfies ServerModule;
