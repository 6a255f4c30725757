import Add from '@mui/icons-material/Add';
import { CreateButton } from '@refinedev/mui';
import type { ReactElement } from 'react';
import { useWording } from '@/crud/use-wording';
import type { Resource } from '@/schema/resource';

/** Refine knows the form's route, and hides the button from those who may not add. */
export function AddButton({ resource }: { resource: Resource }): ReactElement {
  return (
    <CreateButton resource={resource.name} startIcon={<Add />}>
      {useWording(resource).phrase('add')}
    </CreateButton>
  );
}
