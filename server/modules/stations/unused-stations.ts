import { stations } from '@/resources/stations';
import { deleteRows, findKept } from '@server/crud/delete';
import { businessRows, where } from '@server/crud/rows';
import { defineSteps, ROWS_IN_A_STEP, type Steps } from '@server/crud/steps';

/**
 * Deletes the stations that were made for a log or a charge, that nobody has edited, and that nothing names any more:
 * what an undone import or a corrected misspelling leaves. With an id, it looks only at that one.
 */
export async function forgetUnusedStations({ step }: Steps, only?: string): Promise<void> {
  for (let last: string | undefined = ''; last !== undefined;) {
    const after: string = last;
    last = await step(async (work) => {
      const found = await businessRows(work, stations)
        .select('id')
        .where(where.and({ automatic: 1, version: 1, ...(only && { id: only }) }))
        .where('id', '>', after)
        .orderBy('id')
        .limit(ROWS_IN_A_STEP)
        .execute();
      const ids = found.map(({ id }) => id as string);
      const used = await findKept(work, stations, ids);
      await deleteRows(
        work,
        stations,
        ids.filter((id) => !used.has(id)),
        { forget: true },
      );
      return ids[ROWS_IN_A_STEP - 1];
    });
  }
}

/** A step of its own, because a log's write locks only its vehicle, and another may be about to name the station. */
export const forgetSteps = defineSteps<string>('forget-station', (id, steps) =>
  forgetUnusedStations(steps, id),
);
