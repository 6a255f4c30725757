import { CompiledQuery } from 'kysely';
import { connectSqlite } from './sqlite-connection';
import { functions } from './text';

declare module '@server/platform/workers/workers' {
  interface Tasks {
    'read-sqlite': typeof task;
  }
}

interface Query {
  file: string;
  sql: string;
  parameters: unknown[];
}

/** It lasts as long as its thread, which serves one database. */
let connection: ReturnType<typeof connectSqlite> | undefined;

export async function task({ file, sql, parameters }: Query): Promise<unknown[]> {
  const db = await (connection ??= connectSqlite(file, { functions, readOnly: true }));
  return (await db.executeQuery(CompiledQuery.raw(sql, parameters))).rows;
}
