import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { isNullable } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { canBeHidden, isShown } from '@server/crud/hidden-rows';
import { hooksOf } from '@server/crud/hooks';
import { hydrate, visibleParts } from '@server/crud/hydrate';
import { orderRows } from '@server/crud/list-order';
import { readerFor, type Reader } from '@server/crud/reader';
import { businessRows, isIn, type RowQuery } from '@server/crud/rows';
import { chunksOf } from '@server/platform/database/chunks';
import { tableName } from '@server/platform/database/tables';

/** Few enough rows that a request which arrives meanwhile waits only some milliseconds. */
const BATCH_ROWS = 50;
/** A query costs as much as some dozens of rows do, so each reads several batches. */
const READ_ROWS = 4 * BATCH_ROWS;
const WINDOW_IDS = 5000;
const MOST_KNOWN_LABELS = 50_000;

/** The column that a list is sorted by when nothing else is asked, if it is a time, which an index has in order. */
function timeline(resource: Resource, sort: string): string | undefined {
  const name = sort.replace(/^-/, '');
  const field = resource.fields[name];
  const isTime = field?.kind === 'instant' || field?.kind === 'date';
  return isTime && !isNullable(field) && name === resource.list.sort?.replace(/^-/, '') ? name : undefined;
}

/**
 * The ids of the rows, in order. Along a timeline they come in windows, each from where the last ended. Any other
 * order has the database sort every row, so it is asked for once.
 */
async function* orderedIds(resource: Resource, sorted: RowQuery, sort: string): AsyncGenerator<string[]> {
  const ordered = sorted.select('id');
  const idsOf = (found: Values[]): string[] => found.map(({ id }) => id as string);
  const column = timeline(resource, sort);
  if (!column) return yield idsOf(await ordered.execute());

  const beyond = sort.startsWith('-') ? '<' : '>';
  const first = ordered.select(column).limit(WINDOW_IDS);
  for (let window = first; ;) {
    const found: Values[] = await window.execute();
    const edge = found[WINDOW_IDS - 1]?.[column];
    yield idsOf(found.filter((row) => row[column] !== edge));
    if (edge === undefined) return;
    // The window may have cut through the rows of one time, so those are read together.
    yield idsOf(await ordered.where(column, '=', edge).execute());
    window = first.where(column, beyond, edge);
  }
}

async function* rowsOf(
  reader: Reader,
  resource: Resource,
  windows: AsyncIterable<string[]>,
): AsyncGenerator<AnyRow[]> {
  const labels = new Map<string, string>();
  for await (const window of windows) {
    if (labels.size > MOST_KNOWN_LABELS) labels.clear();
    for (const ids of chunksOf(window, READ_ROWS)) {
      await yieldToRequests();
      const found: Values[] = await businessRows(reader, resource)
        .selectAll()
        .where(isIn('id', ids))
        // A download can outlast the start of an import.
        .$if(canBeHidden(reader, tableName(resource.name)), (rows) => rows.where(isShown(reader)))
        .execute();
      const byId = new Map(found.map((stored) => [stored.id, stored]));
      const stored = ids.map((id) => byId.get(id)).filter((row) => row !== undefined);
      await yieldToRequests();
      const rows = visibleParts(reader, resource, await hydrate(reader, resource, stored, labels));
      for (const batch of chunksOf(rows, BATCH_ROWS)) {
        await yieldToRequests();
        yield batch;
      }
    }
  }
}

/**
 * Every row of a query as the actor may see it, in a list's order, a few at a time. Nothing is held between batches,
 * neither a connection nor the event loop, so a slow download hinders nobody. A forbidden sort is refused at once.
 */
export function rowBatches(
  reader: Reader,
  resource: Resource,
  rows: RowQuery,
  sort: string = resource.list.sort ?? resource.title[0],
): AsyncGenerator<AnyRow[]> {
  const windows = orderedIds(resource, orderRows(reader, resource, rows, sort), sort);
  // Finding the ids may be a long read. Reading a few rows by id never is.
  return rowsOf(readerFor(reader), resource, windows);
}

/** The same for a sheet that may be imported again, with what the resource's modules add for that. */
export function exportBatches(
  reader: Reader,
  resource: Resource,
  rows: RowQuery,
  sort?: string,
): AsyncGenerator<AnyRow[]> {
  const batches = rowBatches(reader, resource, rows, sort);
  return (async function* () {
    const amendments: Map<string, Values>[] = [];
    for (const hooks of hooksOf(reader.services, resource))
      if (hooks.amendExport) amendments.push(await hooks.amendExport(reader, rows));
    for await (const batch of batches) {
      for (const byId of amendments) for (const row of batch) Object.assign(row, byId.get(row.id));
      yield batch;
    }
  })();
}
