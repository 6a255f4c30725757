import { i18n } from '@/providers/i18n';
import { connectionLost } from '@/providers/live-events';
import { notify } from '@/providers/notification-provider';
import { refreshAccount } from '@/providers/session-sync';
import { withClaim } from './claim';
import { deliver, type Delivery } from './deliver';
import { keepLog, openLog, readLogs } from './local-logs';

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 30_000;

const calls = new EventTarget();

/** Has the sender try at once, whatever pause it is in. */
export function sendNow(): void {
  calls.dispatchEvent(new Event('send'));
}

async function sendOne(id: string, signal: AbortSignal): Promise<Delivery | undefined> {
  const log = await openLog(id);
  if (log?.state !== 'waiting') return undefined;
  const delivery = await deliver(log, true, signal);
  if (delivery.outcome === 'refused') {
    await keepLog({ ...log, state: 'refused', problem: delivery.problem }, { samePhotos: true });
    notify('warning', i18n.t('capture.outbox.refusedNotice', { vehicle: log.vehicleLabel }));
  }
  return delivery;
}

/** Sends what is waiting, oldest first, until something gets no answer. Says whether anything was waiting. */
async function sendWaiting(userId: string, signal: AbortSignal, onSent: () => void): Promise<boolean> {
  const waiting = (await readLogs(userId)).filter(({ state }) => state === 'waiting');
  if (waiting.length === 0) return false;
  // The cookie decides whose log it becomes, and on a shared phone it may be someone else's by now.
  await refreshAccount();
  for (const { id } of waiting) {
    const delivery = await withClaim(id, () => sendOne(id, signal));
    if (delivery?.outcome === 'sent') onSent();
    else if (delivery?.outcome !== 'refused' && delivery?.outcome !== 'failed') break;
  }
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
    const hadWork = await sendWaiting(userId, signal, () => (pause = FIRST_PAUSE)).catch(() => true);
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
