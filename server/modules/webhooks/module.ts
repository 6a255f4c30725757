import type { ServerModule } from '@server/crud/module';
import { deliveryJob, pruneDeliveries } from './deliveries';
import { eventHooks } from './follow-events';
import { webhookRoutes } from './routes';
import { keeperHooks, webhookHooks } from './webhook-hooks';

export const serverModule = {
  routes: webhookRoutes,
  hooks: [webhookHooks, keeperHooks, ...eventHooks],
  queuedJobs: [deliveryJob],
  jobs: [pruneDeliveries],
} satisfies ServerModule;
