import type { ServerModule } from '@server/crud/module';
import { followChanges } from './follow-changes';
import { logHooks } from './log-hooks';
import { reviewRoute } from './review';
import { rollUpHooks } from './roll-ups';

export const serverModule: ServerModule = {
  routes: [reviewRoute],
  hooks: [logHooks, rollUpHooks, ...followChanges],
};
