import { useInvalidate, type CrudFilter } from '@refinedev/core';
import { useState } from 'react';
import { ApiError } from '@/client/api-error';
import type { Problem } from '@/domain/problem';
import { useApiCall } from '@/hooks/use-api';
import type { ChangeCount, ChangeResult } from '@/domain/row-change';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';

/** Few enough that the progress bar moves. */
const ROWS_IN_A_REQUEST = 200;

export interface Change {
  /** Set once the rows are counted. */
  count?: ChangeCount & { values: Values };
  /** What has been stored so far. */
  result?: ChangeResult;
  problem?: Problem;
  setProblem: (problem: Problem | undefined) => void;
  isBusy: boolean;
  /** The percentage of the counted rows that have been sent. */
  progress: number;
  countRows: (filters: CrudFilter[], values: Values) => Promise<void>;
  /** Changes the counted rows, going on from where an earlier try stopped. Answers once it has been through all. */
  run: () => Promise<ChangeResult | undefined>;
  goBack: () => void;
}

/** A change to many rows, from its count to its result. */
export function useChange(resource: Resource): Change {
  const callApi = useApiCall();
  const invalidate = useInvalidate();
  const [count, setCount] = useState<Change['count']>();
  const [result, setResult] = useState<ChangeResult>();
  const [problem, setProblem] = useState<Problem>();
  const [isBusy, setBusy] = useState(false);
  const params = { resource: resource.name };
  const sent = result ? result.changed + result.unchanged + result.refused.length : 0;

  async function attempt<Answer>(work: () => Promise<Answer>): Promise<Answer | undefined> {
    setProblem(undefined);
    setBusy(true);
    try {
      return await work();
    } catch (error) {
      setProblem(error instanceof ApiError ? error.problem : { code: 'unexpected' });
      return undefined;
    } finally {
      setBusy(false);
    }
  }

  async function send({ rows, values }: NonNullable<Change['count']>): Promise<ChangeResult> {
    let sum = result ?? { changed: 0, unchanged: 0, refused: [] };
    for (let from = sent; from < rows.length; from += ROWS_IN_A_REQUEST) {
      const body = { values, rows: rows.slice(from, from + ROWS_IN_A_REQUEST) };
      const { data } = await callApi('POST ./change/:resource', { params, body });
      sum = {
        changed: sum.changed + data.changed,
        unchanged: sum.unchanged + data.unchanged,
        refused: [...sum.refused, ...data.refused],
      };
      setResult(sum);
    }
    return sum;
  }

  return {
    ...{ count, result, problem, setProblem, isBusy },
    progress: count ? (100 * sent) / Math.max(1, count.rows.length) : 0,
    countRows: (filters, values) =>
      attempt(async () => {
        const { data } = await callApi(
          'POST ./change/:resource/count',
          { params, body: { values } },
          { filters },
        );
        setCount({ ...data, values });
      }),
    async run() {
      const sum = count && (await attempt(() => send(count)));
      void invalidate({ invalidates: ['all'] });
      return sum;
    },
    goBack() {
      setCount(undefined);
      setResult(undefined);
      setProblem(undefined);
    },
  };
}
