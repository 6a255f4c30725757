import type { DBSchema } from 'idb';
import { useEffect } from 'react';
import { sessionStore } from '@/client/session';
import { createStore, useStore } from '@/client/store';
import type { Problem } from '@/domain/problem';
import { deviceDatabase, type StoredPhotos } from '@/features/capture/outbox/device-database';
import { useAccount } from '@/hooks/business-context';

/** An answer that the server does not have yet. Every later build must still read what this one stored. */
export interface LocalAnswer {
  /** The id that the server will store it under, which makes sending it twice harmless. */
  id: string;
  userId: string;
  businessId: string;
  state: 'draft' | 'waiting' | 'refused';
  about: 'log' | 'charge';
  /** That of the log or the charge. */
  subjectId: string;
  vehicle: string;
  text: string;
  hasPhoto: boolean;
  /** When the last question that its author saw was asked. */
  seenUntil?: string;
  savedAt: number;
  /** Why the server refused it. */
  problem?: Problem;
}

interface Stores extends DBSchema {
  answers: { key: string; value: LocalAnswer; indexes: { userId: string } };
  /** By answer id. */
  photos: { key: string; value: StoredPhotos[string] };
}

/**
 * Answers have a database of their own, apart from the logs'. A page of an earlier release opens that at version 1 and
 * sends all that it finds there as logs, so a new store would lock it out, and a new kind of entry would be refused.
 */
export const withAnswers = deviceDatabase<Stores>('tanqueo-answers', (database) => {
  database.createObjectStore('answers', { keyPath: 'id' }).createIndex('userId', 'userId');
  database.createObjectStore('photos');
});

const loaded = createStore<LocalAnswer[]>([]);
const otherTabs = new BroadcastChannel('local-answers');

/** One user's answers, oldest first. While they cannot be read, it gives none, and the screen keeps those last seen. */
export async function readAnswers(userId: string): Promise<LocalAnswer[]> {
  const answers = await withAnswers((database) =>
    database.getAllFromIndex('answers', 'userId', userId),
  ).catch(() => undefined);
  answers?.sort((one, other) => one.savedAt - other.savedAt);
  if (answers && sessionStore.get()?.user.id === userId) loaded.set(answers);
  return answers ?? [];
}

async function reload(): Promise<void> {
  const userId = sessionStore.get()?.user.id;
  if (userId) await readAnswers(userId);
}

otherTabs.addEventListener('message', () => void reload());

/** Shows a change in this tab and in the others. */
export function announceAnswers(): Promise<void> {
  otherTabs.postMessage(null);
  return reload();
}

/** The signed-in user's answers on this device, drafts included, in one business or in all. */
export function useLocalAnswers(businessId?: string): LocalAnswer[] {
  const userId = useAccount().id;
  useEffect(() => void reload(), [userId]);
  return useStore(loaded).filter(
    (answer) => answer.userId === userId && (!businessId || answer.businessId === businessId),
  );
}

export function useUnsentAnswers(businessId?: string): LocalAnswer[] {
  return useLocalAnswers(businessId).filter(({ state }) => state !== 'draft');
}
