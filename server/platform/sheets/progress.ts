import * as z from 'zod';
import type { DownloadProgress } from '@/domain/downloads';
import type { Session } from '@server/platform/accounts/sessions';
import { rooms } from '@server/platform/live/rooms';
import type { Services } from '@server/platform/services';

export const progressParameter = {
  progressId: z
    .string()
    .regex(/^[\w-]{1,64}$/)
    .optional()
    .describe("Any word. The caller's sockets then get `downloadProgress` notifications that carry it."),
};

/** Counts some more of a download's work as done. */
export type Advance = (amount: number) => void;

interface Downloader {
  services: Services;
  session: Session;
  query: { progressId?: string };
}

/** Tells the caller's sockets of each further hundredth of the work. It is measured only if they asked. */
export async function trackProgress(
  { services, session, query: { progressId } }: Downloader,
  measure: () => Promise<number>,
): Promise<Advance> {
  if (progressId === undefined) return () => {};
  const total = await measure();
  let done = 0;
  let told = 0;
  return (amount) => {
    done += amount;
    const percent = Math.min(100, Math.floor((100 * done) / Math.max(total, 1)));
    if (percent === told) return;
    told = percent;
    const progress: DownloadProgress = { code: 'downloadProgress', progressId, fraction: percent / 100 };
    services.live.notify([rooms.general(session.account.id)], progress);
  };
}

/** Passes batches on, and counts each one's items as done once it has been used. */
export async function* counted<Item>(
  batches: AsyncIterable<Item[]>,
  advance: Advance,
): AsyncGenerator<Item[]> {
  for await (const batch of batches) {
    yield batch;
    advance(batch.length);
  }
}
