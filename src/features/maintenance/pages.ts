import { lazy } from 'react';
import type { PageEntry } from '@/client/page-entry';
import { reminders } from '@/resources/reminders';

export const DUE_ROUTE = '/due';

const { module, roles, icon } = reminders.page;

export const pages: PageEntry[] = [
  {
    key: 'due',
    path: DUE_ROUTE,
    label: 'menu.pages.due',
    icon,
    module,
    roles,
    menu: { group: 'main', order: 17, part: 'daily' },
    Badge: lazy(async () => ({ default: (await import('./due/due-badge')).DueBadge })),
    load: async () => (await import('./due/due-page')).DuePage,
  },
];
