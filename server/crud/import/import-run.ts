import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { ImportOptions, ImportProgress } from '@/domain/import/contract';
import type { Caller } from '@server/crud/reader';
import { transact, type Work } from '@server/crud/work';
import { pacer } from '@server/platform/http/give-way';
import { newId } from '@server/platform/ids';
import { rooms } from '@server/platform/live/rooms';
import { Refusal } from '@server/platform/refusal';

/** One request's import. */
export interface ImportRun extends Caller {
  id: string;
  file: File;
  options: ImportOptions;
  /** Call it often: it lets other requests in, tells of progress, and ends an import whose client has left. */
  advance(stage: ImportProgress['stage'], done: number, total: number): Promise<void>;
}

const MILLISECONDS = { betweenPauses: 15, betweenNotices: 200 };

/** Gives back what a large import has left in the heap, which V8 would keep while the next large task needs it. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

let running = 0;

/**
 * With memory to spare, V8 lets its heap grow to four times the live data before it collects, which takes a large
 * import past 500 MB: see docs/benchmarks.md. While any runs, the heap may grow by 30%. 0 is V8's own choice.
 */
export async function withTightHeap<Result>(run: () => Promise<Result>): Promise<Result> {
  if (running++ === 0) setFlagsFromString('--heap-growing-percent=30');
  try {
    return await run();
  } finally {
    if (--running === 0) setFlagsFromString('--heap-growing-percent=0');
  }
}

/** Thrown inside an import's transaction to take back all that the import wrote. */
export class RolledBack extends Error {}

/** Runs the import's transaction. One that is rolled back has no result. */
export async function transactImport<Result>(
  run: ImportRun,
  store: (work: Work) => Promise<Result>,
): Promise<Result | undefined> {
  return transact(run, store, { importId: run.id }).catch((error: unknown) => {
    if (error instanceof RolledBack) return undefined;
    throw error;
  });
}

export function startRun(
  { services, actor }: Caller,
  file: File,
  options: ImportOptions,
  isAbandoned: () => boolean,
): ImportRun {
  const businessId = actor.business.id;
  const progressId = options.progressId ?? null;
  const last = { pause: performance.now(), notice: 0, stage: '' };
  const giveWay = pacer();
  return {
    services,
    actor,
    id: newId(),
    file,
    options,
    async advance(stage, done, total) {
      const now = performance.now();
      if (stage !== last.stage || now - last.notice >= MILLISECONDS.betweenNotices) {
        const progress: ImportProgress = {
          code: 'importProgress',
          businessId,
          progressId,
          stage,
          done,
          total,
        };
        services.live.notify([rooms.member(businessId, actor.userId)], { ...progress });
        Object.assign(last, { notice: now, stage });
      }
      if (now - last.pause < MILLISECONDS.betweenPauses) return;
      // Saving may hold a lock, and resting would keep others waiting for it.
      await (stage === 'saving' ? setImmediate() : giveWay());
      last.pause = performance.now();
      if (isAbandoned()) throw new Refusal('importCancelled');
    },
  };
}
