import type { ServerModule } from '@server/crud/module';
import { checkHooks, checkPhotosJob } from './check-photos';
import { readingRoute } from './reading-route';

export const serverModule = {
  routes: [readingRoute],
  hooks: [checkHooks],
  queuedJobs: [checkPhotosJob],
} satisfies ServerModule;
