import type { ServerModule } from '@server/crud/module';
import { businessHooks } from './business-hooks';
import { businessRoutes } from './business-routes';

export const serverModule = { routes: businessRoutes, hooks: [businessHooks] } satisfies ServerModule;
