import { sql } from 'kysely';
import { DAY, HOUR } from '@/domain/calendar';
import { chunksOf } from '@server/platform/database/chunks';
import type { Db } from '@server/platform/database/database';
import { pruneRows } from '@server/platform/database/prune';
import { newId } from '@server/platform/ids';
import type { Job } from '@server/platform/jobs';
import type { Services } from '@server/platform/services';

export interface QueuedJobRow {
  id: string;
  name: string;
  /** A business's jobs are deleted with it. */
  businessId: string | null;
  /** Usually the business, or '' for a job that has none. The queue serves owners in rotation, so that none can hog it. */
  owner: string;
  onceKey: string | null;
  /** JSON, and forgotten when the job has finished. */
  payload: string | null;
  /** How often it has been claimed. Only the holder of the latest claim may change the row. */
  attempts: number;
  /** When it may next be claimed, which for a running job is the end of its lease. Null once it has finished. */
  runAt: number | null;
  /** Why the latest attempt failed. */
  error: string | null;
  createdAt: number;
  finishedAt: number | null;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    queuedJobs: QueuedJobRow;
  }
}

export interface JobRun {
  services: Services;
  /** The same at every attempt, so that a receiver can tell a repeat. */
  id: string;
  businessId: string | null;
  /** From 1. */
  attempt: number;
  /** Aborted when the server stops. A job that then throws runs again at the next start. */
  signal: AbortSignal;
}

/**
 * Work that a commit leaves to be done. A module lists it in `queuedJobs`. It runs at least once: a server that is
 * killed between doing it and saying so leaves it to be done again.
 */
export interface QueuedJob<Payload = unknown> {
  /** Stored with each job, so a released name never changes. */
  name: string;

  /** How often it is tried. The default spans about a day. */
  attempts?: number;
  /** Milliseconds to wait after a failed attempt. By default 15 s, and then twice as long each time, up to six hours. */
  backOff?: (attempt: number) => number;
  /** Milliseconds after which a dead server's claim lapses. By default, a minute. */
  lease?: number;
  /** How many run at once in one process, each for a different owner. */
  atOnce?: number;
  /** Milliseconds for which a commit leaves it waiting, so that it can take along those that follow: see `takeWaiting`. */
  gathersFor?: number;
  /** Throw to be tried again. Whatever it waits for must have a time limit. */
  run(payload: Payload, run: JobRun): Promise<void>;
}

/** An open transaction, such as a `Work`. */
export interface JobWriter {
  services: Services;
  db: Db;
  afterCommit(task: () => void): void;
}

export interface JobOrder<Payload> {
  businessId: string | null;
  /** Stored as JSON, in the clear and in backups: ids, never secrets. */
  payload: Payload;
  /** Whose line it waits in, if not its business's. */
  owner?: string;
  /** Not before this instant. */
  runAt?: number;
  /** If a job is queued several times for one business with the same key, only the first within `KEPT_DAYS` runs. */
  once?: string;
}

const KEPT_DAYS = 35;
const ROWS_A_STATEMENT = 500;

/** The `onceKey` of a job that a business orders under this key. */
export function onceKeyOf({ name }: { name: string }, businessId: string | null, key: string): string {
  return JSON.stringify([name, businessId, key]);
}

/** Stores jobs in the writer's transaction, so that they exist exactly if it commits. */
export async function enqueue<Payload>(
  { services, db, afterCommit }: JobWriter,
  { name }: QueuedJob<Payload>,
  orders: JobOrder<NoInfer<Payload>> | JobOrder<NoInfer<Payload>>[],
): Promise<void> {
  if (!services.queue.jobs.some((job) => job.name === name))
    throw new Error(`No module lists the job "${name}" in its queuedJobs.`);
  const createdAt = services.now();
  const rows = [orders].flat().map(({ businessId, owner, payload, runAt = createdAt, once }) => ({
    id: newId(),
    name,
    businessId,
    owner: owner ?? businessId ?? '',
    onceKey: once === undefined ? null : onceKeyOf({ name }, businessId, once),
    payload: JSON.stringify(payload ?? null),
    attempts: 0,
    runAt,
    createdAt,
  }));
  for (const chunk of chunksOf(rows, ROWS_A_STATEMENT)) {
    const insert = db.insertInto('queuedJobs').values(chunk);
    await insert.onConflict((conflict) => conflict.column('onceKey').doNothing()).execute();
  }
  afterCommit(() => services.queue.noteStored(name));
}

export interface TakenJob<Payload> {
  id: string;
  payload: Payload;
}

/**
 * Takes an owner's oldest due jobs of one kind, which nobody has begun, for a job that can do several as cheaply as one.
 * It must do them in this same transaction: if that fails, they are waiting again.
 */
export async function takeWaiting<Payload>(
  { services, db }: JobWriter,
  { name }: QueuedJob<Payload>,
  owner: string,
  most: number,
): Promise<TakenJob<Payload>[]> {
  const waiting = db
    .selectFrom('queuedJobs')
    .select('id')
    .where((where) => where.and({ name, owner, attempts: 0 }))
    .where('onceKey', 'is', null)
    .where('runAt', '<=', services.now())
    .orderBy('runAt')
    .limit(most);
  const taken = await db
    .deleteFrom('queuedJobs')
    .where('id', 'in', waiting)
    // Another process may have claimed one since it was selected.
    .where('attempts', '=', 0)
    .returning(['id', 'payload'])
    .execute();
  return taken
    .map(({ id, payload }) => ({ id, payload: JSON.parse(payload ?? 'null') as Payload }))
    .sort((one, other) => (one.id < other.id ? -1 : 1));
}

export const pruneQueuedJobs: Job = {
  name: 'prune-queued-jobs',
  every: HOUR,
  async run({ database: { write }, now }, signal) {
    await pruneRows(write, 'queuedJobs', ['id'], sql`"finishedAt" < ${now() - KEPT_DAYS * DAY}`, signal);
  },
};
