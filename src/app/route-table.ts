import { createElement } from 'react';
import { loadMessages } from '@/client/i18n';
import { resourcePages } from '@/crud/resource-pages';
import type { PageEntry, PageNeeds } from '@/client/page-entry';
import { resources } from '@/resources/registry';

const featurePages = Object.values(
  import.meta.glob<PageEntry[]>('/src/features/*/pages.ts', { eager: true, import: 'pages' }),
).flat();

const generatedPages = resourcePages(resources);

/** The features' additions to the generic parts load with a business's pages, and never with the login. */
function withExtensions(page: PageEntry): PageEntry {
  if (page.plain || (page.access ?? 'business') !== 'business') return page;
  return {
    ...page,
    load: async () => {
      const [Screen, { ResourceExtensions }] = await Promise.all([
        page.load(),
        import('./resource-extensions'),
      ]);
      return () => createElement(ResourceExtensions, null, createElement(Screen));
    },
  };
}

/** The shell brings only the messages that a plain page needs. */
function withMessages(page: PageEntry): PageEntry {
  if (page.plain || page.access === 'public') return page;
  return { ...page, load: async () => (await Promise.all([page.load(), loadMessages('all')]))[0] };
}

/** Every page. One written by hand takes the place of a generated one with its path. */
export const routeTable: PageEntry[] = [
  ...featurePages.map((page) => ({
    menu: generatedPages.find(({ path }) => path === page.path)?.menu,
    ...page,
  })),
  ...generatedPages.filter(({ path }) => !featurePages.some((page) => page.path === path)),
]
  .map(withExtensions)
  .map(withMessages);

/** The pages that the menu lists, in its order. */
export const menuPages = routeTable
  .filter(({ menu }) => menu)
  .sort((one, other) => (one.menu?.order ?? 0) - (other.menu?.order ?? 0));

/** What the access control provider is asked about a page. */
export function needsOf({ module, roles, requireOwner }: PageNeeds): PageNeeds {
  return { module, roles, requireOwner };
}

/** Whether a page goes on working when the session check gets no answer. */
export function worksOffline(path: string): boolean {
  return /^\/(fuel|q)(\/|$)/.test(path);
}
