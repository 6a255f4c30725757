import type { ServerModule } from '@server/crud/module';
import { importRoutes } from './import-routes';
import { importers } from './importers';
import { pastImportsRoute } from './past-imports';
import { undoRoute } from './undo-import';

export const serverModule: ServerModule = {
  routes: [...importers.flatMap(importRoutes), pastImportsRoute, undoRoute],
};
