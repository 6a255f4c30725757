import { useEffect, useState } from 'react';
import { useParameters } from '@/crud/list/use-parameters';
import { isCalendarDate } from '@/domain/calendar';
import { BILL_VIEWS, type BillView } from '@/domain/matching/bill-views';
import { useApiQuery, type ApiQuery, type DataOf } from '@/hooks/use-api';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { idValidator } from '@/schema/field-validator';

const ROWS_IN_A_PAGE = 25;
const BILLS_AT_FIRST = 12;
const LAST_PAGE = 100_000;
const LIVE = [charges.name, fuelLogs.name];

export type PastBill = DataOf<'GET ./statement'>[number];

/** Which charges are the bill: those of one import, or those of a period. */
export type Selection = Partial<Record<'importId' | 'startDate' | 'endDate' | 'fleetId', string>>;

interface Place extends Selection {
  part?: BillView;
  page?: number;
}

export interface Bill {
  selection: Selection;
  part: BillView;
  page: number;
  pages: number;
  /** Any change but of the page goes back to the first. */
  change: (changes: Place) => void;
  /** Shows one import whole, or with no id, every charge. */
  open: (importId?: string) => void;
  past: ApiQuery<'GET ./statement'>;
  showMore: () => void;
  report: ApiQuery<'GET ./report/reconciliation'>;
  doubt: ApiQuery<'GET ./statement/count'>;
  rows: ApiQuery<'GET ./statement/rows'>;
}

function readPlace(parameters: URLSearchParams): Place {
  const id = (name: string): string | undefined => idValidator().safeParse(parameters.get(name)).data;
  const day = (name: string): string | undefined => [parameters.get(name) ?? ''].find(isCalendarDate);
  const page = Number(parameters.get('page'));
  return {
    importId: id('importId'),
    startDate: day('startDate'),
    endDate: day('endDate'),
    fleetId: id('fleetId'),
    part: BILL_VIEWS.find((view) => view === parameters.get('part')),
    page: Number.isInteger(page) && page > 1 ? Math.min(page, LAST_PAGE) : undefined,
  };
}

/** The bill that the URL names. A URL that names nothing opens the latest with anything to settle, or else the latest. */
export function useBill(): Bill {
  const [parameters, setParameters] = useParameters();
  const [pageSize, setPageSize] = useState(BILLS_AT_FIRST);
  const { part = 'open', page = 1, ...selection } = readPlace(parameters);
  const isChosen = String(parameters) !== '';
  const options = { live: LIVE, enabled: isChosen };

  const past = useApiQuery('GET ./statement', { query: { pageSize } }, { live: [charges.name] });
  const report = useApiQuery('GET ./report/reconciliation', { query: selection }, options);
  const doubt = useApiQuery('GET ./statement/count', { query: selection }, options);
  const query = { ...selection, part, page, pageSize: ROWS_IN_A_PAGE };
  const rows = useApiQuery('GET ./statement/rows', { query }, options);
  const pages = Math.max(1, Math.ceil((rows.answer?.total ?? 0) / ROWS_IN_A_PAGE));

  function go(place: Place): void {
    const given = Object.entries(place).filter(([, value]) => value);
    setParameters(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  }
  const change = (changes: Place): void => go({ ...selection, part, ...changes });
  const open = (importId?: string): void => go({ importId, part: 'open' });

  useEffect(() => {
    // The choice goes into the URL, so that the page stays on a bill when its last charge is settled.
    if (!isChosen && past.data && !past.state.isFetching)
      open((past.data.find((bill) => bill.open > 0) ?? past.data[0])?.id);
    else if (rows.answer && !rows.isStale && page > pages) change({ page: pages });
  });

  const showMore = (): void => setPageSize(pageSize + BILLS_AT_FIRST);
  return { selection, part, page, pages, change, open, past, showMore, report, doubt, rows };
}
