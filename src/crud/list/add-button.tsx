import { CanAccess } from '@refinedev/core';
import type { ReactElement } from 'react';
import { ActionButton } from '@/components/action-button';
import { newRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import type { Resource } from '@/schema/resource';

export function AddButton({ resource }: { resource: Resource }): ReactElement {
  const wording = useWording(resource);
  return (
    <CanAccess resource={resource.name} action="create">
      <ActionButton action="create" to={newRoute(resource)}>
        {wording.phrase('add')}
      </ActionButton>
    </CanAccess>
  );
}
