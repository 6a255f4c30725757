import { sql, type Expression, type SqlBool } from 'kysely';
import type { Database } from './database';

// A list of texts as one parameter, so that a query's text is the same however long the list is.

export function listParameter(kind: Database['kind'], texts: readonly unknown[]): unknown {
  return kind === 'sqlite' ? JSON.stringify(texts) : texts;
}

/** Whether a column has one of the texts of a `listParameter`. */
export function isListed(kind: Database['kind'], column: string, list: unknown): Expression<SqlBool> {
  return kind === 'sqlite'
    ? sql`${sql.ref(column)} in (select value from json_each(${list}))`
    : sql`${sql.ref(column)} = any(${list})`;
}
