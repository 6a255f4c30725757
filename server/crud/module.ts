import type { Route } from '@server/platform/http/route';
import type { Job } from '@server/platform/jobs';
import type { ResourceHooks } from './hooks';

/** What `server/modules/<name>/module.ts` exports as `serverModule`. The app finds each by that path. */
export interface ServerModule {
  /** Routes that depend on the hooks of all modules, as a resource's list parameters do, come from a function. */
  routes?: Route[] | ((hooks: readonly ResourceHooks[]) => Route[]);
  hooks?: ResourceHooks[];
  jobs?: Job[];
}
