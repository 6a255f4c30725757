import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { DAY } from '@/domain/calendar';
import { findResource } from '@/resources/registry';
import { uploadFields } from '@/schema/field-kinds';
import { fieldsOfKind, hasColumn } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { tableName } from '@server/platform/database/tables';
import type { Job } from '@server/platform/jobs';
import { XML_ENDING } from '@server/platform/photos/photo-store';
import { discardPhotos } from '@server/platform/photos/photos';
import { SWEEP_GRACE, sweepFiles } from '@server/platform/photos/sweep-files';
import type { Services } from '@server/platform/services';

const ROWS_A_BATCH = 500;

/** Whether a row that passes `isOwner` shows the photo, or showed it once and has that in its history. */
function isNamedBy(resource: Resource, isOwner: RawBuilder<SqlBool>): RawBuilder<SqlBool> {
  const inColumns = uploadFields(resource)
    .filter(([, field]) => hasColumn(field))
    .map(([name]) => sql`${sql.ref(`holder.${name}`)} = photos.id`);
  const inHistory = sql`exists (
    select 1 from "auditEntries" as entry
    where entry."businessId" = holder."businessId" and entry."rowId" = holder.id
      and entry.changes like '%' || photos.id || '%')`;
  return sql`exists (
    select 1 from ${sql.table(tableName(resource.name))} as holder
    where ${isOwner} and (${sql.join([...inColumns, inHistory], sql` or `)}))`;
}

/** An XML invoice belongs to no one row. */
function isShared(resource: Resource): RawBuilder<SqlBool> {
  const inColumns = fieldsOfKind(resource, 'file').map(
    ([name]) => sql`${sql.ref(`holder.${name}`)} = photos.id`,
  );
  return sql`exists (
    select 1 from ${sql.table(tableName(resource.name))} as holder
    where holder."businessId" = photos."businessId" and (${sql.join([...inColumns, sql`1 = 0`], sql` or `)}))`;
}

/** A profile picture has no business. Its account names it, or one of that account's memberships. */
function isNamed(resource: Resource): RawBuilder<SqlBool> {
  return sql`case when photos."businessId" is null
    then exists (select 1 from accounts where accounts.id = photos."rowId" and "profilePicture" = photos.id)
      or ${isNamedBy(resource, sql`holder.id = photos."rowId"`)}
    when photos.id like ${`%${XML_ENDING}`} then ${isShared(resource)}
    else ${isNamedBy(resource, sql`holder."businessId" = photos."businessId" and holder.id = photos."rowId"`)} end`;
}

async function removeUnnamed(services: Services, resource: Resource, ids: string[]): Promise<number> {
  const { database, now } = services;
  const isOrphan = sql<SqlBool>`photos.resource = ${resource.name}
    and photos."createdAt" < ${now() - SWEEP_GRACE} and not (${isNamed(resource)})`;
  // Nearly every batch has no orphan, so look with a read first, which blocks no writer.
  const orphans = database.read.selectFrom('photos').select('id').where('id', 'in', ids).where(isOrphan);
  if (!(await orphans.executeTakeFirst())) return 0;
  const removal = database.write.deleteFrom('photos').where('id', 'in', ids).where(isOrphan).returning('id');
  const removed = (await removal.execute()).map(({ id }) => id);
  await discardPhotos(services, removed);
  return removed.length;
}

/** Removes the photos that no row and no history names, and says how many. */
async function sweepRows(services: Services, signal?: AbortSignal): Promise<number> {
  const photos = services.database.read.selectFrom('photos').select(['id', 'resource']);
  let removed = 0;
  for (let last: string | undefined = ''; last !== undefined && !signal?.aborted; await yieldToRequests()) {
    const batch: { id: string; resource: string }[] = await photos
      .where('id', '>', last)
      .orderBy('id')
      .limit(ROWS_A_BATCH)
      .execute();
    const ids = batch.map(({ id }) => id);
    for (const name of new Set(batch.map(({ resource }) => resource))) {
      const resource = findResource(name);
      if (resource) removed += await removeUnnamed(services, resource, ids);
    }
    last = ids.at(-1);
  }
  return removed;
}

export const sweepPhotos: Job = {
  name: 'sweep-photos',
  every: DAY,
  async run(services, signal) {
    const removed = { rows: await sweepRows(services, signal), files: await sweepFiles(services, signal) };
    if (removed.rows + removed.files > 0) services.log.info(removed, 'Orphaned photos were removed');
  },
};
