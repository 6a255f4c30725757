import { sql, type Expression, type SqlBool } from 'kysely';
import { tableName } from '@server/platform/database/tables';
import type { Caller } from './reader';

/*
 * A large import is stored, and undone, in many transactions. To be all or nothing, its rows are hidden meanwhile: each
 * has its `importId`, and one row of `stagedImports` hides or shows them all.
 */

export function canBeHidden({ services }: Caller, table: string): boolean {
  return services.hooks.some((hooks) => hooks.hiddenWhileStaged && tableName(hooks.resource) === table);
}

/** The condition that leaves out hidden rows. `businessTable` adds it by itself. */
export function isShown({ actor }: Caller, table?: string): Expression<SqlBool> {
  if (actor.stagedImport?.isSeen) return sql<SqlBool>`1 = 1`;
  return sql<SqlBool>`coalesce(${sql.id(...(table ? [table] : []), 'importId')}, '') not in
    (select "importId" from "stagedImports" where "businessId" = ${actor.business.id} and hidden = 1)`;
}

/** Whether a row that is being written is hidden. */
export function isHidden({ actor: { stagedImport } }: Caller, row: { importId?: unknown }): boolean {
  return stagedImport?.hidden === true && stagedImport.importId === row.importId;
}

/** For the rules that hidden rows count in: they hold their unique values, their room in the plan and their references. */
export function seeingHidden<Reader extends Caller>(reader: Reader): Reader {
  const { actor } = reader;
  if (!actor.stagedImport) return reader;
  return { ...reader, actor: { ...actor, stagedImport: { ...actor.stagedImport, isSeen: true } } };
}
