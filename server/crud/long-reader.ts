import { sql } from 'kysely';
import type { Resource } from '@/schema/resource';
import { longReads } from '@server/platform/database/long-reads';
import type { Reader } from './reader';
import { businessRows } from './rows';

/** SQLite goes through this many rows in some milliseconds, which is not worth a thread. */
const FEW_ROWS = 3000;

/** The reader for queries that may go through many rows of a resource, and must hold up no other request. */
export async function longReader(reader: Reader, resource: Resource): Promise<Reader> {
  const { services, actor, db } = reader;
  if (db !== services.database.read) return reader;
  const beyondFew = businessRows(reader, resource).select(sql.lit(1).as('found')).limit(1).offset(FEW_ROWS);
  if (services.database.kind === 'sqlite' && !(await beyondFew.executeTakeFirst())) return reader;
  return { services, actor, db: longReads(services, actor.business.id) };
}
