import { useTranslation } from 'react-i18next';
import type { ScheduledChange } from '@/domain/maintenance/next-oil-change';
import { useApiQuery, type ApiQuery, type QueryOf } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { oilChanges } from '@/resources/oil-changes';
import { tires } from '@/resources/tires';

type Schedule = ApiQuery<'GET ./oil-change/schedule'> & { changes: ScheduledChange[] };

/** Empty for a viewer without the oil module. Components that ask with the same filter share one request. */
export function useOilSchedule(query: QueryOf<'GET ./oil-change/schedule'> = {}): Schedule {
  const enabled = useMay(oilChanges, 'list');
  const schedule = useApiQuery(
    'GET ./oil-change/schedule',
    { query },
    { enabled, live: [oilChanges.name, tires.name] },
  );
  return { ...schedule, changes: (enabled && schedule.data) || [] };
}

/** What is left, in words: by distance, and by days. Either is `undefined` when it is not known. */
export function useRemaining(change: ScheduledChange): { distance?: string; days?: string } {
  const { t } = useTranslation();
  const format = useFormat().of(change);
  const { distanceLeft, daysLeft } = change;

  function inDistance(left: number): string {
    const distance = format.reading(Math.abs(left));
    return t(left < 0 ? 'due.distanceOver' : 'due.distanceLeft', { distance });
  }

  function inDays(left: number): string {
    if (left === 0) return t('due.today');
    return t(left < 0 ? 'due.daysOver' : 'due.daysLeft', { count: Math.abs(left) });
  }

  return {
    distance: distanceLeft === null ? undefined : inDistance(distanceLeft),
    days: daysLeft === null ? undefined : inDays(daysLeft),
  };
}
