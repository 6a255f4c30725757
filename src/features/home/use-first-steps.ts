import { useList } from '@refinedev/core';
import { useEffect, useState } from 'react';
import { ROLES } from '@/domain/roles';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { readStored, writeStored } from '@/client/local-storage';
import { useMay } from '@/hooks/use-may';
import { fleets } from '@/resources/fleets';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import type { Resource } from '@/schema/resource';

export type StepName = 'team' | 'fleets' | 'vehicles' | 'logs' | 'labels';

export interface Step {
  name: StepName;
  /** How many rows there are, for a step that a plan limits. */
  count?: number;
  isDone: boolean;
  /** It needs a vehicle first. */
  isWaiting?: boolean;
}

export interface FirstStepsState {
  /** Each step depends only on earlier ones. Empty once the business is set up, and for a user who cannot set it up. */
  steps: Step[];
  isLoading: boolean;
  hide: () => void;
}

/** There is no total of what the viewer may not add to, or of what could not be read. */
function useCount(
  resource: Resource,
  isWanted: boolean,
  query = {},
): { total?: number; isLoading?: boolean } {
  const enabled = useMay(resource, 'create') && isWanted;
  const { result, query: request } = useList({
    resource: resource.name,
    pagination: { pageSize: 1 },
    meta: { query: { justBasicInfo: true, ...query } },
    errorNotification: false,
    queryOptions: { enabled },
  });
  return enabled ? { total: result.total, isLoading: request.isLoading } : {};
}

/** How far a business is set up. Once it has logs, this device remembers that the steps are done or hidden. */
export function useFirstSteps(hasLogs: boolean | undefined): FirstStepsState {
  const key = `first-steps-hidden:${useBusiness().id}`;
  const [wasHidden, setHidden] = useState(() => readStored(key) === true);
  const isWanted = useViewer().role === ROLES.admin && (!wasHidden || hasLogs === false);
  const counts = [
    useCount(users, isWanted),
    useCount(fleets, isWanted),
    useCount(vehicles, isWanted),
    useCount(vehicles, isWanted, { withoutLabel: true }),
    useCount(users, isWanted, { role: ROLES.supervisor }),
  ];
  const [members, groups, owned, unlabelled, supervisors] = counts.map(({ total }) => total);
  const isLoading = hasLogs === undefined || counts.some((count) => count.isLoading);
  const isWaiting = owned === 0;
  // Fleets divide the vehicles among supervisors, so a business that logs without any has no need of them.
  const needsFleets = !hasLogs || supervisors !== 0;

  const steps = [
    members !== undefined && { name: 'team', count: members, isDone: members > 1 },
    needsFleets && groups !== undefined && { name: 'fleets', count: groups, isDone: groups > 0 },
    owned !== undefined && { name: 'vehicles', count: owned, isDone: owned > 0 },
    owned !== undefined && { name: 'logs', isWaiting, isDone: hasLogs === true },
    owned !== undefined &&
      unlabelled !== undefined && { name: 'labels', isWaiting, isDone: unlabelled < owned },
  ].filter((step) => step !== false) as Step[];
  const isComplete = !isLoading && steps.length > 0 && steps.every(({ isDone }) => isDone);

  useEffect(() => {
    if (isComplete || wasHidden) writeStored(key, 'true');
  }, [key, isComplete, wasHidden]);

  return { steps: isLoading || isComplete ? [] : steps, isLoading, hide: () => setHidden(true) };
}
