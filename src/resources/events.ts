import type { EventType } from '@/domain/live';
import type { Resource } from '@/schema/resource';
import { fuelLogs } from './fuel-logs';
import { resources } from './registry';
import { webhooks } from './webhooks';

/** The entities that a webhook can follow: those whose every row an administrator reads. */
export const FOLLOWED: readonly Resource[] = resources.filter(
  ({ name, root, access }) => !root && name !== webhooks.name && access.admin?.read?.kind === 'business',
);

export function eventTypesOf({ name }: Resource): EventType[] {
  return ['created', 'updated', 'deleted', ...(name === fuelLogs.name ? (['flagged'] as const) : [])];
}

/** What a webhook's `events` may hold, such as `vehicles.updated`. */
export const EVENT_NAMES: readonly string[] = FOLLOWED.flatMap((resource) =>
  eventTypesOf(resource).map((type) => `${resource.name}.${type}`),
);
