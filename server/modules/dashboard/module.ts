import * as z from 'zod';
import { addDays, monthOf, previousPeriod, type Period } from '@/domain/calendar';
import type { Dashboard } from '@/domain/fuel/dashboard';
import { logMeasuresOf } from '@/domain/fuel/measures';
import { EFFICIENCY_SUMS, rankingsOf } from '@/domain/fuel/rankings';
import { hasModule } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { idValidator } from '@/schema/field-validator';
import { matchingRows } from '@server/crud/list';
import { periodParameters } from '@server/crud/list-parameters';
import { longReader } from '@server/crud/long-reader';
import type { ServerModule } from '@server/crud/module';
import { readerFor, todayOf, type Reader } from '@server/crud/reader';
import { memberRoute } from '@server/platform/http/route';
import { columnSumHooks } from './column-sums';
import { contendersBy, tireBrandContenders } from './contenders';
import { dashboardValidator } from './contracts';
import { outerDate } from './extent';
import { filterHooks } from './filters';
import { asDays, asMonths, purchasesByDay, purchasesByFuelType } from './purchases';
import { searchHooks } from './search';
import { sortingHooks } from './sorted-pages';
import { measureLogs, tireBrandFilter, totalsHooks } from './totals';

const TREND_MONTHS = 12;

interface DashboardRequest extends Partial<Period> {
  fleetId?: string;
}

const earliest = (one: string, other: string): string => (one < other ? one : other);
const latest = (one: string, other: string): string => (one > other ? one : other);

/** With no date it is this month. An end that is left open reaches to the first log, or to today. */
function resolvePeriod(asked: Partial<Period>, firstLogDate: string | null, today: string): Period {
  const { startDate, endDate } = asked;
  if (startDate) return { startDate, endDate: endDate ?? latest(startDate, today) };
  if (!endDate) return monthOf(today);
  return { startDate: earliest(firstLogDate ?? endDate, endDate), endDate };
}

function trendPeriodOf({ startDate, endDate }: Period, today: string): Period {
  const last = monthOf(latest(startDate, earliest(endDate, today)));
  let first = last;
  for (let months = 1; months < TREND_MONTHS; months++) first = monthOf(addDays(first.startDate, -1));
  return { startDate: earliest(first.startDate, monthOf(startDate).startDate), endDate: last.endDate };
}

async function buildDashboard(reader: Reader, { fleetId, ...asked }: DashboardRequest): Promise<Dashboard> {
  const allLogs = matchingRows(reader, fuelLogs, { fleetId });
  const today = todayOf(reader);
  const firstLogDate = await outerDate(allLogs, 'asc');
  const period = resolvePeriod(asked, firstLogDate, today);
  const before = previousPeriod(period);
  const trendPeriod = trendPeriodOf(period, today);
  const logs = { reader, parameters: { ...period, fleetId } };
  const charted = { startDate: trendPeriod.startDate, endDate: latest(trendPeriod.endDate, period.endDate) };

  const vehicleSums = contendersBy(logs, 'vehicleId', vehicles);
  const logged = vehicleSums.then((all) => all.map(({ id }) => id));
  const [totals, previous, chartedDays, byFuelType, byVehicle, employees, tireBrands, lastLogDate] =
    await Promise.all([
      measureLogs(reader, { ...period, fleetId }, logged),
      measureLogs(reader, { ...before, fleetId }),
      purchasesByDay({ reader, parameters: { ...charted, fleetId } }),
      purchasesByFuelType(logs),
      vehicleSums,
      contendersBy(logs, 'responsibleId', users, EFFICIENCY_SUMS),
      tireBrandContenders(logs),
      outerDate(allLogs, 'desc'),
    ]);
  const daysOf = ({ startDate, endDate }: Period): typeof chartedDays =>
    chartedDays.filter(({ key }) => key >= startDate && key <= endDate);

  return {
    period,
    previousPeriod: before,
    totals,
    previous,
    daily: asDays(daysOf(period)),
    monthly: asMonths(daysOf(period)),
    trend: asMonths(daysOf(trendPeriod)),
    trendPeriod,
    byFuelType,
    vehicles: byVehicle
      .map(({ id, label, sums }) => ({ vehicleId: id, label, ...logMeasuresOf(sums) }))
      .sort((one, other) => other.cost - one.cost || one.label.localeCompare(other.label, 'en')),
    rankings: rankingsOf({ vehicles: byVehicle, employees, tireBrands }),
    firstLogDate,
    lastLogDate,
  };
}

const dashboardRoute = memberRoute({
  method: 'GET',
  path: '/report/dashboard',
  summary: 'Read the measures and rankings of a period, by default this month, beside the period before',
  permits: (actor) => hasModule(actor, 'dashboard'),
  query: z.object({ ...periodParameters, fleetId: idValidator().optional() }),
  response: dashboardValidator,
  handle: async (call) => ({
    data: await buildDashboard(await longReader(readerFor(call), fuelLogs), call.query),
  }),
});

export const serverModule = {
  routes: [dashboardRoute],
  hooks: [totalsHooks, columnSumHooks, filterHooks, searchHooks, sortingHooks, tireBrandFilter],
} satisfies ServerModule;
