import { resources } from '@/resources/registry';
import { exportRoutes } from '@server/crud/export/export-routes';
import type { ServerModule } from '@server/crud/module';
import { archiveRoute } from './archive-route';
import { voidMeterChangeHooks } from './void-meter-changes';

export const serverModule = {
  hooks: [voidMeterChangeHooks],
  routes: (hooks) => [...resources.flatMap((resource) => exportRoutes(resource, hooks)), archiveRoute],
} satisfies ServerModule;
