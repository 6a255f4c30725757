import { MINUTE } from '@/domain/calendar';
import { i18n } from '@/client/i18n';
import { connectionLost } from '@/client/live-events';
import { notify } from '@/client/toasts';
import { serverNow } from '@/client/server-clock';
import { refreshAccount } from '@/client/session-sync';
import { readAnswers } from '@/features/capture/questions/local-answers';
import { deliver, findOnServer, type Delivery } from './deliver';
import { arrivalOf, type LocalLog } from './device-database';
import { amendLog, openLog, readLogs, removeLog } from './local-logs';
import { ifFree } from './locks';

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 30_000;
/** How long the server may still be storing an upload that the phone has given up on. */
const LATE_ARRIVAL = MINUTE;
const NOTICE_DURATION = 6000;

const calls = new EventTarget();

/** Has the sender try at once, whatever pause it is in. */
export function sendNow(): void {
  calls.dispatchEvent(new Event('send'));
}

async function sendOne(id: string, signal: AbortSignal): Promise<Delivery | undefined> {
  const log = await openLog(id);
  if (log?.state !== 'waiting') return undefined;
  const delivery = await deliver(log, { queued: true, signal });
  if (delivery.outcome === 'refused')
    await amendLog(id, { state: 'refused', problem: delivery.problem, arrival: delivery.arrival });
  return delivery;
}

/** Sends oldest first, until a log gets no answer, and tells the user how it went. */
async function sendAll(logs: LocalLog[], signal: AbortSignal, onSent: () => void): Promise<void> {
  // A vehicle's logs keep their order, so one that is being corrected holds up those after it.
  const heldVehicles = new Set<string>();
  let refused: string | undefined;
  let count = 0;
  for (const { id, vehicleId, vehicleLabel } of logs) {
    if (heldVehicles.has(vehicleId)) continue;
    const delivery = await ifFree(`open-${id}`, () => ifFree(`send-${id}`, () => sendOne(id, signal)));
    if (!delivery) heldVehicles.add(vehicleId);
    else if (delivery.outcome === 'unanswered') break;
    else if (delivery.outcome === 'refused') refused = vehicleLabel;
    else if (delivery.outcome === 'sent') {
      count += 1;
      onSent();
    }
  }
  if (signal.aborted) return;
  if (refused)
    notify('warning', i18n.t('capture.outbox.refusedNotice', { vehicle: refused }), NOTICE_DURATION);
  else if (count > 0) notify('success', i18n.t('capture.outbox.sentNotice', { count }), NOTICE_DURATION);
}

/** Finds out whether a discarded log had arrived. If so it counts, and its author must know. */
async function traceDiscarded(log: LocalLog): Promise<void> {
  if (await findOnServer(log)) await amendLog(log.id, { arrival: 'certain' });
  else if (serverNow() - log.savedAt > LATE_ARRIVAL) await removeLog(log.id);
}

/** One pass over the outbox. Says whether there was anything to do. */
async function workOutbox(userId: string, signal: AbortSignal, onSent: () => void): Promise<boolean> {
  const logs = await readLogs(userId);
  const waiting = logs.filter(({ state }) => state === 'waiting');
  const discarded = logs.filter((log) => log.state === 'discarded' && arrivalOf(log) === 'possible');
  const answers = (await readAnswers(userId)).filter(({ state }) => state === 'waiting');
  if (waiting.length + discarded.length + answers.length === 0) return false;
  // The cookie decides whose log it becomes, and on a shared phone it may be someone else's by now.
  await refreshAccount();
  await sendAll(waiting, signal, onSent);
  if (answers.length > 0)
    await (await import('@/features/capture/questions/send-answers')).sendAnswers(answers, signal);
  for (const log of discarded) if (!signal.aborted) await traceDiscarded(log);
  return true;
}

/** Keeps sending a user's outbox, for all their businesses, until it is stopped. */
export function startSender(userId: string): () => void {
  const life = new AbortController();
  const { signal } = life;
  let pause = FIRST_PAUSE;
  let timer: number | undefined;
  let isRunning = false;
  let isCalledAgain = false;

  async function run(): Promise<void> {
    window.clearTimeout(timer);
    isRunning = true;
    isCalledAgain = false;
    const hadWork = await workOutbox(userId, signal, () => (pause = FIRST_PAUSE)).catch(() => true);
    isRunning = false;
    if (signal.aborted || !(hadWork || isCalledAgain)) return;
    timer = window.setTimeout(() => void run(), pause);
    pause = Math.min(2 * pause, LONGEST_PAUSE);
  }

  function wake(): void {
    pause = FIRST_PAUSE;
    if (isRunning) isCalledAgain = true;
    else void run();
  }

  calls.addEventListener('send', wake, { signal });
  window.addEventListener('online', wake, { signal });
  document.addEventListener('visibilitychange', wake, { signal });
  const stopListening = connectionLost.subscribe(() => !connectionLost.get() && wake());
  wake();
  return () => {
    life.abort();
    stopListening();
    window.clearTimeout(timer);
  };
}
