import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportOptions, ImportProgress } from '@/domain/import/contract';
import type { Caller } from '@server/crud/reader';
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

const MILLISECONDS = { betweenTurns: 15, betweenNotices: 200 };

export function startRun(
  { services, actor }: Caller,
  file: File,
  options: ImportOptions,
  isAbandoned: () => boolean,
): ImportRun {
  const businessId = actor.business.id;
  const progressId = options.progressId ?? null;
  const last = { turn: performance.now(), notice: 0, stage: '' };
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
      if (now - last.turn < MILLISECONDS.betweenTurns) return;
      await nextTurn();
      last.turn = performance.now();
      if (isAbandoned()) throw new Refusal('importCancelled');
    },
  };
}
