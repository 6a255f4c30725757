import type { Problem } from '@/domain/problem';
import { ApiError } from '@/client/api-error';

import { i18n } from '@/client/i18n';
import { sessionStore } from '@/client/session';
import { createStore } from '@/client/store';
import { forgetQuestion } from '@/features/capture/questions/kept-questions';
import { loadDataProvider } from '@/providers/lazy-data-provider';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { customKeyOf, valueAt } from '@/schema/custom-fields';
import type { Values } from '@/schema/row';
import { arrivalOf, type Arrival, type LocalLog } from './device-database';
import { amendLog, removeLog } from './local-logs';

/** An upload takes as long as it needs, but one that stands still for this long is begun again. */
export const STALL = 30_000;
/** Statuses that say nothing against the log itself, so it is sent again later. */
const PASSING_STATUSES = [401, 408, 429];

export type Delivery =
  | { outcome: 'sent' }
  /** Without a problem, the server has the log on another vehicle or as another kind, which the outbox cannot change. */
  | { outcome: 'refused'; problem?: Problem; arrival: Arrival }
  /** `failed`: the server answered, so the next log may fare better. */
  | { outcome: 'unanswered' | 'failed' };

/** What the server made of the logs that this tab sent, by id. */
export const sentLogs = createStore<Record<string, FuelLog>>({});
/** How much of each upload under way is done, from 0 to 1, by log id. */
export const uploads = createStore<Record<string, number | undefined>>({});

const underWay = new Map<string, AbortController>();

/** Stops this tab's upload of a log, which may have arrived all the same. */
export function stopUpload(id: string): void {
  underWay.get(id)?.abort();
}

/** The server's copy of a log, if it has one. Without an answer, it throws. */
export async function findOnServer(
  { id, businessId }: LocalLog,
  signal?: AbortSignal,
): Promise<FuelLog | undefined> {
  const api = await loadDataProvider(businessId);
  try {
    const request = { resource: fuelLogs.name, id, meta: { signal } };
    const { data } = await api.getOne<FuelLog>(request);
    if (data?.id !== id) throw new ApiError(0, { code: 'noResponse' });
    return data;
  } catch (error) {
    if (error instanceof ApiError && error.problem.code === 'notFound') return undefined;
    throw error;
  }
}

/** The corrections made on the device that the server's copy lacks. Photos cannot be compared, so the caller says. */
function missingCorrections(log: LocalLog, copy: Values, lacksPhotos: boolean): Values {
  const values: Values = { ...log.values, vehicleId: log.vehicleId };
  const missing = (log.correctedFields ?? []).filter((name) =>
    values[name] instanceof Blob
      ? lacksPhotos
      : (name in copy || customKeyOf(name)) && name in values && values[name] !== valueAt(copy, name),
  );
  return Object.fromEntries(missing.map((name) => [name, values[name]]));
}

export function judge(error: unknown, arrival: Arrival): Delivery {
  if (!(error instanceof ApiError) || error.problem.code === 'noResponse') return { outcome: 'unanswered' };
  // An answer without a code of ours comes from something on the way, such as a hotspot's login page.
  const isOurs = error.problem.code !== 'unknownApiError';
  return error.refused && isOurs && !PASSING_STATUSES.includes(error.statusCode)
    ? { outcome: 'refused', problem: error.problem, arrival }
    : { outcome: 'failed' };
}

interface Attempt {
  /** It has waited in the outbox, so the server flags a mileage that it would refuse at the pump. */
  queued: boolean;
  signal: AbortSignal;
}

/**
 * Sends a log once. It leaves the device only when the server has answered with that very log. If an earlier send
 * had arrived, what has been corrected since goes as a correction of the server's copy.
 */
export async function deliver(log: LocalLog, { queued, signal }: Attempt): Promise<Delivery> {
  const { id, vehicleId, qrToken } = log;
  let copy: FuelLog | undefined;
  const upload = new AbortController();
  const abort = (): void => upload.abort();
  let watchdog: number | undefined;

  function onProgress(fraction = 0): void {
    window.clearTimeout(watchdog);
    watchdog = window.setTimeout(abort, STALL);
    uploads.set({ ...uploads.get(), [id]: fraction });
  }

  signal.addEventListener('abort', abort);
  underWay.set(id, upload);
  onProgress();
  try {
    const api = await loadDataProvider(log.businessId);
    const call = { resource: fuelLogs.name, meta: { signal: upload.signal, onProgress } };
    if (signal.aborted || sessionStore.get()?.user.id !== log.userId) return { outcome: 'unanswered' };
    if (arrivalOf(log) === 'none') {
      // The attempt is recorded before sending, since the page may close before the answer. A full or broken store must
      // not stop the send.
      if (navigator.onLine) await amendLog(id, { arrival: 'possible' }).catch(() => undefined);
    } else if (log.correctedFields?.length) copy = await findOnServer(log, upload.signal);

    const hadArrived = copy !== undefined;
    const savedAt = queued ? new Date(log.savedAt).toISOString() : undefined;
    copy ??= (
      await api.create<FuelLog>({
        ...call,
        variables: { ...log.values, id, vehicleId, qrToken, queued, savedAt },
      })
    ).data;
    if (copy?.id !== id) return { outcome: 'unanswered' };
    const changes = missingCorrections(log, { ...copy }, hadArrived);
    if ('vehicleId' in changes || 'kind' in changes) return { outcome: 'refused', arrival: 'certain' };
    if (Object.keys(changes).length > 0) {
      const variables = { ...changes, reason: i18n.t('capture.outbox.correctionReason') };
      copy = (await api.update<FuelLog>({ ...call, id, variables })).data;
      if (copy?.id !== id) return { outcome: 'unanswered' };
    }
    if (log.chargeId) forgetQuestion(log, log.chargeId);
    sentLogs.set({ ...sentLogs.get(), [id]: copy });
    // If it cannot be removed it is sent again, to no effect.
    await removeLog(id).catch(() => undefined);
    return { outcome: 'sent' };
  } catch (error) {
    // An earlier send arrived, but its author may not read it any more, and so cannot correct it either.
    if (
      error instanceof ApiError &&
      error.problem.code === 'alreadySaved' &&
      error.problem.params?.id === id
    ) {
      if (log.correctedFields?.length) return judge(error, 'certain');
      await removeLog(id).catch(() => undefined);
      return { outcome: 'sent' };
    }
    return judge(error, copy ? 'certain' : 'none');
  } finally {
    window.clearTimeout(watchdog);
    underWay.delete(id);
    signal.removeEventListener('abort', abort);
    uploads.set({ ...uploads.get(), [id]: undefined });
  }
}
