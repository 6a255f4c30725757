import { findActor, type Actor } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { Announcements } from './announcements';
import type { Caller, Reader } from './reader';

type Task = () => Promise<void> | void;

export interface WorkOptions {
  /** Waits only for writes with the same key, and for those with none. */
  turn?: string;
  /** The rows come from this import, so they may lack what is `importOptional`. */
  importId?: string;
}

/** One member's transaction in one business. */
export interface Work extends Reader {
  now: number;
  importId: string | undefined;
  announcements: Announcements;
  /** Runs a task before the commit, once however often its key is given, in the order in which each was last. */
  defer(key: string, task: Task): void;
  /** Runs the deferred tasks now, for a step that needs their results. */
  settle(): Promise<void>;
  afterCommit(task: Task): void;
}

/** A transaction that can do work in several businesses, or in none. */
export interface Transaction {
  db: Db;
  afterCommit(task: Task): void;
  /** Takes the business's turn, and then asks for the actor, whose rights may have changed during the wait. */
  workIn<Result>(
    businessId: string,
    actor: () => Promise<Actor | undefined>,
    run: (work: Work) => Promise<Result>,
    options?: WorkOptions,
  ): Promise<Result>;
}

function startWork(reader: Reader, afterCommit: Work['afterCommit'], importId?: string): Work {
  const deferred = new Map<string, Task>();
  return {
    ...reader,
    now: reader.services.now(),
    importId,
    afterCommit,
    announcements: new Announcements(reader),
    defer(key, task) {
      deferred.delete(key);
      deferred.set(key, task);
    },
    async settle() {
      for (const [key, task] of deferred) {
        deferred.delete(key);
        await task();
      }
    },
  };
}

export async function inTransaction<Result>(
  services: Services,
  run: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const { database } = services;
  const followUps: Task[] = [];
  const afterCommit = (task: Task): void => void followUps.push(task);

  const result = await database.write.transaction().execute((db) =>
    run({
      db,
      afterCommit,
      async workIn(businessId, findCurrentActor, runWork, { turn, importId } = {}) {
        await database.lock(db, businessId, turn === undefined ? undefined : 'shared');
        if (turn !== undefined) await database.lock(db, `${businessId}:${turn}`);
        const actor = await findCurrentActor();
        if (!actor) throw new Refusal('notFound');
        const work = startWork({ services, actor, db }, afterCommit, importId);
        const workResult = await runWork(work);
        await work.settle();
        await work.announcements.address();
        afterCommit(() => work.announcements.publish());
        return workResult;
      },
    }),
  );

  // The write has succeeded, whatever becomes of these.
  for (const task of followUps) {
    try {
      await task();
    } catch (error) {
      services.log.error({ err: error }, 'A task after a commit failed');
    }
  }
  return result;
}

/** Runs a member's writes in one transaction: all are stored and announced, or none. */
export function transact<Result>(
  { services, actor }: Caller,
  run: (work: Work) => Promise<Result>,
  options?: WorkOptions,
): Promise<Result> {
  const businessId = actor.business.id;
  return inTransaction(services, ({ db, workIn }) =>
    workIn(businessId, () => findActor(db, actor.userId, businessId), run, options),
  );
}
