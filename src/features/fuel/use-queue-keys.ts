import { useLocation, useNavigate } from 'react-router';
import { useCardKeys, type CardKeys, type Commands } from '@/crud/queue/use-card-keys';
import { rowRoute } from '@/crud/routes';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { correctionRoute, meterChangeRoute } from './routes';
import type { QueuePage } from './use-queue';
import { canBeLost, type Review } from './use-review';

export const SHORTCUTS = [
  { keys: ['↑', '↓'], label: 'review.keys.move' },
  { keys: ['X'], label: 'review.keys.select' },
  { keys: ['A'], label: 'review.actions.accept' },
  { keys: ['R'], label: 'review.actions.acceptWithReason' },
  { keys: ['C'], label: 'review.actions.correct' },
  { keys: ['L'], label: 'review.actions.loss' },
  { keys: ['V'], label: 'review.actions.void' },
  { keys: ['Q'], label: 'questions.ask' },
  { keys: ['M'], label: 'review.actions.meter' },
  { keys: ['Z'], label: 'review.actions.undo' },
  { keys: ['↵'], label: 'review.details' },
] as const;

/** The keys act on the current log, unless some are selected. */
export function useQueueKeys({ data: logs, meterChanges }: QueuePage, review: Review): CardKeys<FuelLog> {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();

  function commandsFor(current: FuelLog | undefined): Commands {
    if (!current) return { z: review.undo };
    const targets = review.selected.length > 0 ? review.selected : [current];
    return {
      x: () => review.toggle(current),
      a: () => review.accept(targets),
      r: () => review.askWhy('accepted', targets),
      l: () => canBeLost(targets) && review.askWhy('loss', targets),
      v: () => review.askWhy('void', targets),
      c: () => navigate(correctionRoute(current.id, pathname + search)),
      m: () =>
        current.meter !== 'none' &&
        navigate(meterChangeRoute(meterChanges[current.id] ?? current.id, pathname + search)),
      z: review.undo,
      escape: () => review.select([]),
      enter: () => navigate(rowRoute(fuelLogs, current.id)),
    };
  }

  return useCardKeys(logs, {
    commandsFor,
    isAsking: review.asked !== undefined,
    revision: `${review.last?.logs[0]?.id} ${review.selected.length}`,
    undone: review.undone,
  });
}
