import type { ServerModule } from '@server/crud/module';
import { contextRoute } from './log-context';
import { countRoute, queueRoute } from './queue';
import { verdictsRoute } from './verdicts';

export const serverModule = {
  routes: [queueRoute, countRoute, verdictsRoute, contextRoute],
} satisfies ServerModule;
