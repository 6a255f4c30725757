import { createElement, type ComponentType } from 'react';
import type { PageEntry } from '@/client/page-entry';
import { routeOf, type Resource } from '@/schema/resource';

type Screen = ComponentType<{ resource: Resource }>;

/** The menu keeps this place, after the first three resources, for a page of its own. */
const RESERVED_ORDER = 40;

const SCREENS = {
  list: async (): Promise<Screen> => (await import('@/crud/pages/list-page')).ListPage,
  create: async (): Promise<Screen> => (await import('@/crud/pages/form-page')).CreatePage,
  show: async (): Promise<Screen> => (await import('@/crud/pages/detail-page')).DetailPage,
  edit: async (): Promise<Screen> => (await import('@/crud/pages/form-page')).EditPage,
};

function pageOf(resource: Resource, screen: keyof typeof SCREENS, suffix: string, action: string): PageEntry {
  const { module, roles, icon } = resource.page;
  return {
    key: screen === 'list' ? resource.name : `${resource.name}-${screen}`,
    path: routeOf(resource) + suffix,
    label: `resources.${resource.name}.${screen === 'create' ? 'add' : 'many'}`,
    icon,
    module,
    roles: roles.filter((role) => resource.access[role]?.[action]),
    load: async () => {
      const Screen = await SCREENS[screen]();
      return () => createElement(Screen, { resource, key: resource.name });
    },
  };
}

function menuOrder(position: number): number {
  const order = (position + 1) * 10;
  return order < RESERVED_ORDER ? order : order + 10;
}

/** The list, form and detail pages of every resource inside a business. Their code loads when they open. */
export function resourcePages(resources: readonly Resource[]): PageEntry[] {
  const inBusiness = resources.filter(({ root, page }) => !root && !page.embedded);
  const inMenu = inBusiness.filter(({ page }) => page.menu !== false);
  return inBusiness.flatMap((resource): PageEntry[] => [
    {
      ...pageOf(resource, 'list', '', 'read'),
      ...(inMenu.includes(resource) && {
        menu: {
          group: 'main',
          order: menuOrder(inMenu.indexOf(resource)),
          part: resource.page.menu || undefined,
        },
      }),
    },
    pageOf(resource, 'create', '/new', 'create'),
    pageOf(resource, 'show', '/:id', 'read'),
    pageOf(resource, 'edit', '/:id/edit', 'update'),
  ]);
}
