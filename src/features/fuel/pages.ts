import { lazy } from 'react';
import { resourcePages } from '@/crud/resource-pages';
import type { PageEntry } from '@/client/page-entry';
import { fuelLogs } from '@/resources/fuel-logs';
import { REVIEW_ROUTE } from './routes';

const Badge = lazy(async () => ({ default: (await import('./queue-badge')).QueueBadge }));

export const pages: PageEntry[] = [
  // The declaration's own list, among the menu's daily work.
  ...resourcePages([fuelLogs])
    .filter(({ key }) => key === fuelLogs.name)
    .map((list): PageEntry => ({ ...list, menu: { group: 'main', order: 10, part: 'daily' } })),
  {
    key: 'review',
    path: REVIEW_ROUTE,
    label: 'menu.pages.review',
    icon: 'checklist',
    module: fuelLogs.page.module,
    roles: ['admin', 'supervisor'],
    menu: { group: 'main', order: 12, part: 'daily' },
    Badge,
    load: async () => (await import('./review-page')).ReviewPage,
  },
];
