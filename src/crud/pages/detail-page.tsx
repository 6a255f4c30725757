import type { ReactElement } from 'react';
import { DetailHeader } from '@/crud/detail/detail-header';
import { DetailPanels } from '@/crud/detail/detail-panels';
import type { Resource } from '@/schema/resource';
import { RowLoader } from './row-loader';

export function DetailPage({ resource }: { resource: Resource }): ReactElement {
  return (
    <RowLoader resource={resource}>
      {(row) => (
        <>
          <DetailHeader resource={resource} row={row} />
          <DetailPanels resource={resource} row={row} />
        </>
      )}
    </RowLoader>
  );
}
