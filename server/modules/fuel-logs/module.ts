import type { ServerModule } from '@server/crud/module';
import { correctionHooks } from './complete-correction';
import { followChanges, followingSteps } from './follow-changes';
import { logHooks } from './log-hooks';
import { flagNotices } from './notify-reviewers';
import { ledgerSteps } from './rebuild-figures';
import { reviewRoute } from './review';
import { rollUpHooks } from './roll-ups';

export const serverModule: ServerModule = {
  routes: [reviewRoute],
  hooks: [logHooks, correctionHooks, rollUpHooks, ...followChanges],
  queuedJobs: [ledgerSteps, flagNotices, ...followingSteps],
};
