import { MINUTE } from '@/domain/calendar';
import type { Services } from './services';

declare module './database/tables' {
  interface Tables {
    jobRuns: { name: string; startedAt: number };
  }
}

/** Work that runs on a timer. However many processes share the database, only one of them makes each run. */
export interface Job {
  name: string;
  /** Milliseconds between runs. */
  every: number;
  /** A long job should end early once `signal` says that the server is stopping. */
  run(services: Services, signal?: AbortSignal): Promise<void>;
}

const CHECK_INTERVAL = MINUTE / 6;

async function claimRun({ database, now }: Services, job: Job): Promise<boolean> {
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

async function runIfDue(services: Services, job: Job, signal?: AbortSignal): Promise<void> {
  try {
    if (await claimRun(services, job)) await job.run(services, signal);
  } catch (error) {
    services.log.error({ err: error, job: job.name }, 'A timed job failed');
  }
}

export async function runDueJobs(services: Services, jobs: readonly Job[]): Promise<void> {
  for (const job of jobs) await runIfDue(services, job);
}

/** Each job runs by itself, so a long one delays no other. Returns what stops them, and waits for those under way. */
export function startJobs(services: Services, jobs: readonly Job[]): () => Promise<void> {
  const running = new Map<Job, Promise<void>>();
  const stopping = new AbortController();
  const timer = setInterval(() => {
    for (const job of jobs.filter((idle) => !running.has(idle))) {
      const run = runIfDue(services, job, stopping.signal).finally(() => running.delete(job));
      running.set(job, run);
    }
  }, CHECK_INTERVAL);
  return async () => {
    clearInterval(timer);
    stopping.abort();
    await Promise.all(running.values());
  };
}
