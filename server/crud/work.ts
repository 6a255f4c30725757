import { setImmediate, setTimeout } from 'node:timers/promises';
import { findActor, type Actor } from '@server/platform/actor';
import { chunksOf } from '@server/platform/database/chunks';
import type { Db } from '@server/platform/database/database';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { FairShare } from '@server/platform/workers/fair-share';
import { Announcements } from './announcements';
import type { Caller, Reader } from './reader';

type Task = () => Promise<void> | void;

const ROWS_IN_A_BATCH = 500;
const MILLISECONDS_BETWEEN_PAUSES = 15;

/**
 * A transaction that waits for its business's lock holds one of PostgreSQL's ten connections. So a business has only
 * a few under way, and the rest wait here, without one.
 */
const connections = new FairShare(Infinity, 4);

export interface WorkOptions {
  /** Locks only this key, and not the whole business. It still waits for writes that lock the business. */
  lock?: string;
  /** The rows come from this import, so they may lack what is `importOptional`. */
  importId?: string;
  /** A job does it, with the actor's rights. So the actor has not seen what comes of it, and is told like anyone else. */
  unattended?: boolean;
}

/** One member's transaction in one business. */
export interface Work extends Reader {
  now: number;
  importId: string | undefined;
  unattended: boolean;
  announcements: Announcements;
  /** Runs a task before the commit. Giving the same key again replaces the task, and moves it to the end. */
  defer(key: string, task: Task): void;
  /** Runs the deferred tasks now, for a step that needs their results. */
  settle(): Promise<void>;
  /** Runs a task after all else, so that a lock which it takes is held only until the commit. `settle` leaves it waiting. */
  doLast(task: Task): void;
  /** Called between batches and deferred tasks. In a long write, it lets the process answer other requests. */
  pause(): Promise<void>;
  afterCommit(task: Task): void;
  /** Long work, which follows the commit and its announcements. The transaction's caller waits for it, until `answerBy`. */
  beforeAnswer(task: Task): void;
  /** Whether it has any such work, after which what it has read may be out of date. */
  goesOn(): boolean;
}

/** A transaction that can do work in several businesses, or in none. */
export interface Transaction {
  services: Services;
  db: Db;
  afterCommit(task: Task): void;
  /** Takes the lock, and then asks for the actor, whose rights may have changed during the wait. */
  workIn<Result>(
    businessId: string,
    actor: () => Promise<Actor | undefined>,
    run: (work: Work) => Promise<Result>,
    options?: WorkOptions,
  ): Promise<Result>;
}

type Sequel = Pick<Work, 'doLast' | 'afterCommit' | 'beforeAnswer' | 'goesOn'>;

function startWork(reader: Reader, sequel: Sequel, { importId, unattended = false }: WorkOptions): Work {
  const deferred = new Map<string, Task>();
  let pausedAt = performance.now();
  const pause = async (): Promise<void> => {
    if (performance.now() - pausedAt < MILLISECONDS_BETWEEN_PAUSES) return;
    await setImmediate();
    pausedAt = performance.now();
  };
  return {
    ...reader,
    now: reader.services.now(),
    importId,
    unattended,
    ...sequel,
    pause,
    announcements: new Announcements(reader),
    defer(key, task) {
      deferred.delete(key);
      deferred.set(key, task);
    },
    async settle() {
      for (const [key, task] of deferred) {
        deferred.delete(key);
        await task();
        await pause();
      }
    },
  };
}

/** Takes any number of rows through a step of a write, a few hundred at a time. */
export async function inBatches<Item>(
  work: Work,
  items: readonly Item[],
  run: (batch: Item[]) => Promise<void>,
  size = ROWS_IN_A_BATCH,
): Promise<void> {
  for (const [index, batch] of chunksOf(items, size).entries()) {
    if (index > 0) await work.pause();
    await run(batch);
  }
}

/** The write is committed, so a failure in one of these must not fail the request. */
async function runAfterCommit({ log }: Services, tasks: Task[]): Promise<void> {
  for (const task of tasks) {
    try {
      await task();
    } catch (error) {
      log.error({ err: error }, 'A task after a commit failed');
    }
  }
}

interface TransactionOptions extends Pick<Caller, 'answerBy'> {
  /** The business that it writes to, where that is known beforehand. */
  owner?: string;
}

export async function inTransaction<Result>(
  services: Services,
  run: (transaction: Transaction) => Promise<Result>,
  { owner, answerBy }: TransactionOptions = {},
): Promise<Result> {
  const { database } = services;
  const followUps: Task[] = [];
  const afterCommit = (task: Task): void => void followUps.push(task);
  const longTasks: Task[] = [];
  const sequel: Omit<Sequel, 'doLast'> = {
    afterCommit,
    beforeAnswer: (task) => void longTasks.push(task),
    goesOn: () => longTasks.length > 0,
  };

  const execute = (): Promise<Result> =>
    database.write.transaction().execute((db) =>
      run({
        services,
        db,
        afterCommit,
        async workIn(businessId, findCurrentActor, runWork, { lock, ...options } = {}) {
          await database.lock(db, businessId, lock === undefined ? undefined : 'shared');
          if (lock !== undefined) await database.lock(db, `${businessId}:${lock}`);
          const actor = await findCurrentActor();
          if (!actor) throw new Refusal('notFound');
          const lastTasks: Task[] = [];
          const doLast = (task: Task): void => void lastTasks.push(task);
          const work = startWork({ services, actor, db }, { ...sequel, doLast }, options);
          const workResult = await runWork(work);
          await work.settle();
          await work.announcements.address();
          for (const task of lastTasks) await task();
          afterCommit(() => work.announcements.publish());
          return workResult;
        },
      }),
    );
  const result = await (owner === undefined ? execute() : connections.run(owner, execute));

  await runAfterCommit(services, followUps);
  if (longTasks.length === 0) return result;
  const waits = [runAfterCommit(services, longTasks)];
  if (answerBy !== undefined) waits.push(setTimeout(answerBy - performance.now(), undefined, { ref: false }));
  await Promise.race(waits);
  return result;
}

/** Runs a member's writes in one transaction: all are stored and announced, or none. */
export function transact<Result>(
  { services, actor, answerBy }: Caller,
  run: (work: Work) => Promise<Result>,
  options?: WorkOptions,
): Promise<Result> {
  const businessId = actor.business.id;
  return inTransaction(
    services,
    ({ db, workIn }) => workIn(businessId, () => findActor(db, actor.userId, businessId), run, options),
    { owner: businessId, answerBy },
  );
}
