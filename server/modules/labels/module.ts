import type { ServerModule } from '@server/crud/module';
import { labelHooks } from './label-hooks';
import { labelRoutes } from './label-routes';
import { listRoute } from './list-labels';
import { ownVehiclesRoute } from './own-vehicles';

export const serverModule = {
  routes: [listRoute, ...labelRoutes, ownVehiclesRoute],
  hooks: labelHooks,
} satisfies ServerModule;
