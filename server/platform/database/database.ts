import type { Expression, Kysely, RawBuilder } from 'kysely';
import type { Tables } from './tables';

export type Db = Kysely<Tables>;

/** Tables and columns that are only known at run time, as the engine and the migrations see them. */
export type AnyTables = Record<string, Record<string, unknown>>;
export type AnyDb = Kysely<AnyTables>;

export function untyped(db: Db): AnyDb {
  return db as unknown as AnyDb;
}

/** All that differs between SQLite and PostgreSQL is behind this. */
export interface Database {
  kind: 'sqlite' | 'postgres';
  /** Sees what is committed, and does not wait for a writer. */
  read: Db;
  /** For transactions and single writes. Never use it inside a transaction: on SQLite it would wait forever. */
  write: Db;
  /** Holds a named lock until the transaction ends. Any number may hold it `shared`. */
  lock(transaction: Db, name: string, mode?: 'shared'): Promise<void>;
  /** Text without case, accents, spaces or dashes, for searching. */
  fold(text: Expression<unknown>): RawBuilder<string>;
  /** Text as people sort it: by letter whatever the case, and 2 before 10. */
  naturalOrder(text: Expression<unknown>): RawBuilder<string>;
  /** Reads the whole database as it was at one moment, while others go on writing. */
  snapshot<Result>(read: (snapshot: Db) => Promise<Result>): Promise<Result>;
  /** Every row of a table in a snapshot, some at a time. */
  scan(snapshot: Db, table: string): AsyncIterable<AnyTables[string][]>;
  /** Every table of the schema, each with those that its foreign keys point at. */
  foreignKeys(db: Db): Promise<{ table: string; target: string | null }[]>;
  /** Checks references at the commit instead, so that rows of one table can come in any order. */
  deferReferences(transaction: Db): Promise<unknown>;
  /** Call it after a change of schema. */
  informPlanner(): Promise<void>;
  close(): Promise<void>;
}
