import { useCan } from '@refinedev/core';
import { serverNow } from '@/client/server-clock';
import { MINUTE } from '@/domain/calendar';
import type { Resource } from '@/schema/resource';

/** Refine's `useCan` for a declaration, as a plain yes or no. With a row, the rules about that row count too. */
export function useMay(resource: Resource, action: string, row?: object): boolean {
  // A right to a row can run out, as the time to correct a log does, so its answer is kept only for the minute.
  const params = row && { row, minute: Math.floor(serverNow() / MINUTE) };
  return useCan({ resource: resource.name, action, params }).data?.can === true;
}
