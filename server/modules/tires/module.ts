import * as z from 'zod';
import {
  compareBrands,
  costPerDistance,
  distanceRun,
  sharePosition,
  signedDistanceRun,
  type BrandFigures,
} from '@/domain/maintenance/tire-life';
import { fromThousandthsOrNull } from '@/domain/units';
import { tires } from '@/resources/tires';
import type { Values } from '@/schema/row';
import { encodeValues } from '@server/crud/codec';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import type { Reader } from '@server/crud/reader';
import { businessRows, type RowQuery } from '@server/crud/rows';
import { suggestionsRoute } from '@server/crud/suggestions';
import { loadOdometers } from '@server/modules/vehicles/odometers';
import type { Tables } from '@server/platform/database/tables';
import { Refusal } from '@server/platform/refusal';

type StoredTire = Tables['tires'];

const brandValidator = z.object({
  brand: z.string(),
  tires: z.int(),
  distance: z.number().nullable(),
  averageLife: z.number().nullable().describe('The mean distance of the removed ones.'),
  costPerDistance: z.number().nullable().describe('Of the removed ones, unless it is provisional.'),
  provisional: z.boolean().describe('The cost is that of the fitted ones so far.'),
}) satisfies z.ZodType<BrandFigures>;

function asStored(tire: Values): StoredTire {
  return { ...encodeValues(tires, tire), id: tire.id } as StoredTire;
}

/** The write holds the business's lock, so two tires sent at once cannot both find the position free. */
async function requireFreePosition(reader: Reader, tire: StoredTire): Promise<void> {
  const others = await businessRows(reader, tires)
    .selectAll()
    .where('vehicleId', '=', tire.vehicleId)
    .where('id', '!=', tire.id)
    .$castTo<StoredTire>()
    .execute();
  const holder = others.find((other) => sharePosition(tire, other));
  if (!holder) return;
  throw new Refusal(
    { code: 'positionTaken', field: 'position', params: { brand: holder.brand } },
    { status: 409 },
  );
}

/** Not in the declaration's check, since a lower reading is right when the meter was replaced in between. */
async function requireOrderedReadings(reader: Reader, tire: StoredTire): Promise<void> {
  const odometerOf = await loadOdometers(reader, [tire]);
  if ((signedDistanceRun(tire, odometerOf(tire.vehicleId)) ?? 0) >= 0) return;
  throw new Refusal({ code: 'removedBelowFitted', field: 'removedMileage' });
}

async function brandsAmong(reader: Reader, rows: RowQuery): Promise<BrandFigures[]> {
  const stored = await rows.selectAll().orderBy('id').$castTo<StoredTire>().execute();
  const odometerOf = await loadOdometers(reader, stored);
  // Hours cannot be compared with a distance.
  const driven = stored.filter(({ vehicleId }) => odometerOf(vehicleId).meter === 'distance');
  const runs = driven.map((tire) => ({
    ...tire,
    distance: distanceRun(tire, odometerOf(tire.vehicleId)),
    isRemoved: tire.status === 'removed',
  }));
  return compareBrands(runs).map((brand) => ({
    ...brand,
    distance: fromThousandthsOrNull(brand.distance),
    averageLife: fromThousandthsOrNull(brand.averageLife),
  }));
}

const tireHooks = defineHooks(tires, {
  async beforeWrite(work, { id, before, values }) {
    const tire = asStored({ ...before, ...values, id });
    await requireOrderedReadings(work, tire);
    await requireFreePosition(work, tire);
  },

  async present(reader, rows) {
    const odometerOf = await loadOdometers(reader, rows);
    for (const row of rows) {
      const tire = asStored(row);
      const distance = distanceRun(tire, odometerOf(tire.vehicleId));
      row.meter = odometerOf(tire.vehicleId).meter;
      row.distance = fromThousandthsOrNull(distance);
      row.costPerDistance = costPerDistance([{ cost: tire.cost, distance }]);
    }
  },

  parameters: { withBrands: z.boolean().optional().describe('Adds `brands`, for the whole filter.') },
  summary: {
    shape: { brands: z.array(brandValidator).optional() },
    compute: async (reader, rows, { withBrands }) =>
      withBrands ? { brands: await brandsAmong(reader, rows) } : {},
  },
});

const BRANDS = ['Bridgestone', 'Continental', 'Firestone', 'Goodyear', 'Hankook', 'Michelin', 'Pirelli'];

export const serverModule = {
  hooks: [tireHooks],
  routes: [suggestionsRoute(tires, 'brand', () => BRANDS), suggestionsRoute(tires, 'position')],
} satisfies ServerModule;
