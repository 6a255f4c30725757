// Taking a log back from the outbox, to correct or discard it, though it may be on its way at that moment.
import { useEffect, useState } from 'react';
import { i18n } from '@/client/i18n';
import { notify } from '@/client/toasts';
import { serverNow } from '@/client/server-clock';
import { sessionStore } from '@/client/session';
import { stopUpload } from './deliver';
import { arrivalOf } from './device-database';
import { dropEdits, keepLog, openLog, removeLog, withoutPhotos } from './local-logs';
import { whenFree } from './locks';
import { sendNow } from './sender';

/** Keeps a log from being sent for as long as the caller names it. False until any send of it has stopped. */
export function useHold(id: string | undefined): boolean {
  const [heldId, setHeldId] = useState<string>();
  useEffect(() => {
    if (!id) return;
    const hold = new AbortController();
    stopUpload(id);
    void whenFree(`open-${id}`, async () => {
      if (hold.signal.aborted) return;
      setHeldId(id);
      await new Promise((resolve) => hold.signal.addEventListener('abort', resolve));
      // A correction that was left unsaved is forgotten, unless it was the session that ended under it.
      if (sessionStore.get()) await dropEdits(id).catch(() => undefined);
    }).then(sendNow);
    return () => {
      hold.abort();
      setHeldId(undefined);
    };
  }, [id]);
  return heldId === id;
}

/** Removes a log. Of one that may have arrived, a note stays until the server can be asked. */
export function discardLog(id: string): void {
  stopUpload(id);
  whenFree(`send-${id}`, async () => {
    const log = await openLog(id);
    if (!log) notify('warning', i18n.t('capture.discard.tooLate'), 10_000);
    else if (arrivalOf(log) !== 'possible') await removeLog(id);
    else
      await keepLog({ ...log, state: 'discarded', values: withoutPhotos(log.values), savedAt: serverNow() });
  }).then(sendNow, () => notify('error', i18n.t('errors.unexpected')));
}
