import { findActor, findOwnerActor, type Actor } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import { pacer } from '@server/platform/http/give-way';
import { newId } from '@server/platform/ids';
import { onceKeyOf, type QueuedJob } from '@server/platform/queue/queued-jobs';
import type { Services } from '@server/platform/services';
import { FairShare } from '@server/platform/workers/fair-share';
import { readerFor, type Reader } from './reader';
import { inTransaction, type Transaction, type Work, type WorkOptions } from './work';

/*
 * A write that is too long for one transaction. The transaction that causes it stores it as a queued job, and the
 * request then runs it, in short transactions, before it answers. If the server is killed, the queue runs it again.
 */

/** About as many rows as one transaction can write while a save that waits for it still feels quick. */
export const ROWS_IN_A_STEP = 500;

/** The queue takes over a job that has made no step for this long. */
export const STEP_LEASE = 20_000;

/** What a long write works with. */
export interface Steps {
  services: Services;
  businessId: string;
  /** For planning, which holds no lock. */
  reader(): Promise<Reader>;
  /** Call it often while planning. */
  giveWay(): Promise<void>;
  /** One transaction. If the job has been ordered anew meanwhile, it does not run, and the job starts over. */
  step<Result>(run: (work: Work) => Promise<Result>, options?: WorkOptions): Promise<Result>;
  /** The same without an actor or a lock, for a business that has no members left. */
  bareStep<Result>(run: (transaction: Transaction) => Promise<Result>): Promise<Result>;
}

interface Order<Payload> {
  key: string;
  businessId: string;
  userId: string;
  payload: Payload;
}

/** A module lists it in `queuedJobs`. */
export interface SteppedJob<Payload> extends QueuedJob<Order<Payload>> {
  /** It may be started over at any point, so it finds out for itself what is left to do. */
  write(payload: Payload, steps: Steps): Promise<void>;
}

class StartOver extends Error {}

/** A process runs each job once, however many requests wait for it. */
const running = new FairShare(Infinity, 1);

/** Each order of a job gives its row a new id, so the row is gone for a run that planned for an earlier one. */
function stepsOf(services: Services, id: string, order: Order<unknown>, signal?: AbortSignal): Steps {
  const { businessId, userId } = order;
  const giveWay = pacer();
  const actorIn = async (db: Db): Promise<Actor> => {
    const actor = (await findActor(db, userId, businessId)) ?? (await findOwnerActor(db, businessId));
    // The business is being deleted, which takes its jobs too.
    if (!actor) throw new Error('The business has no members.');
    return actor;
  };
  const renew = async (db: Db): Promise<void> => {
    const renewal = db.updateTable('queuedJobs').set({ runAt: services.now() + STEP_LEASE });
    if (!(await renewal.where('id', '=', id).returning('id').executeTakeFirst())) throw new StartOver();
  };
  const commit = async <Result>(run: (transaction: Transaction) => Promise<Result>): Promise<Result> => {
    await giveWay();
    signal?.throwIfAborted();
    return inTransaction(services, run, { owner: businessId });
  };
  return {
    services,
    businessId,
    giveWay,
    reader: async () => readerFor({ services, actor: await actorIn(services.database.read) }),
    step: (run, options) =>
      commit(({ db, workIn }) => workIn(businessId, () => renew(db).then(() => actorIn(db)), run, options)),
    bareStep: (run) => commit((transaction) => renew(transaction.db).then(() => run(transaction))),
  };
}

/** Resolves when the job with this key is done, by this process or by another. */
export function runSteps<Payload>(
  services: Services,
  job: SteppedJob<Payload>,
  { businessId, key }: Pick<Order<Payload>, 'businessId' | 'key'>,
  signal?: AbortSignal,
): Promise<void> {
  const { read, write } = services.database;
  const onceKey = onceKeyOf(job, businessId, key);
  const stored = read.selectFrom('queuedJobs').select(['id', 'payload']).where('onceKey', '=', onceKey);
  return running.run(onceKey, async () => {
    for (let row; (row = await stored.executeTakeFirst())?.payload;) {
      const order = JSON.parse(row.payload) as Order<Payload>;
      try {
        await job.write(order.payload, stepsOf(services, row.id, order, signal));
        await write.deleteFrom('queuedJobs').where('id', '=', row.id).execute();
      } catch (error) {
        if (!(error instanceof StartOver)) throw error;
      }
    }
  });
}

export function defineSteps<Payload>(name: string, write: SteppedJob<Payload>['write']): SteppedJob<Payload> {
  const job: SteppedJob<Payload> = {
    name,
    write,
    run: (order, { services, signal }) => runSteps(services, job, order, signal),
  };
  return job;
}

/** Stores the job, in place of any with the same key. The queue runs it if nobody else does within the lease. */
export async function storeSteps<Payload>(
  { db, actor, now }: Work,
  job: SteppedJob<Payload>,
  key: string,
  payload: Payload,
  { outlivesBusiness = false } = {},
): Promise<void> {
  const businessId = actor.business.id;
  const order: Order<Payload> = { key, businessId, userId: actor.userId, payload };
  const fresh = {
    id: newId(),
    payload: JSON.stringify(order),
    attempts: 0,
    runAt: now + STEP_LEASE,
    finishedAt: null,
  };
  await db
    .insertInto('queuedJobs')
    .values({
      ...fresh,
      name: job.name,
      businessId: outlivesBusiness ? null : businessId,
      owner: businessId,
      onceKey: onceKeyOf(job, businessId, key),
      createdAt: now,
    })
    .onConflict((conflict) => conflict.column('onceKey').doUpdateSet(fresh))
    .execute();
}

/** Stores the job, and runs it once the work has committed. The work's caller waits for it. */
export async function continueInSteps<Payload>(
  ...[work, job, key, ...rest]: Parameters<typeof storeSteps<Payload>>
): Promise<void> {
  await storeSteps(work, job, key, ...rest);
  work.beforeAnswer(() => runSteps(work.services, job, { businessId: work.actor.business.id, key }));
}

/** When the queue may take over the job with this key, if there is one that is not done. */
export async function findLease(
  { db, actor }: Reader,
  job: { name: string },
  key: string,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('queuedJobs')
    .select('runAt')
    .where('onceKey', '=', onceKeyOf(job, actor.business.id, key))
    .executeTakeFirst();
  return row && (row.runAt ?? 0);
}

/** Keeps the queue from a stored job for as long as this process lives and `run` goes on. */
export async function withLease<Result>(
  { services, actor }: Pick<Reader, 'services' | 'actor'>,
  job: { name: string },
  key: string,
  run: () => Promise<Result>,
): Promise<Result> {
  const row = services.database.write
    .updateTable('queuedJobs')
    .where('onceKey', '=', onceKeyOf(job, actor.business.id, key));
  const heartbeat = setInterval(() => {
    row
      .set({ runAt: services.now() + STEP_LEASE })
      .execute()
      .catch((error: unknown) => services.log.warn({ err: error }, 'A lease could not be renewed'));
  }, STEP_LEASE / 4);
  return run().finally(() => clearInterval(heartbeat));
}
