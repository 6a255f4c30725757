import { useInvalidate, useNotification } from '@refinedev/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '@/crud/use-wording';
import type { Problem } from '@/domain/problem';
import { ApiError } from '@/client/api-error';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import type { Outcome } from './use-row-writes';

export interface Failure {
  row: AnyRow;
  problem: Problem;
}

export interface Batch {
  /** The percentage done, while it runs. */
  progress?: number;
  failures: Failure[];
  /** Writes the rows one by one. One that is refused does not stop the rest. */
  run: (rows: AnyRow[], write: (row: AnyRow) => Promise<Outcome>) => Promise<void>;
}

/** `onDone` is called when every row was written. */
export function useBatch(resource: Resource, onDone: (outcomes: Outcome[]) => void): Batch {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const { open } = useNotification();
  const invalidate = useInvalidate();
  const [progress, setProgress] = useState<number>();
  const [failures, setFailures] = useState<Failure[]>([]);

  function summary(outcomes: Outcome[]): string {
    const [first] = outcomes;
    if (outcomes.length === 1 && (first === 'deleted' || first === 'updated')) return wording.phrase(first);
    return [...new Set(outcomes)]
      .map((outcome) =>
        t(`crud.outcomes.${outcome}`, { count: outcomes.filter((one) => one === outcome).length }),
      )
      .join('\n');
  }

  async function run(rows: AnyRow[], write: (row: AnyRow) => Promise<Outcome>): Promise<void> {
    const done = new Map<string, Outcome>();
    const failed: Failure[] = [];
    for (const [index, row] of rows.entries()) {
      setProgress((100 * index) / rows.length);
      try {
        done.set(row.id, await write(row));
      } catch (error) {
        failed.push({ row, problem: error instanceof ApiError ? error.problem : { code: 'unexpected' } });
      }
    }
    setProgress(undefined);
    setFailures(failed);
    if (done.size > 0) open?.({ type: 'success', message: summary([...done.values()]) });
    if (failed.length === 0) onDone([...done.values()]);
    await invalidate({
      invalidates: ['all'],
      // Asking for a row that is gone, or for its history, could only fail.
      invalidationFilters: {
        predicate: ({ queryHash }) =>
          ![...done].some(([id, outcome]) => outcome === 'deleted' && queryHash.includes(id)),
      },
    });
  }

  return { progress, failures, run };
}
