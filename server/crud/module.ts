import type { Route } from '@server/platform/http/route';
import type { Job } from '@server/platform/jobs';
import type { QueuedJob } from '@server/platform/queue/queued-jobs';
import type { ResourceHooks } from './hooks';

/** What `server/modules/<name>/module.ts` exports as `serverModule`. The app finds each by that path. */
export interface ServerModule {
  /** Routes that depend on the hooks of all modules, as a resource's list parameters do, come from a function. */
  routes?: Route[] | ((hooks: readonly ResourceHooks[]) => Route[]);
  hooks?: ResourceHooks[];
  /** What runs by the clock. */
  jobs?: Job[];
  /** What runs after a commit has asked for it. */
  queuedJobs?: QueuedJob[];
}
