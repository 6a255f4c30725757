import { createHash } from 'node:crypto';
import { withoutCardNumbers } from '@/domain/import/card-secrets';
import type { ColumnChoices, ImportReport } from '@/domain/import/contract';
import { LIMITS } from '@/domain/limits';
import type { Resource } from '@/schema/resource';
import { raise } from '@server/crud/hooks';
import type { Reader } from '@server/crud/reader';
import type { Work } from '@server/crud/work';
import { countsOf, type Findings } from './findings';
import type { ImportRun } from './import-run';
import type { OpenSheet } from './open-sheet';
import type { Table } from './table';

declare module '@server/platform/database/tables' {
  interface Tables {
    imports: {
      businessId: string;
      id: string;
      resource: string;
      fileName: string;
      layoutId: string;
      layoutName: string | null;
      imported: number;
      updated: number | null;
      duplicates: number;
      skipped: number;
      /** JSON: the ids of rows of other resources that it added on the way. */
      addedIds: string;
      createdAt: number;
      createdBy: string;
      createdByName: string;
      undoneAt: number | null;
      undoneBy: string | null;
    };
    /** `choices` is the JSON of `ColumnChoices`, for files whose headers have this `signature`. */
    importMappings: { businessId: string; resource: string; signature: string; choices: string };
  }
}

function signatureOf({ start }: OpenSheet): string {
  return createHash('sha256')
    .update(start.headers.map(({ text }) => text.toLowerCase()).join('\n'))
    .digest('hex');
}

export async function recallChoices(
  { db, actor }: Reader,
  resource: Resource,
  sheet: OpenSheet,
): Promise<ColumnChoices | undefined> {
  const stored = await db
    .selectFrom('importMappings')
    .select('choices')
    .where((where) =>
      where.and({ businessId: actor.business.id, resource: resource.name, signature: signatureOf(sheet) }),
    )
    .executeTakeFirst();
  return stored && (JSON.parse(stored.choices) as ColumnChoices);
}

/** Files without headers cannot be told apart, so their mappings are not kept. */
export async function rememberChoices(
  { db, actor }: Work,
  resource: Resource,
  sheet: OpenSheet,
  chosen: ColumnChoices,
): Promise<void> {
  if (sheet.start.headerRows.length === 0) return;
  const choices = JSON.stringify(chosen);
  await db
    .insertInto('importMappings')
    .values({
      businessId: actor.business.id,
      resource: resource.name,
      signature: signatureOf(sheet),
      choices,
    })
    .onConflict((conflict) =>
      conflict.columns(['businessId', 'resource', 'signature']).doUpdateSet({ choices }),
    )
    .execute();
}

export function logImport(
  work: Work,
  run: ImportRun,
  resource: Resource,
  table: Table,
  findings: Findings,
): Promise<void> {
  const { layout } = table.sheet.start;
  return recordImport(work, run, resource, { ...countsOf(table, findings), layout }, findings.addedIds);
}

/** Puts an import among the past ones, unless it added and changed nothing. */
export async function recordImport(
  work: Work,
  run: ImportRun,
  resource: Resource,
  {
    imported,
    updated = 0,
    duplicates,
    skipped,
    layout,
  }: Pick<ImportReport, 'imported' | 'duplicates' | 'skipped' | 'layout'> & { updated?: number },
  addedIds: string[] = [],
): Promise<void> {
  if (imported + updated === 0) return;
  raise(work, resource, {
    type: 'imported',
    facts: { importId: run.id, imported, updated, duplicates, skipped },
  });
  await work.db
    .insertInto('imports')
    .values({
      businessId: work.actor.business.id,
      id: run.id,
      resource: resource.name,
      fileName: withoutCardNumbers(run.file.name)
        .slice(0, LIMITS.nameLength)
        .replace(/[\p{Cc}\p{Cs}]/gu, ''),
      layoutId: layout.id,
      layoutName: layout.name,
      imported,
      updated,
      duplicates,
      skipped,
      addedIds: JSON.stringify(addedIds),
      createdAt: work.now,
      createdBy: work.actor.userId,
      createdByName: work.actor.name,
    })
    .execute();
}
