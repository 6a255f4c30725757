import { useEffect, useMemo } from 'react';
import { useAccount } from '@/hooks/business-context';
import { sessionStore } from '@/client/session';
import { createStore, useStore } from '@/client/store';
import type { Values } from '@/schema/row';
import { arrivalOf, withDatabase, type LocalLog, type StoredPhotos } from './device-database';

/** While they cannot be read, `logs` are those last seen. */
const loaded = createStore<{ userId: string; logs: LocalLog[]; isUnreadable: boolean } | undefined>(
  undefined,
);
const otherTabs = new BroadcastChannel('local-logs');
let lastQueued: Promise<unknown> = Promise.resolve();

/** Reading photos takes a while, and an earlier write must not land after a later one. */
function inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastQueued.then(work);
  lastQueued = result.catch(() => undefined);
  return result;
}

async function load(userId: string): Promise<LocalLog[]> {
  function show(logs: LocalLog[], isUnreadable: boolean): void {
    if (sessionStore.get()?.user.id === userId) loaded.set({ userId, logs, isUnreadable });
  }
  try {
    const logs = await withDatabase((database) => database.getAllFromIndex('logs', 'userId', userId));
    logs.sort((one, other) => one.savedAt - other.savedAt);
    show(logs, false);
    return logs;
  } catch (error) {
    const seen = loaded.get();
    show(seen?.userId === userId ? seen.logs : [], true);
    throw error;
  }
}

/** One user's logs, oldest first. The screen follows what each reading finds. */
export function readLogs(userId: string): Promise<LocalLog[]> {
  return inOrder(() => load(userId));
}

async function reload(): Promise<void> {
  const userId = sessionStore.get()?.user.id;
  if (userId) await load(userId).catch(() => undefined);
}

otherTabs.addEventListener('message', () => void inOrder(reload));

function change(write: () => Promise<unknown>): Promise<void> {
  return inOrder(async () => {
    await write();
    otherTabs.postMessage(null);
    await reload();
  });
}

async function photosIn(values: Values): Promise<StoredPhotos> {
  const photos: StoredPhotos = {};
  for (const [name, value] of Object.entries(values)) {
    if (value instanceof Blob) photos[name] = { type: value.type, bytes: await value.arrayBuffer() };
  }
  return photos;
}

export function withoutPhotos(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !(value instanceof Blob)));
}

function withPhotos(values: Values, photos: StoredPhotos = {}): Values {
  const files = Object.entries(photos).map(([name, { type, bytes }]) => [
    name,
    new File([bytes], name, { type }),
  ]);
  return { ...values, ...Object.fromEntries(files) };
}

const editsKey = (id: string): string => `${id}/edits`;

interface Rewrite {
  log: LocalLog;
  /** By key. `undefined` removes those photos. */
  photos?: Record<string, StoredPhotos | undefined>;
}

/** Rewrites a log by what is stored of it: all or nothing, and unless it is only typing, on disk before it settles. */
function rewrite(
  id: string,
  durability: IDBTransactionDurability,
  decide: (stored: LocalLog | undefined) => Rewrite | undefined,
): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['logs', 'photos'], 'readwrite', { durability });
    const [logs, photos] = [transaction.objectStore('logs'), transaction.objectStore('photos')];
    async function write(): Promise<unknown> {
      const next = decide(await logs.get(id));
      if (!next) return;
      const photoWrites = Object.entries(next.photos ?? {}).map(([key, value]) =>
        value ? photos.put(value, key) : photos.delete(key),
      );
      return Promise.all([logs.put(next.log), ...photoWrites]);
    }
    await Promise.all([write(), transaction.done]);
  });
}

/** Stores a log and the photos among its values. */
export function keepLog(log: LocalLog): Promise<void> {
  return change(async () => {
    const photos = { [log.id]: await photosIn(log.values), [editsKey(log.id)]: undefined };
    const kept = { ...log, values: withoutPhotos(log.values), edits: undefined };
    await rewrite(log.id, 'strict', () => ({ log: kept, photos }));
  });
}

/**
 * Stores what a form holds: as a draft's values, or as the `edits` of a saved log, whose values stay fit to send.
 * A log that another tab has saved or removed meanwhile is left alone.
 */
export function keepTyping(log: LocalLog, typed: Values, arePhotosStored: boolean): Promise<void> {
  return change(async () => {
    const isDraft = log.state === 'draft';
    const values = withoutPhotos(typed);
    const photos = arePhotosStored ? {} : { [isDraft ? log.id : editsKey(log.id)]: await photosIn(typed) };
    await rewrite(log.id, 'default', (stored) => {
      if (!isDraft) return stored && { log: { ...stored, edits: values }, photos };
      return stored && stored.state !== 'draft' ? undefined : { log: { ...log, values }, photos };
    });
  });
}

export function dropEdits(id: string): Promise<void> {
  const photos = { [editsKey(id)]: undefined };
  return change(() =>
    rewrite(id, 'default', (stored) => stored?.edits && { log: { ...stored, edits: undefined }, photos }),
  );
}

/** Changes what is known about a log, if it is still there. */
export function amendLog(
  id: string,
  facts: Partial<Pick<LocalLog, 'state' | 'problem' | 'arrival'>>,
): Promise<void> {
  return change(() => rewrite(id, 'strict', (stored) => stored && { log: { ...stored, ...facts } }));
}

/** A log as it is stored now, with its photos back among its values. */
export function openLog(id: string): Promise<LocalLog | undefined> {
  return inOrder(() =>
    withDatabase(async (database) => {
      const transaction = database.transaction(['logs', 'photos']);
      const [log, photos, editedPhotos] = await Promise.all([
        transaction.objectStore('logs').get(id),
        transaction.objectStore('photos').get(id),
        transaction.objectStore('photos').get(editsKey(id)),
        transaction.done,
      ]);
      const edits = log?.edits && withPhotos(log.edits, editedPhotos);
      return log && { ...log, values: withPhotos(log.values, photos), edits };
    }),
  );
}

export function removeLog(id: string): Promise<void> {
  return change(() =>
    withDatabase((database) => {
      const transaction = database.transaction(['logs', 'photos'], 'readwrite');
      return Promise.all([
        transaction.objectStore('logs').delete(id),
        transaction.objectStore('photos').delete(id),
        transaction.objectStore('photos').delete(editsKey(id)),
        transaction.done,
      ]);
    }),
  );
}

/** The signed-in user's logs on this device, in one business or in all. `undefined` while they are read. */
export function useLocalLogs(businessId?: string): LocalLog[] | undefined {
  const userId = useAccount().id;
  const current = useStore(loaded);
  useEffect(() => void inOrder(reload), [userId]);
  return useMemo(
    () =>
      current?.userId === userId
        ? current.logs.filter((log) => !businessId || log.businessId === businessId)
        : undefined,
    [current, userId, businessId],
  );
}

/** Whether the last attempt to read the device's logs failed, so that there may be more than are shown. */
export function useIsUnreadable(): boolean {
  return useStore(loaded)?.isUnreadable ?? false;
}

export function isUnsent({ state }: LocalLog): boolean {
  return state === 'waiting' || state === 'refused';
}

/** The unsent logs, and any that was discarded too late. */
export function showsInOutbox(log: LocalLog): boolean {
  return isUnsent(log) || arrivalOf(log) === 'certain';
}
