import * as z from 'zod';
import { OIL_STATUSES, type ScheduledChange } from '@/domain/maintenance/next-oil-change';
import { oilChanges } from '@/resources/oil-changes';
import { vehicles } from '@/resources/vehicles';
import { idValidator } from '@/schema/field-validator';
import { withTotal } from '@server/crud/contracts';
import { findLabels } from '@server/crud/hydrate';
import { readerFor } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { scopedRows, where } from '@server/crud/rows';
import { memberRoute } from '@server/platform/http/route';
import { forecastsFor, type Forecast } from './forecasts';

const scheduledValidator = z.object({
  vehicleId: z.string(),
  vehicleLabel: z.string(),
  oilChangeId: z.string().describe('The last change, which the next is counted from.'),
  oilType: z.string(),
  intervalDistance: z.number().nullable(),
  intervalMonths: z.int().nullable(),
  status: z.enum(OIL_STATUSES).nullable(),
  nextOn: z.iso.date().nullable(),
  nextMileage: z.number().nullable(),
  daysLeft: z.int().nullable().describe('Below zero once the day has passed.'),
  distanceLeft: z.number().nullable().describe('Below zero once the mileage has passed.'),
}) satisfies z.ZodType<ScheduledChange>;

function byUrgency(one: Forecast, other: Forecast): number {
  const rank = ({ status }: Forecast): number =>
    status ? OIL_STATUSES.indexOf(status) : OIL_STATUSES.length;
  return (
    rank(one) - rank(other) || one.shareLeft - other.shareLeft || one.vehicleId.localeCompare(other.vehicleId)
  );
}

export const scheduleRoute = memberRoute({
  method: 'GET',
  path: '/oil-change/schedule',
  summary: 'List the next oil change of each vehicle that has had one, the most urgent first',
  ...actionOn(oilChanges, 'read'),
  query: z.object({
    fleetId: idValidator().optional(),
    vehicleId: idValidator().optional(),
    status: z.array(z.enum(OIL_STATUSES)).optional(),
  }),
  response: z.array(scheduledValidator),
  beside: withTotal,
  async handle(call) {
    const { fleetId, vehicleId, status } = call.query;
    const reader = readerFor(call);
    const chosen = scopedRows(reader, vehicles).where(
      where.and({ ...(fleetId && { fleetId }), ...(vehicleId && { id: vehicleId }) }),
    );
    const forecasts = (await forecastsFor(reader, chosen))
      .filter((forecast) => !status || status.some((wanted) => wanted === forecast.status))
      .sort(byUrgency);
    const labels = await findLabels(
      reader,
      vehicles,
      forecasts.map((forecast) => forecast.vehicleId),
    );
    const data = forecasts.map(({ shareLeft, ...change }) => ({
      ...change,
      vehicleLabel: labels.get(change.vehicleId) ?? '',
    }));
    return { data, total: data.length };
  },
});
