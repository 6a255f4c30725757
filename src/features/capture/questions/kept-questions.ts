import { useEffect, useMemo } from 'react';
import { readStored, writeStored } from '@/client/local-storage';
import { serverNow } from '@/client/server-clock';
import { createStore, useStore } from '@/client/store';
import type { LocalLog } from '@/features/capture/outbox/device-database';
import { useAccount, useBusiness } from '@/hooks/business-context';
import { useApiQuery, type DataOf } from '@/hooks/use-api';
import { comments } from '@/resources/comments';

/* The questions put to the user, as the server last gave them to this device, so that they show with no signal. */

export type Question = DataOf<'GET ./question'>[number];

interface Owner {
  userId: string;
  businessId: string;
}

const latest = createStore<Record<string, Question[]>>({});

const keyOf = ({ userId, businessId }: Owner): string => `questions:${userId}:${businessId}`;

function read(key: string, known = latest.get()): Question[] {
  const questions = known[key] ?? readStored(key);
  return Array.isArray(questions) ? (questions as Question[]) : [];
}

function keep(key: string, questions: Question[]): void {
  writeStored(key, questions.length > 0 ? JSON.stringify(questions) : undefined);
  latest.set({ ...latest.get(), [key]: questions });
}

/** The instant at which its last question was asked. */
export function askedAt({ comments: thread }: Pick<Question, 'comments'>): string | undefined {
  return thread.findLast(({ kind }) => kind === 'question')?.createdAt;
}

/** Drops a question whose answer has arrived, since the signal may go before the list is read again. A later one stays. */
export function forgetQuestion(owner: Owner, id: string, seenUntil?: string): void {
  const key = keyOf(owner);
  const isAnswered = (question: Question): boolean =>
    question.id === id && (!seenUntil || askedAt(question) === seenUntil);
  keep(
    key,
    read(key).filter((question) => !isAnswered(question)),
  );
}

function useKey(): string {
  return keyOf({ userId: useAccount().id, businessId: useBusiness().id });
}

export function useQuestionKeeper(enabled: boolean): void {
  const key = useKey();
  const { data, state } = useApiQuery('GET ./question', {}, { enabled, live: [comments.name] });
  useEffect(() => {
    if (Array.isArray(data)) keep(key, data);
  }, [key, data, state.dataUpdatedAt]);
}

export function useQuestions(): Question[] {
  const key = useKey();
  const known = useStore(latest);
  return useMemo(() => read(key, known), [key, known]);
}

/** What a new log starts with: nothing, unless it answers a question about a charge of its vehicle. */
export function startFromCharge(
  owner: Owner,
  vehicleId: string,
  chargeId?: string,
): Pick<LocalLog, 'values' | 'chargeId'> {
  const charge =
    chargeId && read(keyOf(owner)).find((asked) => asked.id === chargeId && asked.vehicleId === vehicleId);
  if (!charge) return { values: {} };
  const { station, fuelType, fuelAmount, total, byCard } = charge;
  // A charge that has no time is kept at noon, which may be still to come.
  const occurredAt = new Date(Math.min(Date.parse(charge.occurredAt), serverNow())).toISOString();
  const known = {
    occurredAt,
    station,
    fuelType,
    fuelAmount,
    totalExpense: total,
    paymentType: byCard && 'card',
  };
  return { chargeId, values: Object.fromEntries(Object.entries(known).filter(([, value]) => value)) };
}
