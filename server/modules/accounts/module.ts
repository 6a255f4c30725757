import { HOUR } from '@/domain/calendar';
import type { ServerModule } from '@server/crud/module';
import type { Job } from '@server/platform/jobs';
import { accountRoutes } from './account-routes';
import { emailLinkMail, emailRoutes } from './email-checks';
import { passwordResetRoutes, resetMail } from './password-reset';
import { registerRoute } from './register';
import { sessionRoutes } from './session-routes';

const sweepExpired: Job = {
  name: 'sweep-expired',
  every: HOUR,
  async run({ database, now }) {
    for (const table of ['sessions', 'passwordResets', 'emailTokens', 'throttles'] as const) {
      await database.write.deleteFrom(table).where('expiresAt', '<=', now()).execute();
    }
  },
};

export const serverModule: ServerModule = {
  routes: [registerRoute, ...sessionRoutes, ...passwordResetRoutes, ...accountRoutes, ...emailRoutes],
  jobs: [sweepExpired],
  queuedJobs: [resetMail, emailLinkMail],
};
