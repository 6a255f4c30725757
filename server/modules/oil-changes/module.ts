import * as z from 'zod';
import { METERS } from '@/domain/fuel/log';
import {
  nextOilChange,
  OIL_STATUSES,
  shareLeft,
  type ScheduledChange,
} from '@/domain/maintenance/next-oil-change';
import { DISTANCE_UNITS, fromThousandths } from '@/domain/units';
import { oilChanges } from '@/resources/oil-changes';
import { vehicles } from '@/resources/vehicles';
import { idValidator } from '@/schema/field-validator';
import { withTotal } from '@server/crud/contracts';
import { defineHooks } from '@server/crud/hooks';
import { findLabels } from '@server/crud/hydrate';
import type { ServerModule } from '@server/crud/module';
import { readerFor, todayOf, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { businessRows, isIn, scopedRows, where, type RowQuery } from '@server/crud/rows';
import { suggestionsRoute } from '@server/crud/suggestions';
import { loadOdometers } from '@server/modules/vehicles/odometers';
import { memberRoute } from '@server/platform/http/route';

interface Forecast extends Omit<ScheduledChange, 'vehicleLabel'> {
  shareLeft: number;
}

/** What the last oil change of each of these vehicles says of its next. An archived vehicle has no next. */
export async function forecastsFor(reader: Reader, vehicles: RowQuery): Promise<Forecast[]> {
  const businessId = reader.actor.business.id;
  const ranked = reader.db
    .selectFrom('oilChanges')
    .select(['id', 'vehicleId', 'changedOn', 'mileage', 'oilType', 'intervalDistance', 'intervalMonths'])
    .select(({ fn }) =>
      fn
        .agg<number>('row_number')
        .over((window) =>
          window
            .partitionBy('vehicleId')
            .orderBy('changedOn', 'desc')
            .orderBy('mileage', 'desc')
            .orderBy('id', 'desc'),
        )
        .as('recency'),
    )
    .where('businessId', '=', businessId)
    .where('archived', '=', 0)
    .where(isIn('vehicleId', vehicles.select('id').where('archived', '=', 0)));
  const changes = await reader.db
    .selectFrom(ranked.as('ranked'))
    .selectAll()
    .where('recency', '=', 1)
    .execute();

  const odometerOf = await loadOdometers(reader, changes);
  const today = todayOf(reader);
  return changes.map((last) => {
    const { meter, meterUnit, ...odometer } = odometerOf(last.vehicleId);
    const counted = meter === 'none' ? { ...last, intervalDistance: null } : last;
    const next = nextOilChange(counted, odometer, today);
    return {
      ...next,
      vehicleId: last.vehicleId,
      meter,
      meterUnit,
      oilChangeId: last.id,
      oilType: last.oilType,
      intervalMonths: last.intervalMonths,
      intervalDistance: last.intervalDistance && fromThousandths(last.intervalDistance),
      nextMileage: next.nextMileage && fromThousandths(next.nextMileage),
      distanceLeft: next.distanceLeft && fromThousandths(next.distanceLeft),
      shareLeft: shareLeft(last, next),
    };
  });
}

const scheduledValidator = z.object({
  vehicleId: z.string(),
  vehicleLabel: z.string(),
  meter: z.enum(METERS).describe('With `hours`, the interval, the next mileage and what is left are hours.'),
  meterUnit: z.enum(DISTANCE_UNITS).nullable(),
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

const GRADES = ['0W-20', '5W-30', '5W-40', '10W-30', '10W-40', '15W-40', '20W-50'];

const oilChangeHooks = defineHooks(oilChanges, {
  async present(reader, rows) {
    const vehicleIds = [...new Set(rows.map(({ vehicleId }) => vehicleId))];
    const forecasts = await forecastsFor(
      reader,
      businessRows(reader, vehicles).where(isIn('id', vehicleIds)),
    );
    const nextAfter = new Map(forecasts.map((forecast) => [forecast.oilChangeId, forecast]));
    const odometerOf = await loadOdometers(reader, rows);
    for (const row of rows) {
      const { status = null, nextOn = null, nextMileage = null } = nextAfter.get(row.id) ?? {};
      Object.assign(row, { status, nextOn, nextMileage, meter: odometerOf(row.vehicleId).meter });
    }
  },
});

export const serverModule = {
  hooks: [oilChangeHooks],
  routes: [scheduleRoute, suggestionsRoute(oilChanges, 'oilType', () => GRADES)],
} satisfies ServerModule;
