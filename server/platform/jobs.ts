import { MINUTE } from '@/domain/calendar';
import type { Services } from './services';

declare module './database/tables' {
  interface Tables {
    jobRuns: { name: string; startedAt: number };
  }
}

/** Work that runs by the clock. However many processes share the database, one of them takes each turn. */
export interface Job {
  name: string;
  /** Milliseconds between turns. */
  every: number;
  run(services: Services): Promise<void>;
}

const CHECK_INTERVAL = MINUTE / 6;

async function claimTurn({ database, now }: Services, job: Job): Promise<boolean> {
  const startedAt = now();
  const dueBefore = startedAt - job.every;
  const last = await database.read
    .selectFrom('jobRuns')
    .selectAll()
    .where('name', '=', job.name)
    .executeTakeFirst();
  if (last && last.startedAt > dueBefore) return false;
  const claimed = await database.write
    .insertInto('jobRuns')
    .values({ name: job.name, startedAt })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet({ startedAt }).where('jobRuns.startedAt', '<=', dueBefore),
    )
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function runDueJobs(services: Services, jobs: readonly Job[]): Promise<void> {
  for (const job of jobs) {
    try {
      if (await claimTurn(services, job)) await job.run(services);
    } catch (error) {
      services.log.error({ err: error, job: job.name }, 'A timed job failed');
    }
  }
}

/** Returns what stops them, which waits for a job that is under way. */
export function startJobs(services: Services, jobs: readonly Job[]): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= runDueJobs(services, jobs).finally(() => (running = undefined));
  }, CHECK_INTERVAL);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
