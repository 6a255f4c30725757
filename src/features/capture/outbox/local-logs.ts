import { useEffect, useMemo } from 'react';
import { useAccount } from '@/providers/business-context';
import { sessionStore } from '@/providers/session';
import { createStore, useStore } from '@/providers/store';
import type { Values } from '@/schema/row';
import { deviceDatabase, type LocalLog, type StoredPhotos } from './device-database';

const loaded = createStore<{ userId: string; logs: LocalLog[] } | undefined>(undefined);
const otherTabs = new BroadcastChannel('local-logs');
let lastTurn: Promise<unknown> = Promise.resolve();

/** Reading photos takes a while, and an earlier write must not land after a later one. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** One user's logs, oldest first. */
export async function readLogs(userId: string): Promise<LocalLog[]> {
  const logs = await (await deviceDatabase()).getAllFromIndex('logs', 'userId', userId);
  return logs.sort((one, other) => one.savedAt - other.savedAt);
}

async function reload(): Promise<void> {
  const userId = sessionStore.get()?.user.id;
  if (userId) loaded.set({ userId, logs: await readLogs(userId).catch(() => []) });
}

otherTabs.addEventListener('message', () => void inTurn(reload));

function change(write: () => Promise<unknown>): Promise<void> {
  return inTurn(async () => {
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

interface KeepOptions {
  /** Its photos are stored already. */
  samePhotos?: boolean;
  /** Leaves alone a log that has been saved meanwhile, as in another tab. */
  unlessWaiting?: boolean;
}

/** Stores a log and the photos among its values: all or nothing, and on disk before it settles. */
export function keepLog(log: LocalLog, { samePhotos, unlessWaiting }: KeepOptions = {}): Promise<void> {
  return change(async () => {
    const photos = samePhotos ? undefined : await photosIn(log.values);
    const values = Object.entries(log.values).filter(([, value]) => !(value instanceof Blob));
    const durability = log.state === 'draft' ? 'default' : 'strict';
    const transaction = (await deviceDatabase()).transaction(['logs', 'photos'], 'readwrite', { durability });
    const logs = transaction.objectStore('logs');
    if (unlessWaiting && (await logs.get(log.id))?.state === 'waiting') return;
    await Promise.all([
      logs.put({ ...log, values: Object.fromEntries(values) }),
      photos && transaction.objectStore('photos').put(photos, log.id),
      transaction.done,
    ]);
  });
}

/** A log as it is stored now, with its photos back among its values. */
export function openLog(id: string): Promise<LocalLog | undefined> {
  return inTurn(async () => {
    const transaction = (await deviceDatabase()).transaction(['logs', 'photos']);
    const [log, photos = {}] = await Promise.all([
      transaction.objectStore('logs').get(id),
      transaction.objectStore('photos').get(id),
    ]);
    const files = Object.entries(photos).map(([name, { type, bytes }]) => [
      name,
      new File([bytes], name, { type }),
    ]);
    return log && { ...log, values: { ...log.values, ...Object.fromEntries(files) } };
  });
}

export function removeLog(id: string): Promise<void> {
  return change(async () => {
    const transaction = (await deviceDatabase()).transaction(['logs', 'photos'], 'readwrite');
    await Promise.all([
      transaction.objectStore('logs').delete(id),
      transaction.objectStore('photos').delete(id),
      transaction.done,
    ]);
  });
}

/** The signed-in user's logs on this device, in one business or in all. `undefined` while they are read. */
export function useLocalLogs(businessId?: string): LocalLog[] | undefined {
  const userId = useAccount().id;
  const current = useStore(loaded);
  useEffect(() => void inTurn(reload), [userId]);
  return useMemo(
    () =>
      current?.userId === userId
        ? current.logs.filter((log) => !businessId || log.businessId === businessId)
        : undefined,
    [current, userId, businessId],
  );
}

export function isUnsent({ state }: LocalLog): boolean {
  return state !== 'draft';
}
