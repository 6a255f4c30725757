import { useEffect } from 'react';
import { useParameters } from '@/crud/list/use-parameters';
import { FLAG_CODES } from '@/domain/fuel/log';
import { useApiQuery, type AnswerOf, type ApiQuery, type QueryOf } from '@/hooks/use-api';
import { fuelLogs } from '@/resources/fuel-logs';
import { idValidator } from '@/schema/field-validator';

const QUEUE_PAGE_SIZE = 25;
const LAST_PAGE = 100_000;

export const QUESTION_STATES = ['waiting', 'answered'] as const;

type QueueQuery = QueryOf<'GET ./review'>;
export type QueuePage = AnswerOf<'GET ./review'>;

export interface Queue extends ApiQuery<'GET ./review'> {
  query: QueueQuery;
  /** Any change but of the page goes back to the first. */
  change: (changes: QueueQuery) => void;
  pages: number;
}

function readQuery(parameters: URLSearchParams): QueueQuery {
  const id = (name: string): string | undefined => idValidator().safeParse(parameters.get(name)).data;
  const page = Number(parameters.get('page'));
  return {
    fleetId: id('fleetId'),
    vehicleId: id('vehicleId'),
    flag: FLAG_CODES.find((code) => code === parameters.get('flag')),
    question: QUESTION_STATES.find((state) => state === parameters.get('question')),
    olderImports: parameters.get('olderImports') === 'true' || undefined,
    page: Number.isInteger(page) && page > 1 ? Math.min(page, LAST_PAGE) : undefined,
  };
}

/** The page of the review queue that the URL names. */
export function useQueue(): Queue {
  const [parameters, setParameters] = useParameters();
  const query = readQuery(parameters);
  const result = useApiQuery(
    'GET ./review',
    { query: { ...query, pageSize: QUEUE_PAGE_SIZE } },
    { live: [fuelLogs.name] },
  );
  const pages = Math.max(1, Math.ceil((result.answer?.total ?? 0) / QUEUE_PAGE_SIZE));
  const isPastTheEnd = result.answer !== undefined && !result.isStale && (query.page ?? 1) > pages;

  function change(changes: QueueQuery): void {
    const wanted = Object.entries({ ...query, page: undefined, ...changes });
    setParameters(
      new URLSearchParams(wanted.flatMap(([name, value]) => (value ? [[name, String(value)]] : []))),
    );
  }

  useEffect(() => {
    if (isPastTheEnd) change({ page: pages });
  });

  return { ...result, query, change, pages };
}
