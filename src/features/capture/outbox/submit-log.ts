import type { Problem } from '@/domain/problem';
import { serverNow } from '@/client/server-clock';
import { deliver } from './deliver';
import { arrivalOf, askToPersist, type LocalLog } from './device-database';
import { amendLog, keepLog, readLogs } from './local-logs';
import { whenFree } from './locks';
import { sendNow } from './sender';

interface Submission {
  /** In the state that the form found it in, with the values to send. */
  log: LocalLog;
  /** What the form holds, which is what a refusal leaves of a draft. */
  entered: LocalLog['values'];
  /** Stops the upload. The log then waits in the outbox. */
  signal: AbortSignal;
  /** Whether its author is still there to hear of a refusal. */
  isAttended: () => boolean;
}

async function hasEarlierLogs({ id, userId, vehicleId, savedAt }: LocalLog): Promise<boolean> {
  const logs = await readLogs(userId).catch(() => []);
  return logs.some(
    (log) =>
      log.state === 'waiting' && log.vehicleId === vehicleId && log.id !== id && log.savedAt <= savedAt,
  );
}

async function storeAndSend({ log, entered, signal, isAttended }: Submission): Promise<Problem | undefined> {
  const isNew = log.state === 'draft';
  // A corrected log keeps its place in the outbox.
  const savedAt = isNew ? serverNow() : log.savedAt;
  const waiting: LocalLog = {
    ...log,
    state: 'waiting',
    arrival: arrivalOf(log),
    problem: undefined,
    savedAt,
    values: { ...log.values, occurredAt: log.values.occurredAt ?? new Date(savedAt).toISOString() },
  };
  const isKept = await keepLog(waiting).then(
    () => true,
    () => false,
  );
  // A browser that refused persistent storage at login may grant it once the app is installed, or in daily use.
  if (isKept && !navigator.onLine) askToPersist();
  // It waits behind the earlier logs in the outbox, or its economy would be worked out without those fills.
  if (isKept && (await hasEarlierLogs(waiting))) return undefined;

  // A new log that goes at once is dated by the server. The device's stamp is for when it has to wait.
  const delivery = await deliver(isNew ? { ...waiting, values: log.values } : waiting, {
    queued: !isNew,
    signal,
  });
  if (delivery.outcome === 'sent') return undefined;
  if (delivery.outcome !== 'refused') return isKept ? undefined : { code: 'noResponse' };
  const { problem, arrival } = delivery;
  if (!isKept) return problem;
  if (!isAttended()) return undefined;
  await (isNew
    ? keepLog({ ...log, values: entered })
    : amendLog(log.id, { state: 'refused', problem, arrival }));
  return problem;
}

/**
 * Stores a log on the device first, and then tries the server. Without a problem, the log is safe: on the
 * server, or in the outbox.
 */
export async function submitLog(submission: Submission): Promise<Problem | undefined> {
  try {
    return await whenFree(`send-${submission.log.id}`, () => storeAndSend(submission));
  } finally {
    sendNow();
  }
}
