import { sql } from 'kysely';
import { codeOf } from '@/domain/coded-text';
import type { Problem } from '@/domain/problem';
import { fieldsOfKind, hasColumn } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { encodeValues } from '@server/crud/codec';
import { readerFor } from '@server/crud/reader';
import type { Work } from '@server/crud/work';
import { createRows, prepareWrite, type Prepared } from '@server/crud/write';
import { newId } from '@server/platform/ids';
import { Refusal } from '@server/platform/refusal';
import type { Findings } from './findings';
import type { ImportRun } from './import-run';
import { contentHash, importedHashes, knownColumns, rememberRow } from './known-rows';
import { loadLabels } from './label-index';
import type { Table, TableRow } from './table';
import { admit, type FileRecord } from './records';

export interface Candidate {
  id: string;
  row: TableRow;
  contentHash: string;
  prepared: Prepared;
}

export interface Batch {
  run: ImportRun;
  resource: Resource;
  table: Table;
  findings: Findings;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}

/** Makes the function that turns a record's labels into ids. `fixed` holds ids already. */
export async function referenceResolver(
  run: ImportRun,
  resource: Resource,
  fixed: Values = {},
): Promise<(record: FileRecord) => void> {
  const fields = await Promise.all(
    fieldsOfKind(resource, 'reference', 'links')
      .filter(([name]) => fixed[name] === undefined)
      .map(async ([name, field]) => ({ name, field, index: await loadLabels(readerFor(run), field) })),
  );
  return ({ values, errors, warnings, dispensable }) => {
    Object.assign(values, fixed);
    for (const { name, field, index } of fields) {
      const text = values[name];
      if (typeof text !== 'string') continue;
      if (field.kind === 'reference') {
        const outcome = index.find(text);
        if (outcome.problem) errors.push({ ...outcome.problem, field: name });
        else values[name] = outcome.value;
        continue;
      }
      const { ids, problems } = index.findAll(text);
      values[name] = ids;
      // Fleets list vehicles and vehicles name fleets, so one file must come first. The second makes the link.
      (field.inverseOf || dispensable?.includes(name) ? warnings : errors).push(
        ...problems.map((problem) => ({ ...problem, field: name })),
      );
    }
  };
}

/** Parses the rows as the API would, before the transaction. */
export async function prepareRecords(
  batch: Batch,
  read: (row: TableRow) => FileRecord,
  fixed: Values,
): Promise<Candidate[]> {
  const { run, resource, table, findings } = batch;
  const resolve = await referenceResolver(run, resource, fixed);
  const imported = await importedHashes(readerFor(run), resource);
  const candidates: Candidate[] = [];
  for (const [done, row] of table.rows.entries()) {
    await run.advance('checking', done, table.rows.length);
    const record = read(row);
    const hash = contentHash({ ...record.values, ...fixed });
    // Before its references are looked up, since what they name may be archived by now.
    if (record.errors.length === 0 && imported.has(hash)) {
      findings.duplicates.add(row.number);
      continue;
    }
    resolve(record);
    try {
      if (record.errors.length === 0) {
        const prepared = await prepareWrite(run, resource, record.values, { imported: true });
        candidates.push({ id: newId(), row, contentHash: hash, prepared });
      }
    } catch (error) {
      record.errors.push(problemOf(error));
    }
    admit(findings, table, row, record);
  }
  return candidates;
}

/** The fields on which a row is compared with stored ones to find duplicates: the file's, except those that the server updates. */
function comparedFields({ resource, table }: Batch, fixed: Values): string[] {
  const names = new Set([...table.columns.map(({ target }) => target.name), ...Object.keys(fixed)]);
  return Object.entries(resource.fields)
    .filter(([name, field]) => names.has(name) && hasColumn(field) && !field.on && !field.source)
    .map(([name]) => name);
}

/** Sends each row down the write path. One that is refused is rolled back alone. Answers with those that went in. */
export async function insertRecords(
  work: Work,
  batch: Batch,
  candidates: Candidate[],
  fixed: Values,
): Promise<Candidate[]> {
  const { run, resource, table, findings } = batch;
  const compared = comparedFields(batch, fixed);
  const meaningOf = (name: string, value: unknown): unknown => {
    const field = resource.fields[name];
    return (field?.kind === 'text' && codeOf(field.codes, String(value))) || value;
  };
  const keyOf = (columns: Values): string =>
    JSON.stringify(compared.map((name) => meaningOf(name, columns[name] ?? null)));
  const known = new Set((await knownColumns(work, resource, compared)).map(keyOf));
  const inserted: Candidate[] = [];

  for (const [done, candidate] of candidates.entries()) {
    await run.advance(run.options.dryRun ? 'checking' : 'saving', done, candidates.length);
    const key = keyOf(encodeValues(resource, candidate.prepared.values));
    if (known.has(key)) {
      findings.duplicates.add(candidate.row.number);
      continue;
    }
    await sql`savepoint imported_row`.execute(work.db);
    try {
      await createRows(work, resource, [{ id: candidate.id, ...candidate.prepared }]);
      await rememberRow(work, resource, candidate);
      known.add(key);
      inserted.push(candidate);
    } catch (error) {
      const problem = problemOf(error);
      await sql`rollback to savepoint imported_row`.execute(work.db);
      if (problem.code === 'planLimit') findings.obstacle = problem;
      else admit(findings, table, candidate.row, { errors: [problem], warnings: [] });
    }
    await sql`release savepoint imported_row`.execute(work.db);
  }
  return inserted;
}
