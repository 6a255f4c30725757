import { useEffect, useEffectEvent, useRef } from 'react';
import type { LocalLog } from '@/features/capture/outbox/device-database';
import { keepTyping, removeLog } from '@/features/capture/outbox/local-logs';
import { serverNow } from '@/client/server-clock';
import { sessionStore } from '@/client/session';
import type { Values } from '@/schema/row';
import type { LogForm } from './use-log-form';

function isWorkspaceOf({ userId, businessId }: LocalLog): boolean {
  const session = sessionStore.get();
  return session?.user.id === userId && session.business?.id === businessId;
}

/** The values that differ. A photo is the same only if it is the very file. */
export function changesTo(before: Values, after: Values): Values {
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => (value ?? null) !== (before[name] ?? null)),
  );
}

/**
 * Keeps every change on the device: a phone short of memory reloads the page when its camera closes. The draft
 * goes when its author agrees to leave it for another page, and stays when the session ends under it.
 */
export function useDraft(log: LocalLog, { entered, isDirty }: LogForm, isSaving: boolean): void {
  const keptPhotos = useRef<Record<string, unknown>>(undefined);

  const keep = useEffectEvent(() => {
    const kept = keptPhotos.current;
    const names = Object.keys({ ...kept, ...entered });
    const samePhotos =
      kept !== undefined &&
      names.every(
        (name) =>
          kept[name] === entered[name] || !(kept[name] instanceof Blob || entered[name] instanceof Blob),
      );
    keptPhotos.current = entered;
    const typed = log.state === 'draft' ? entered : changesTo(log.values, entered);
    keepTyping({ ...log, savedAt: serverNow() }, typed, samePhotos).catch(() => {
      keptPhotos.current = undefined;
    });
  });
  useEffect(() => {
    if (isDirty) keep();
  }, [entered, isDirty]);

  const isAbandoned = useRef(false);
  useEffect(() => {
    isAbandoned.current = isDirty && !isSaving && log.state === 'draft';
  });
  useEffect(() => {
    const { pathname } = window.location;
    return () => {
      if (isAbandoned.current && window.location.pathname !== pathname && isWorkspaceOf(log)) {
        removeLog(log.id).catch(() => undefined);
      }
    };
  }, [log]);
}
