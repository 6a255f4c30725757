import { useList } from '@refinedev/core';
import { useMemo } from 'react';
import type { ApiError } from '@/client/api-error';
import { useAdditions } from '@/crud/extensions/use-additions';
import { useViewer } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import { VIEWS, type View } from '@/resources/registry';
import { VIEW } from './list-query';
import type { ListQueryState } from './use-list-query';
import type { ViewSettings } from './view-settings';

export interface OfferedView extends ViewSettings, Pick<View, 'id' | 'name' | 'columns'> {
  group: 'own' | 'shared' | 'supplied';
  /** A supplied view has no row. */
  row?: View;
}

export interface Views {
  all: OfferedView[];
  /** The one that the URL names. */
  opened: OfferedView | undefined;
  /** The saved ones have arrived, or could not be read. */
  isSettled: boolean;
  error: ApiError | null;
}

/** The views of a list that the viewer can open: their own, those shared, and those supplied. `grouped` asks for analyses. */
export function useViews({ resource, parameters }: ListQueryState, grouped = false): Views {
  const [viewer, translate] = [useViewer(), useTranslate()];
  const supplied = useAdditions(resource).views;
  const { query } = useList<View, ApiError>({
    resource: VIEWS.name,
    pagination: { mode: 'off' },
    filters: [{ field: 'resource', operator: 'eq', value: resource.name }],
    errorNotification: false,
  });
  const rows = query.data?.data;
  const all = useMemo(
    () =>
      [
        ...(rows ?? []).map((row): OfferedView => ({
          ...row,
          row,
          group: row.ownerId === viewer.userId ? 'own' : 'shared',
        })),
        ...supplied
          .filter(({ when }) => when?.(viewer) ?? true)
          .map(({ name, label, filters, sort, columns = [], groupBy = [], measure }): OfferedView => ({
            id: name,
            name: translate([label]),
            group: 'supplied',
            filters,
            sort: sort ?? null,
            measure: measure ?? null,
            groupBy: [...groupBy],
            columns: columns.map((column) => ({ name: column })),
          })),
      ].filter(({ groupBy }) => (grouped ? groupBy.length > 0 : groupBy.length === 0)),
    [rows, supplied, viewer, translate, grouped],
  );
  return {
    all,
    opened: all.find(({ id }) => id === parameters.get(VIEW)),
    isSettled: !query.isFetching && (query.isSuccess || query.isError),
    error: query.error,
  };
}
