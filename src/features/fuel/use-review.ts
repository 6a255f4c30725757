import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { useOneAtATime } from '@/crud/queue/use-one-at-a-time';
import type { FuelLog } from '@/resources/fuel-logs';
import { useVerdict, type Verdict } from './use-verdict';

interface Asked {
  status: Verdict['status'];
  logs: FuelLog[];
}

export interface Review {
  selected: FuelLog[];
  select: (logs: FuelLog[]) => void;
  toggle: (log: FuelLog) => void;
  isBusy: boolean;
  accept: (logs: FuelLog[]) => void;
  /** The verdict that waits for its reason. */
  asked: Asked | undefined;
  askWhy: (status: Verdict['status'], logs: FuelLog[]) => void;
  stopAsking: () => void;
  give: (verdict: Verdict) => Promise<void>;
  /** The latest verdict of this visit that has not been undone. */
  last: Verdict | undefined;
  undo: () => void;
  /** The first log of the latest verdict that was undone. */
  undone: { id: string } | undefined;
}

/** Several logs are lost whole, which only fills can be. A consumption needs an amount of its own. */
export function canBeLost(logs: FuelLog[]): boolean {
  return logs.length === 1 || logs.every(({ kind }) => kind === 'fill');
}

/** The selection and the verdicts, over the logs on screen. */
export function useReview(logs: FuelLog[]): Review {
  const { t } = useTranslation();
  const send = useVerdict();
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const [asked, setAsked] = useState<Asked>();
  const [given, setGiven] = useState<Verdict[]>([]);
  const [undone, setUndone] = useState<{ id: string }>();
  const { run, isBusy } = useOneAtATime();
  const last = given.at(-1);

  async function give(verdict: Verdict): Promise<void> {
    await send(verdict);
    setGiven((earlier) => [...earlier, verdict]);
    setSelectedIds((ids) => ids.filter((id) => !verdict.logs.some((log) => log.id === id)));
  }

  async function takeBack({ logs: decided }: Verdict): Promise<void> {
    // The verdict raised each log's version by one. Any other version means that someone has changed the log since.
    const reopened = decided.map(({ id, version }) => ({ id, version: version + 1 }));
    const forget = (): void => setGiven((earlier) => earlier.slice(0, -1));
    await send({ logs: reopened, status: 'reopened' }).then(forget, (error: unknown) => {
      // If the server refuses this undo, forget it, so that the earlier verdicts can still be undone.
      if (error instanceof ApiError && error.refused) forget();
      throw error;
    });
    setUndone(decided[0]);
    notify('success', t('review.done.reopened', { count: decided.length }));
  }

  return {
    selected: logs.filter(({ id }) => selectedIds.includes(id)),
    select: (chosen) => setSelectedIds(chosen.map(({ id }) => id)),
    toggle: ({ id }) =>
      setSelectedIds((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])),
    isBusy,
    accept: (chosen) => run(() => give({ logs: chosen, status: 'accepted' })),
    asked,
    askWhy: (status, chosen) => setAsked({ status, logs: chosen }),
    stopAsking: () => setAsked(undefined),
    give,
    last,
    undo: () => last && run(() => takeBack(last)),
    undone,
  };
}
