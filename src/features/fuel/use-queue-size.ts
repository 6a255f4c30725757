import type { QueueSize } from '@/domain/fuel/review';
import { useLiveQuery } from '@/providers/use-live-query';
import { fuelLogs } from '@/resources/fuel-logs';

/** For a viewer who reviews. It follows every change to the logs. */
export function useQueueSize(fleetId?: string): QueueSize | undefined {
  return useLiveQuery<{ data: QueueSize }>('review/count', [fuelLogs.name], { fleetId }).body?.data;
}
