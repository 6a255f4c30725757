import type { Problem } from '@/domain/problem';
import { ApiError } from '@/providers/api-error';
import { loadClient } from '@/providers/call-api';
import { sessionStore } from '@/providers/session';
import { createStore } from '@/providers/store';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { LocalLog } from './device-database';
import { removeLog } from './local-logs';

/** An upload takes as long as it needs, but one that stands still for this long is begun again. */
const STALL = 30_000;
/** Refusals of the moment, not of the log. */
const PASSING_STATUSES = [401, 408, 429];

export type Delivery =
  | { outcome: 'sent' }
  | { outcome: 'refused'; problem: Problem }
  /** `failed`: the server answered, so the next log may fare better. */
  | { outcome: 'unanswered' | 'failed' };

/** What the server made of the logs that this tab sent, by id. */
export const sentLogs = createStore<Record<string, FuelLog>>({});
/** How much of each upload under way is done, from 0 to 1, by log id. */
export const uploads = createStore<Record<string, number | undefined>>({});

function judge(error: unknown): Delivery {
  if (!(error instanceof ApiError) || error.problem.code === 'noResponse') return { outcome: 'unanswered' };
  // An answer without a code of ours comes from something on the way, such as a hotspot's login page.
  const isOurs = error.problem.code !== 'unknownApiError';
  return error.refused && isOurs && !PASSING_STATUSES.includes(error.statusCode)
    ? { outcome: 'refused', problem: error.problem }
    : { outcome: 'failed' };
}

/** Sends a log once. It leaves the device only when the server has answered with that very log. */
export async function deliver(log: LocalLog, queued: boolean, signal: AbortSignal): Promise<Delivery> {
  const { id, vehicleId, qrToken } = log;
  const upload = new AbortController();
  const abort = (): void => upload.abort();
  let watchdog: number | undefined;

  function onProgress(fraction = 0): void {
    window.clearTimeout(watchdog);
    watchdog = window.setTimeout(abort, STALL);
    uploads.set({ ...uploads.get(), [id]: fraction });
  }

  signal.addEventListener('abort', abort);
  onProgress();
  try {
    const { createDataProvider } = await loadClient();
    if (signal.aborted || sessionStore.get()?.user.id !== log.userId) return { outcome: 'unanswered' };
    const { data } = await createDataProvider(log.businessId).create<FuelLog>({
      resource: fuelLogs.name,
      variables: { ...log.values, id, vehicleId, qrToken, queued },
      meta: { signal: upload.signal, onProgress },
    });
    if (data?.id !== id) return { outcome: 'unanswered' };
    sentLogs.set({ ...sentLogs.get(), [id]: data });
    // If it cannot be removed it is sent again, to no effect.
    await removeLog(id).catch(() => undefined);
    return { outcome: 'sent' };
  } catch (error) {
    return judge(error);
  } finally {
    window.clearTimeout(watchdog);
    signal.removeEventListener('abort', abort);
    uploads.set({ ...uploads.get(), [id]: undefined });
  }
}
