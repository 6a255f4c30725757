import type { Problem } from '@/domain/problem';
import { serverNow } from '@/providers/server-clock';
import { withClaim } from './claim';
import { deliver } from './deliver';
import type { LocalLog } from './device-database';
import { keepLog, readLogs } from './local-logs';
import { sendNow } from './sender';

interface Submission {
  /** The log as the form holds it, which is what a refusal leaves on the device. */
  draft: LocalLog;
  values: LocalLog['values'];
  /** Stops the upload. The log then waits in the outbox. */
  signal: AbortSignal;
  /** Whether its author is still there to hear of a refusal. */
  isAttended: () => boolean;
}

async function hasEarlierLogs({ id, userId, vehicleId }: LocalLog): Promise<boolean> {
  const logs = await readLogs(userId);
  return logs.some((log) => log.state === 'waiting' && log.vehicleId === vehicleId && log.id !== id);
}

async function storeAndSend({ draft, values, signal, isAttended }: Submission): Promise<Problem | undefined> {
  const savedAt = serverNow();
  const occurredAt = values.occurredAt ?? new Date(savedAt).toISOString();
  const log: LocalLog = {
    ...draft,
    state: 'waiting',
    problem: undefined,
    savedAt,
    values: { ...values, occurredAt },
  };
  const isKept = await keepLog(log).then(
    () => true,
    () => false,
  );
  // Asks the browser not to clear the outbox when it runs short of space.
  if (isKept && !navigator.onLine && 'storage' in navigator) void navigator.storage.persist();
  // It takes its turn, or its economy would be worked out without the fills before it.
  if (isKept && (await hasEarlierLogs(log))) return undefined;

  const delivery = await deliver(log, draft.state === 'refused', signal);
  if (delivery.outcome === 'sent') return undefined;
  if (delivery.outcome !== 'refused') return isKept ? undefined : { code: 'noResponse' };
  if (!isKept) return delivery.problem;

  // From the outbox, a time stamped by a fast clock becomes the time of arrival.
  const isClockAtFault = delivery.problem.code === 'timeAhead' && !values.occurredAt;
  if (isClockAtFault || !isAttended()) return undefined;
  await keepLog({ ...draft, problem: draft.state === 'refused' ? delivery.problem : undefined });
  return delivery.problem;
}

/**
 * Stores a log on the device first, and then tries the server. Without a problem, the log is safe: on the
 * server, or in the outbox.
 */
export async function submitLog(submission: Submission): Promise<Problem | undefined> {
  try {
    return await withClaim(submission.draft.id, () => storeAndSend(submission));
  } finally {
    sendNow();
  }
}
