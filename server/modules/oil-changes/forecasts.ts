import { nextOilChange, shareLeft, type ScheduledChange } from '@/domain/maintenance/next-oil-change';
import { fromThousandths } from '@/domain/units';
import { todayOf, type Reader } from '@server/crud/reader';
import { isIn, type RowQuery } from '@server/crud/rows';
import { loadOdometers } from '@server/modules/vehicles/odometers';

export interface Forecast extends Omit<ScheduledChange, 'vehicleLabel'> {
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
    const next = nextOilChange(last, odometerOf(last.vehicleId), today);
    return {
      ...next,
      vehicleId: last.vehicleId,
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
