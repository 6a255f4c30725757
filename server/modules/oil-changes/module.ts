import { oilChanges } from '@/resources/oil-changes';
import { vehicles } from '@/resources/vehicles';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import { businessRows, isIn } from '@server/crud/rows';
import { suggestionsRoute } from '@server/crud/suggestions';
import { forecastsFor } from './forecasts';
import { scheduleRoute } from './schedule-route';

const GRADES = ['0W-20', '5W-30', '5W-40', '10W-30', '10W-40', '15W-40', '20W-50'];

const oilChangeHooks = defineHooks(oilChanges, {
  async present(reader, rows) {
    const vehicleIds = [...new Set(rows.map(({ vehicleId }) => vehicleId))];
    const forecasts = await forecastsFor(
      reader,
      businessRows(reader, vehicles).where(isIn('id', vehicleIds)),
    );
    const nextAfter = new Map(forecasts.map((forecast) => [forecast.oilChangeId, forecast]));
    for (const row of rows) {
      const { status = null, nextOn = null, nextMileage = null } = nextAfter.get(row.id) ?? {};
      Object.assign(row, { status, nextOn, nextMileage });
    }
  },
});

export const serverModule = {
  hooks: [oilChangeHooks],
  routes: [scheduleRoute, suggestionsRoute(oilChanges, 'oilType', () => GRADES)],
} satisfies ServerModule;
