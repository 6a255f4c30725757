import * as z from 'zod';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { vehicles } from '@/resources/vehicles';
import { withTotal } from '@server/crud/contracts';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import { publicRoute } from '@server/platform/http/route';
import { brandsRoute } from './brands';

const fuelTypesRoute = publicRoute({
  method: 'GET',
  path: '/auth/fuel-type',
  summary: 'List the fuel types',
  response: z.array(z.object({ id: z.enum(FUEL_TYPES) })),
  beside: withTotal,
  handle: async () => ({ data: FUEL_TYPES.map((id) => ({ id })), total: FUEL_TYPES.length }),
});

const vehicleHooks = defineHooks(vehicles, {
  beforeWrite(_work, { before, values }) {
    if (before) return;
    values.initialMileage = values.mileage;
    values.initialFuelGaugePercent = values.fuelGaugePercent;
  },
});

export const serverModule = {
  routes: [fuelTypesRoute, brandsRoute],
  hooks: [vehicleHooks],
} satisfies ServerModule;
