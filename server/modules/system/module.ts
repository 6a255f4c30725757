import * as z from 'zod';
import type { ServerModule } from '@server/crud/module';
import { dailyBackup } from '@server/platform/backup/automatic-backups';
import { pruneIdempotencyKeys } from '@server/platform/http/idempotency';
import { publicRoute } from '@server/platform/http/route';
import { letterJob } from '@server/platform/mailer';
import { pruneQueuedJobs } from '@server/platform/queue/queued-jobs';
import { Refusal } from '@server/platform/refusal';

const health = publicRoute({
  method: 'GET',
  path: '/health',
  summary: 'Check that the server and its database answer',
  response: z.object({ status: z.literal('ok'), database: z.enum(['sqlite', 'postgres']) }),
  async handle({ services: { database } }) {
    const probe = database.read.selectFrom('accounts').select('id').limit(1);
    await probe.execute().catch((cause: unknown) => {
      throw new Refusal('storageUnavailable', { cause });
    });
    return { data: { status: 'ok' as const, database: database.kind } };
  },
});

export const serverModule: ServerModule = {
  routes: [health],
  jobs: [dailyBackup, pruneIdempotencyKeys, pruneQueuedJobs],
  queuedJobs: [letterJob],
};
