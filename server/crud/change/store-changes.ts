import type { Problem } from '@/domain/problem';
import type { Resource } from '@/schema/resource';
import type { Caller } from '@server/crud/reader';
import { transact, type Work } from '@server/crud/work';
import { updateRows, type RowUpdate } from '@server/crud/write';
import { Refusal } from '@server/platform/refusal';

/*
 * A hook keeps sums and deferred work in memory, which no savepoint takes back. So a transaction in which one row was
 * refused is never committed: it is rolled back whole, and another is begun without that row.
 */

class TakenBack extends Error {}

/** Sends updates down the write path, and stores none. Answers with why each refused one was, by its id. */
export async function tryUpdates(
  caller: Caller,
  resource: Resource,
  updates: readonly RowUpdate[],
): Promise<Map<string, Problem>> {
  const refused = new Map<string, Problem>();
  const tryOut = (run: (work: Work) => Promise<void>): Promise<unknown> =>
    transact(caller, async (work) => {
      await run(work);
      throw new TakenBack();
    }).catch((error: unknown) => {
      if (error instanceof TakenBack || error instanceof Refusal) return error;
      throw error;
    });
  if (updates.length === 0) return refused;
  if ((await tryOut((work) => updateRows(work, resource, updates))) instanceof TakenBack) return refused;

  await tryOut(async (work) => {
    for (const update of updates) {
      await updateRows(work, resource, [update]).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        refused.set(update.id, error.problem);
      });
      await work.pause();
    }
  });
  return refused;
}

/** Stores, in one transaction, those of the updates that pass. Answers with why each of the others did not. */
export async function storeUpdates(
  caller: Caller,
  resource: Resource,
  updates: readonly RowUpdate[],
): Promise<Map<string, Problem>> {
  const refused = new Map<string, Problem>();
  for (let left = updates; left.length > 0; left = left.filter(({ id }) => !refused.has(id))) {
    try {
      await transact(caller, (work) => updateRows(work, resource, left));
      break;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const found = await tryUpdates(caller, resource, left);
      // A refusal that no one row brings about, such as the actor's loss of a right, is that of them all.
      if (found.size === 0) for (const { id } of left) found.set(id, error.problem);
      for (const [id, problem] of found) refused.set(id, problem);
    }
  }
  return refused;
}
