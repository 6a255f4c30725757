import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { HOUR, MINUTE } from '@/domain/calendar';
import { prebuilt, type Prebuilt } from '@server/platform/database/compiled';
import type { Services } from '@server/platform/services';
import { messageOf } from '@server/platform/startup-error';
import type { QueuedJob, QueuedJobRow } from './queued-jobs';

declare module '@server/platform/services' {
  interface Services {
    queue: JobQueue;
  }
}

/** A running job's server renews its lease. If the server dies, the job is due again when the lease ends. */
export const LEASE = MINUTE;
const POLL_INTERVAL = 5000;
const DEFAULTS = {
  attempts: 15,
  atOnce: 4,
  backOff: (attempt: number): number => Math.min(15_000 * 2 ** (attempt - 1), 6 * HOUR),
};

/** The oldest due job of the first owner from, or after, the one given. */
function dueFinder(
  comparison: '>=' | '>',
): Prebuilt<{ name: string; now: number; owner: string }, QueuedJobRow> {
  return prebuilt((db, { name, now, owner }) =>
    db
      .selectFrom('queuedJobs')
      .selectAll()
      .where('name', '=', name)
      .where('runAt', '<=', now)
      .where('owner', comparison, owner)
      .orderBy('owner')
      .orderBy('runAt')
      .orderBy('id')
      .limit(sql.lit(1)),
  );
}

const [findDueFrom, findDueAfter] = [dueFinder('>='), dueFinder('>')];

/** What this process is doing about one kind of job. */
interface Line {
  job: QueuedJob;
  /** The owners for whom one is running. */
  busy: Set<string>;
  /** The owner whose job started last. Owners are served in rotation, in the order of their ids. */
  lastOwner?: string;
  isClaiming: boolean;
  /** Something has happened since the table was last read. */
  isStale: boolean;
  /** Ends the time in which its jobs gather. */
  gathering?: NodeJS.Timeout;
}

/** Works the `queuedJobs` table, beside any number of other processes. */
export class JobQueue {
  private readonly lines: Line[];
  private readonly underWay = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  private poll?: NodeJS.Timeout;

  constructor(
    readonly jobs: readonly QueuedJob[],
    private readonly services: () => Services,
  ) {
    const twice = jobs.find((job, index) => jobs.findIndex(({ name }) => name === job.name) < index);
    if (twice) throw new Error(`Two queued jobs are named "${twice.name}".`);
    this.lines = jobs.map((job) => ({ job, busy: new Set(), isClaiming: false, isStale: false }));
  }

  /** A commit wakes its own process. Polling finds the rest: retries, and what other processes have left. */
  start(): void {
    this.poll = setInterval(() => this.wake(), POLL_INTERVAL);
    this.wake();
  }

  /** Looks for due jobs, of one kind or of all, once the current request has been answered. */
  wake(name?: string): void {
    for (const line of this.lines) {
      if (name !== undefined && name !== line.job.name) continue;
      clearTimeout(line.gathering);
      line.gathering = undefined;
      line.isStale = true;
      if (!line.isClaiming) this.track(this.fill(line));
    }
  }

  /** A commit has stored a job of this kind. */
  noteStored(name: string): void {
    const line = this.lines.find(({ job }) => job.name === name);
    if (!line?.job.gathersFor) return this.wake(name);
    line.gathering ??= setTimeout(() => this.wake(name), line.job.gathersFor).unref();
  }

  /** Runs all that is due, and resolves when this process has nothing left to do. */
  async drain(): Promise<void> {
    do {
      this.wake();
      while (this.underWay.size > 0) await Promise.all(this.underWay);
    } while (this.lines.some(({ gathering }) => gathering));
  }

  /** Waits for the jobs that are running. The rest stay in the table. */
  async close(): Promise<void> {
    clearInterval(this.poll);
    this.stopping.abort();
    await this.drain();
  }

  private track(work: Promise<void>): void {
    const tracked = work
      .catch((error: unknown) => this.services().log.error({ err: error }, 'The job table is out of reach'))
      .finally(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }

  private async fill(line: Line): Promise<void> {
    line.isClaiming = true;
    try {
      while (line.isStale && line.busy.size < (line.job.atOnce ?? DEFAULTS.atOnce)) {
        // SQLite answers synchronously, so without this pause a long queue would keep requests waiting.
        await setImmediate();
        if (this.stopping.signal.aborted) return;
        line.isStale = false;
        const due = await this.nextDue(line);
        if (!due) continue;
        line.isStale = true;
        const claimed = await this.claim(line.job, due);
        if (!claimed) continue;
        line.lastOwner = claimed.owner;
        line.busy.add(claimed.owner);
        const run = this.attempt(line.job, claimed).finally(() => line.busy.delete(claimed.owner));
        this.track(run.then(() => this.wake(line.job.name)));
      }
    } finally {
      line.isClaiming = false;
    }
  }

  /** The oldest due job of the next owner who has none running. Each step is one index seek, however long the queue. */
  private async nextDue({ job, busy, lastOwner }: Line): Promise<QueuedJobRow | undefined> {
    const { database, now } = this.services();
    for (const start of new Set([lastOwner, undefined])) {
      for (let after = start; ;) {
        const find = after === undefined ? findDueFrom : findDueAfter;
        const [row] = await find(database.read, { name: job.name, now: now(), owner: after ?? '' });
        if (!row) break;
        if (!busy.has(row.owner)) return row;
        after = row.owner;
      }
    }
    return undefined;
  }

  /** If several processes have read the same row, only one of them succeeds in claiming it. */
  private claim(
    { lease = LEASE }: QueuedJob,
    { id, attempts }: QueuedJobRow,
  ): Promise<QueuedJobRow | undefined> {
    const { database, now } = this.services();
    return database.write
      .updateTable('queuedJobs')
      .set({ attempts: attempts + 1, runAt: now() + lease })
      .where('id', '=', id)
      .where('attempts', '=', attempts)
      .where('runAt', '<=', now())
      .returningAll()
      .executeTakeFirst();
  }

  private async attempt(job: QueuedJob, row: QueuedJobRow): Promise<void> {
    const services = this.services();
    const { database, now, log } = services;
    const { id, businessId, attempts: attempt } = row;
    const { signal } = this.stopping;
    const { attempts: mostAttempts = DEFAULTS.attempts, backOff = DEFAULTS.backOff, lease = LEASE } = job;
    const update = async (changes: Partial<QueuedJobRow>): Promise<void> => {
      const changed = database.write.updateTable('queuedJobs').set(changes);
      await changed.where('id', '=', id).where('attempts', '=', attempt).execute();
    };
    const finish = (error: string | null): Promise<void> =>
      update({ runAt: null, payload: null, finishedAt: now(), error });

    let renewal = Promise.resolve();
    const heartbeat = setInterval(() => this.track((renewal = update({ runAt: now() + lease }))), lease / 4);
    try {
      try {
        // A stop may have come while it was being claimed, and the job would never hear of that one.
        signal.throwIfAborted();
        // A job gets one attempt beyond its limit, in case the server was killed during the last one.
        if (attempt > mostAttempts + 1) throw new Error('Its server died whenever it ran.');
        await job.run(JSON.parse(row.payload ?? 'null'), { services, id, businessId, attempt, signal });
      } finally {
        clearInterval(heartbeat);
        await Promise.allSettled([renewal]);
      }
    } catch (error) {
      if (signal.aborted) return update({ runAt: now(), attempts: attempt - 1 });
      const facts = { err: error, job: job.name, id, businessId, attempt };
      if (attempt >= mostAttempts) {
        log.error(facts, 'A job failed, and was given up');
        return finish(messageOf(error));
      }
      log.warn(facts, 'A job failed, and will be tried again');
      const wait = backOff(attempt);
      await update({ runAt: now() + wait, error: messageOf(error) });
      // The next poll would come seconds late, which only a short wait would show.
      if (wait < MINUTE) setTimeout(() => this.wake(job.name), wait + 10).unref();
      return;
    }
    // A finished job is kept only if it has a `onceKey`, which must go on blocking repeats.
    if (row.onceKey === null) await database.write.deleteFrom('queuedJobs').where('id', '=', id).execute();
    else await finish(null);
  }
}
