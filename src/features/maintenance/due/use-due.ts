import { MINUTE } from '@/domain/calendar';
import { useApiQuery, type ApiQuery, type QueryOf } from '@/hooks/use-api';
import { useMay } from '@/hooks/use-may';
import { oilChanges } from '@/resources/oil-changes';
import { reminders } from '@/resources/reminders';
import { vehicles } from '@/resources/vehicles';

const RECORDS = [reminders.name, oilChanges.name];
/** A day turns with no message from the server. */
const REFRESH = 10 * MINUTE;

/**
 * The due list, for a viewer who may read it. Each log changes its vehicle, and so may change the list. Only a screen
 * that shows the list follows that, since a large business saves logs all day.
 */
export function useDue(query: QueryOf<'GET ./due'>, { followsLogs = true } = {}): ApiQuery<'GET ./due'> {
  const enabled = useMay(reminders, 'list');
  const live = followsLogs ? [...RECORDS, vehicles.name] : RECORDS;
  return useApiQuery(
    'GET ./due',
    { query },
    { enabled, live, cachedWith: reminders.name, refetchInterval: REFRESH },
  );
}
