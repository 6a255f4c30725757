import type { ReactElement } from 'react';
import { PageHeader } from '@/components/page-header';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { AddButton } from '@/crud/list/list-states';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { ResourceList } from '@/crud/list/resource-list';
import { useResourceList } from '@/crud/list/use-resource-list';
import { useAsWayBack } from '@/crud/list/use-way-back';
import { useWording } from '@/crud/use-wording';
import type { Resource } from '@/schema/resource';

export function ListPage({ resource }: { resource: Resource }): ReactElement {
  const wording = useWording(resource);
  const { toolbarActions } = useAdditions(resource);
  const list = useResourceList(resource);
  useAsWayBack(resource);
  return (
    <>
      <PageHeader
        title={wording.phrase('many')}
        actions={
          <>
            <Slot parts={toolbarActions} props={{ resource, query: list.query, filters: list.filters }} />
            <AddButton resource={resource} />
          </>
        }
      />
      <ModuleTabs module={resource.page.module} />
      <ResourceList list={list} />
    </>
  );
}
