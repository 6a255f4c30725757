import { useEffect, useRef, useState, type KeyboardEvent, type RefObject } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { rowRoute } from '@/crud/routes';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { correctionRoute, meterChangeRoute } from './routes';
import type { QueuePage } from './use-queue';
import type { Review } from './use-review';

export const SHORTCUTS = [
  { keys: ['↑', '↓'], label: 'review.keys.move' },
  { keys: ['X'], label: 'review.keys.select' },
  { keys: ['A'], label: 'review.actions.accept' },
  { keys: ['R'], label: 'review.actions.acceptWithReason' },
  { keys: ['C'], label: 'review.actions.correct' },
  { keys: ['V'], label: 'review.actions.void' },
  { keys: ['M'], label: 'review.actions.meter' },
  { keys: ['Z'], label: 'review.actions.undo' },
  { keys: ['↵'], label: 'review.details' },
] as const;

const MOVES: Partial<Record<string, number>> = { arrowdown: 1, j: 1, arrowup: -1, k: -1 };

interface QueueKeys {
  /** For the element that holds the cards. The keys work only while the focus is inside it. */
  area: {
    ref: RefObject<HTMLDivElement | null>;
    tabIndex: number;
    onKeyDown: (event: KeyboardEvent) => void;
  };
  current: FuelLog | undefined;
  setCurrent: (log: FuelLog) => void;
}

/** Keeps a current log, which the keys act on unless some are selected. When it leaves, the next takes its place. */
export function useQueueKeys({ data: logs, meterChanges }: QueuePage, review: Review): QueueKeys {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const ref = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState({ id: '', index: 0 });
  const found = logs.findIndex(({ id }) => id === place.id);
  const index = found >= 0 ? found : Math.min(place.index, logs.length - 1);
  const current = logs[index];
  const isAsking = review.asked !== undefined;
  const cardAt = (position: number): HTMLElement | undefined =>
    ref.current?.querySelectorAll('article')[position];

  useEffect(() => {
    const focused = document.activeElement;
    const isAdrift = focused === document.body || focused === ref.current || focused?.tagName === 'MAIN';
    if (isAdrift && !isAsking) (cardAt(index) ?? ref.current)?.focus({ preventScroll: true });
  }, [index, current?.id, isAsking, review.last, review.selected.length]);

  function commandFor(key: string, isOnCard: boolean): (() => unknown) | undefined {
    if (key === 'z') return review.undo;
    if (!current) return undefined;
    const move = MOVES[key];
    if (move) return () => cardAt(index + move)?.focus();
    const targets = review.selected.length > 0 ? review.selected : [current];
    return {
      x: () => review.toggle(current),
      a: () => review.accept(targets),
      r: () => review.askWhy('accepted', targets),
      v: () => review.askWhy('void', targets),
      c: () => navigate(correctionRoute(current.id, pathname + search)),
      m: () => navigate(meterChangeRoute(meterChanges[current.id] ?? current.id, pathname + search)),
      escape: () => review.select([]),
      ...(isOnCard && { enter: () => navigate(rowRoute(fuelLogs, current.id)) }),
    }[key];
  }

  function onKeyDown(event: KeyboardEvent): void {
    // React bubbles a dialog's keys through its portal.
    const isInside = event.currentTarget.contains(event.target as Node);
    if (!isInside || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const command = commandFor(key, event.target === cardAt(index));
    if (!command) return;
    event.preventDefault();
    // A key that is held down must not work through the queue unread.
    if (!event.repeat || key in MOVES) command();
  }

  return {
    area: { ref, tabIndex: -1, onKeyDown },
    current,
    setCurrent: (log) => setPlace({ id: log.id, index: logs.indexOf(log) }),
  };
}
