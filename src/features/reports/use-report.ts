import { isBackwards } from '@/crud/list/list-query';
import type { DateRange } from '@/crud/list/period-filter';
import { useParameters } from '@/crud/list/use-parameters';
import { isCalendarDate, localDate, monthOf, resolveDay, type Period } from '@/domain/calendar';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { useBusiness } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { useApiQuery, type ApiQuery, type QueryOf } from '@/hooks/use-api';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { idValidator } from '@/schema/field-validator';

export type ReportFilter = QueryOf<'GET ./report/fuel'>;

export type Selection = DateRange & Omit<ReportFilter, keyof Period>;

export interface ReportState extends ApiQuery<'GET ./report/fuel'> {
  selection: Selection;
  /** The selection as the server takes it; none while its dates run backwards. */
  filter: ReportFilter | undefined;
  change: (changes: Partial<Selection>) => void;
}

/** With no dates in the URL it is this month. An empty one leaves that end open. */
function readSelection(parameters: URLSearchParams, today: string): Selection {
  const month = monthOf(today);
  const dates = [parameters.get('from'), parameters.get('to')];
  const [from = '', to = ''] = dates.some((date) => date !== null)
    ? dates.map((day) => resolveDay(day ?? '', today)).map((date) => (isCalendarDate(date) ? date : ''))
    : [month.startDate, month.endDate];
  const id = (name: string): string | undefined => idValidator().safeParse(parameters.get(name)).data;
  const fuelType = FUEL_TYPES.find((type) => type === parameters.get('fuelType'));
  return { from, to, fleetId: id('fleetId'), vehicleId: id('vehicleId'), fuelType };
}

export function searchOf(selection: Selection): URLSearchParams {
  return new URLSearchParams(Object.entries(selection).filter(([, value]) => value !== undefined));
}

/** The report that the URL asks for. */
export function useReport(): ReportState {
  const today = localDate(serverNow(), useBusiness().timeZone);
  const [parameters, setParameters] = useParameters();
  const selection = readSelection(parameters, today);
  const { from, to, ...narrowing } = selection;
  const filter = isBackwards(selection) ? undefined : { startDate: from, endDate: to, ...narrowing };
  const query = filter ?? { ...monthOf(today), ...narrowing };
  return {
    ...useApiQuery('GET ./report/fuel', { query }, { live: [fuelLogs.name, vehicles.name] }),
    selection,
    filter,
    change: (changes) => setParameters(searchOf({ ...selection, ...changes })),
  };
}
