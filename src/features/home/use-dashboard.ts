import { isBackwards } from '@/crud/list/list-query';
import type { DateRange } from '@/crud/list/period-filter';
import { useParameters } from '@/crud/list/use-parameters';
import { isCalendarDate, localDate, monthOf, resolveDay } from '@/domain/calendar';
import { useBusiness } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { useApiQuery, type ApiQuery } from '@/hooks/use-api';
import { fuelLogs } from '@/resources/fuel-logs';
import { tires } from '@/resources/tires';
import { idValidator } from '@/schema/field-validator';

export interface Selection extends DateRange {
  fleetId?: string;
}

export interface DashboardState extends ApiQuery<'GET ./report/dashboard'> {
  selection: Selection;
  change: (changes: Partial<Selection>) => void;
}

/** With no dates in the URL it is this month. An empty one leaves that end open. */
function readSelection(parameters: URLSearchParams, today: string): Selection {
  const month = monthOf(today);
  const isDated = parameters.has('from') || parameters.has('to');
  const date = (name: string): string =>
    parameters
      .getAll(name)
      .map((day) => resolveDay(day, today))
      .find(isCalendarDate) ?? '';
  return {
    from: isDated ? date('from') : month.startDate,
    to: isDated ? date('to') : month.endDate,
    fleetId: idValidator().safeParse(parameters.get('fleetId')).data,
  };
}

/** The dashboard of the period and fleet that the URL holds. */
export function useDashboard(): DashboardState {
  const business = useBusiness();
  const [parameters, setParameters] = useParameters();
  const today = localDate(serverNow(), business.timeZone);
  const selection = readSelection(parameters, today);
  const { from, to, fleetId } = selection;
  const dates = isBackwards(selection) ? {} : { startDate: from, endDate: from || to ? to : today };
  const query = useApiQuery(
    'GET ./report/dashboard',
    { query: { ...dates, fleetId } },
    { live: [fuelLogs.name, tires.name] },
  );

  function change(changes: Partial<Selection>): void {
    const wanted = Object.entries({ ...selection, ...changes });
    setParameters(new URLSearchParams(wanted.filter(([, value]) => value !== undefined)));
  }

  return { ...query, selection, change };
}
