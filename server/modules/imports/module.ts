import type { ServerModule } from '@server/crud/module';
import { importRoutes } from './import-routes';
import { importers } from './importers';
import { originalHooks } from './known-logs';
import { pastImportsRoute } from './past-imports';
import { clearStage, stagingHooks } from './staging';
import { undoRoute } from './undo-import';

export const serverModule = {
  hooks: [originalHooks, ...stagingHooks],
  queuedJobs: [clearStage],
  routes: [...importers.flatMap(importRoutes), pastImportsRoute, undoRoute],
} satisfies ServerModule;
