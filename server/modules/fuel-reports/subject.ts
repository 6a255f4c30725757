import type { Period } from '@/domain/calendar';
import { planHas } from '@/domain/plans';
import { fleets } from '@/resources/fleets';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import type { Resource } from '@/schema/resource';
import { findLabels } from '@server/crud/hydrate';
import { matchingRows } from '@server/crud/list';
import { longReader } from '@server/crud/long-reader';
import { readerFor, todayOf, type Caller, type Reader } from '@server/crud/reader';
import { businessRows, isIn, scopedRows, where, type RowQuery } from '@server/crud/rows';
import { outerDate } from '@server/modules/dashboard/extent';
import { Refusal } from '@server/platform/refusal';
import type { ReportFilter } from './contracts';

/** What a report is about. The screen and every file start from one, and so hold the same logs. */
export interface Subject {
  reader: Reader;
  filter: ReportFilter;
  logs: RowQuery;
  period: Period;
  fleetLabel?: string;
  vehicleLabel?: string;
}

/** A consumption has no fuel type, but without it a fuel's report would lack the distance that it ends. */
export function logsOf(reader: Reader, { fuelType, ...filter }: ReportFilter): RowQuery {
  const logs = matchingRows(reader, fuelLogs, filter);
  if (!fuelType) return logs;
  const takers = businessRows(reader, vehicles).select('id').where('fuelType', '=', fuelType);
  return logs.where(
    where.or([
      where('fuelType', '=', fuelType),
      where.and([where('kind', '=', 'consumption'), isIn('vehicleId', takers)]),
    ]),
  );
}

/** A vehicle that has left a supervisor's fleet is still known to them by the logs that it made there. */
async function labelOf(
  reader: Reader,
  resource: Resource,
  field: string,
  id: string | undefined,
): Promise<string | undefined> {
  if (id === undefined) return undefined;
  const isKnown =
    (await scopedRows(reader, resource).select('id').where('id', '=', id).executeTakeFirst()) ??
    (await scopedRows(reader, fuelLogs).select('id').where(field, '=', id).limit(1).executeTakeFirst());
  if (!isKnown) throw new Refusal({ code: 'notFound', field });
  return (await findLabels(reader, resource, [id])).get(id);
}

/** An end that is left open reaches to the first log, or to today. */
export async function periodOf(
  logs: RowQuery,
  { startDate, endDate }: ReportFilter,
  today: string,
): Promise<Period> {
  if (startDate) return { startDate, endDate: endDate ?? (startDate > today ? startDate : today) };
  return periodOf(logs, { startDate: (await outerDate(logs, 'asc')) ?? endDate ?? today, endDate }, today);
}

export async function openSubject(caller: Caller, asked: ReportFilter): Promise<Subject> {
  if (!planHas(caller.actor.business.plan, 'reports')) throw new Refusal('planFeature');
  const reader = await longReader(readerFor(caller), fuelLogs);
  const { startDate, endDate, fleetId, vehicleId, fuelType } = asked;
  const filter = { startDate, endDate, fleetId, vehicleId, fuelType };
  const logs = logsOf(reader, filter);
  return {
    reader,
    filter,
    logs,
    fleetLabel: await labelOf(reader, fleets, 'fleetId', fleetId),
    vehicleLabel: await labelOf(reader, vehicles, 'vehicleId', vehicleId),
    period: await periodOf(logs, filter, todayOf(reader)),
  };
}
