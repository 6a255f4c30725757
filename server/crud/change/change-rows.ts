import { LIMITS } from '@/domain/limits';
import type { ChangeCount, ChangeResult } from '@/domain/row-change';
import { changeableFields, suitsManyRows } from '@/schema/changes';
import { spreadCustom, withCustomFields } from '@/schema/custom-fields';
import { writableFields } from '@/schema/fields';
import { parseInput } from '@/schema/parse-input';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { lockedFieldOf } from '@server/crud/hooks';
import { matchingRows } from '@server/crud/list';
import type { ListParameters } from '@server/crud/list-parameters';
import { longReader } from '@server/crud/long-reader';
import { readerFor, type Caller } from '@server/crud/reader';
import { chunksOf } from '@server/platform/database/chunks';
import { pacer } from '@server/platform/http/give-way';
import { Refusal } from '@server/platform/refusal';
import { FairShare } from '@server/platform/workers/fair-share';
import { describeChanges, loadRows, nameRow, planChange, type PlannedChange } from './plan-change';
import { storeUpdates, tryUpdates } from './store-changes';

/* The same values for many rows. They are counted first, and the count names the rows that are then changed. */

/** A row's hooks may take some milliseconds, and on SQLite every other write waits for the transaction. */
const ROWS_IN_A_TRANSACTION = 25;
const SAMPLES = 3;

/** A business runs one count or change at a time. */
const running = new FairShare(Infinity, 1);

type Agreed = ChangeCount['rows'];

/**
 * Refuses at once the values that no row would take. A PUT ignores a field that cannot be written. Here that would
 * leave nothing to change, so the field is refused.
 */
function requireChangeable({ actor: { role, business } }: Caller, declared: Resource, given: Values): void {
  const resource = withCustomFields(declared, business);
  const { custom, ...values } = spreadCustom(given);
  const changeable = changeableFields(resource, role).filter(
    (field) => field[0] in values && suitsManyRows(field),
  );
  const beside = writableFields(resource, role, 'update').filter(
    ([, field]) => field.transient && !(field.kind === 'text' && field.format === 'password'),
  );
  const fields = Object.fromEntries([...changeable, ...beside]);
  const other = Object.keys(values).find((name) => !Object.hasOwn(fields, name));
  if (other !== undefined)
    throw new Refusal({
      code: Object.hasOwn(resource.fields, other) ? 'notForManyRows' : 'unknownField',
      field: other,
    });
  if (changeable.length === 0) throw new Refusal({ code: 'required', field: 'values' });
  // Whether a row has a field, or may do without it, depends on the row.
  const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
  const { problem } = parseInput({ ...resource, kindField: undefined, fields }, filled, { role, stored: {} });
  const label = fields[problem?.field ?? '']?.custom?.label;
  if (problem) throw new Refusal(label ? { ...problem, params: { ...problem.params, label } } : problem);
}

interface Outcome extends ChangeResult {
  passed: PlannedChange[];
}

/** Plans and then stores, or only tries, a few rows at a time, and lets other requests in between. */
async function goThrough(
  caller: Caller,
  resource: Resource,
  rows: readonly { id: string; version?: number }[],
  values: Values,
  write: typeof storeUpdates,
): Promise<Outcome> {
  const outcome: Outcome = { changed: 0, unchanged: 0, refused: [], passed: [] };
  const giveWay = pacer();
  const reader = readerFor(caller);
  for (const chunk of chunksOf(rows, ROWS_IN_A_TRANSACTION)) {
    await giveWay();
    const loaded = await loadRows(
      reader,
      resource,
      chunk.map(({ id }) => id),
    );
    const planned: PlannedChange[] = [];
    for (const { id, version } of chunk) {
      const found = loaded.get(id);
      try {
        if (!found) throw new Refusal('notFound');
        const change = await planChange(reader, resource, found, values);
        if (change)
          planned.push({ ...change, update: { ...change.update, version: version ?? found.row.version } });
        else outcome.unchanged++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const named = found ? nameRow(resource, found.row) : { id, label: '' };
        outcome.refused.push({ ...named, problem: error.problem });
      }
    }
    const refusals = await write(
      caller,
      resource,
      planned.map(({ update }) => update),
    );
    for (const change of planned) {
      const problem = refusals.get(change.before.id);
      if (problem) outcome.refused.push({ ...nameRow(resource, change.before), problem });
      else outcome.passed.push(change);
    }
  }
  return { ...outcome, changed: outcome.passed.length };
}

/**
 * What giving the values to all the rows of a filter would do. Each row takes the whole write path, and none is
 * stored.
 */
export async function countChange(
  caller: Caller,
  resource: Resource,
  parameters: ListParameters,
  values: Values,
): Promise<ChangeCount> {
  requireChangeable(caller, resource, values);
  const lockBy = lockedFieldOf(caller.services, resource);
  const found = await matchingRows(await longReader(readerFor(caller), resource), resource, parameters)
    .select(['id', `${lockBy ?? 'id'} as together`])
    .limit(LIMITS.changedRows + 1)
    .$castTo<{ id: string; together: string }>()
    .execute();
  if (found.length > LIMITS.changedRows)
    throw new Refusal({ code: 'tooManyToChange', params: { max: LIMITS.changedRows } });
  // Rows that share a lock share their deferred work too, which is done once in each transaction.
  found.sort((one, other) => `${one.together}${one.id}`.localeCompare(`${other.together}${other.id}`));

  const { passed, ...result } = await running.run(caller.actor.business.id, () =>
    goThrough(caller, resource, found, values, tryUpdates),
  );
  return {
    ...result,
    rows: passed.map(({ before: { id, version } }) => ({ id, version })),
    samples: await describeChanges(readerFor(caller), resource, passed.slice(0, SAMPLES)),
  };
}

/** Gives the values to the rows that a count named. One that has been edited since is refused as `stale`. */
export async function changeRows(
  caller: Caller,
  resource: Resource,
  rows: Agreed,
  values: Values,
): Promise<ChangeResult> {
  requireChangeable(caller, resource, values);
  const distinct = [...new Map(rows.map((row) => [row.id, row])).values()];
  const { changed, unchanged, refused } = await running.run(caller.actor.business.id, () =>
    goThrough(caller, resource, distinct, values, storeUpdates),
  );
  return { changed, unchanged, refused };
}
