import { useDelete, useUpdate } from '@refinedev/core';
import { useApiMutation } from '@/hooks/use-api';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';

export type Outcome = 'updated' | 'deleted' | 'archived' | 'restored';

interface RowWrites {
  update: (row: AnyRow, changes: Values) => Promise<Outcome>;
  remove: (row: AnyRow) => Promise<Outcome>;
  restore: (row: AnyRow) => Promise<Outcome>;
}

const QUIET = { successNotification: false, errorNotification: false } as const;

/** Writes with no toast or refetch of their own: `useBatch` gives one of each for all its rows. */
export function useRowWrites(resource: Resource): RowWrites {
  const settings = {
    ...QUIET,
    resource: resource.name,
    mutationMode: 'pessimistic' as const,
    invalidates: [],
  };
  const { mutateAsync: update } = useUpdate();
  const { mutateAsync: remove } = useDelete<{ archived: boolean }>();
  const { sendAsync: restore } = useApiMutation('POST ./*resource/:id/restore');

  return {
    update: async ({ id, version }, changes) => {
      await update({ ...settings, id, values: { ...changes, version } });
      return 'updated';
    },
    remove: async ({ id }) => ((await remove({ ...settings, id })).data.archived ? 'archived' : 'deleted'),
    restore: async ({ id }) => {
      await restore({ params: { resource: resource.path, id } });
      return 'restored';
    },
  };
}
