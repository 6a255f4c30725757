import { useEffect } from 'react';
import { useParameters } from '@/crud/list/use-parameters';
import { FLAG_CODES } from '@/domain/fuel/log';
import type { LeftOut } from '@/domain/fuel/review';
import { useLiveQuery, type LiveQuery } from '@/hooks/use-live-query';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { idValidator } from '@/schema/field-validator';

const QUEUE_PAGE_SIZE = 25;
const LAST_PAGE = 100_000;

export interface QueueQuery {
  fleetId?: string;
  vehicleId?: string;
  flag?: string;
  olderImports?: true;
  page?: number;
}

export interface QueuePage {
  data: FuelLog[];
  total: number;
  fuelAtStake: number;
  leftOut: LeftOut;
  /** By flagged log, the log on which a meter change would explain its mileage. */
  meterChanges: Record<string, string>;
}

export interface Queue extends LiveQuery<QueuePage> {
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
    olderImports: parameters.get('olderImports') === 'true' || undefined,
    page: Number.isInteger(page) && page > 1 ? Math.min(page, LAST_PAGE) : undefined,
  };
}

/** The page of the review queue that the URL names. */
export function useQueue(): Queue {
  const [parameters, setParameters] = useParameters();
  const query = readQuery(parameters);
  const result = useLiveQuery<QueuePage>('review', [fuelLogs.name], {
    ...query,
    pageSize: QUEUE_PAGE_SIZE,
  });
  const pages = Math.max(1, Math.ceil((result.body?.total ?? 0) / QUEUE_PAGE_SIZE));
  const isPastTheEnd = result.body !== undefined && !result.isStale && (query.page ?? 1) > pages;

  function change(changes: QueueQuery): void {
    const wanted = Object.entries({
      ...query,
      page: undefined,
      ...changes,
    });
    setParameters(
      new URLSearchParams(wanted.flatMap(([name, value]) => (value ? [[name, String(value)]] : []))),
    );
  }

  useEffect(() => {
    if (isPastTheEnd) change({ page: pages });
  });

  return { ...result, query, change, pages };
}
