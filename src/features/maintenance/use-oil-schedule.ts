import type { ScheduledChange } from '@/domain/maintenance/next-oil-change';
import { useApiQuery, type ApiQuery, type QueryOf } from '@/hooks/use-api';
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
