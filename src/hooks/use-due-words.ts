import { useTranslation } from 'react-i18next';
import { serverNow } from '@/client/server-clock';
import { daysBetween, localDate } from '@/domain/calendar';
import type { DueItem, DueState } from '@/domain/due/due-item';
import { useBusiness } from './business-context';
import { useFormat } from './use-format';

export const DUE_TONES = { overdue: 'error', soon: 'warning' } as const;

interface DueWords {
  key: string;
  what: string;
  state: DueState;
  /** What is left of the limit that makes it due, or how far that has been passed. For a silent vehicle, nothing. */
  left: string | undefined;
  /** The days since a silent vehicle's last log. */
  silentDays: number | undefined;
}

/** A line of the due list in words. Days are counted from today, so a list that a phone has kept stays right. */
export function useDueWords(): (item: DueItem) => DueWords {
  const { t } = useTranslation();
  const format = useFormat();
  const today = localDate(serverNow(), useBusiness().timeZone);

  function inDays(left: number): string {
    if (left === 0) return t('due.today');
    return t(left < 0 ? 'due.daysOver' : 'due.daysLeft', { count: Math.abs(left) });
  }

  return (item) => {
    const { kind, title, dueOn, distanceLeft, lastLogOn } = item;
    const daysLeft = dueOn === null ? 0 : daysBetween(today, dueOn);
    const hasLapsed = daysLeft < 0 && item.state === 'soon';
    const distance = format.of(item).reading(Math.abs(distanceLeft ?? 0));
    const left =
      item.dueBy === 'date' || hasLapsed
        ? inDays(daysLeft)
        : t((distanceLeft ?? 0) < 0 ? 'due.distanceOver' : 'due.distanceLeft', { distance });
    return {
      key: [kind, item.reminderId ?? item.vehicleId].join(),
      what: [(kind !== 'other' || !title) && t(`due.kinds.${kind}`), kind !== 'oil' && title]
        .filter(Boolean)
        .join(' · '),
      state: hasLapsed ? 'overdue' : item.state,
      left: lastLogOn ? undefined : left,
      silentDays: lastLogOn ? daysBetween(lastLogOn, today) : undefined,
    };
  };
}
