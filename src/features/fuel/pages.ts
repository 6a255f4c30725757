import { lazy } from 'react';
import { resourcePages } from '@/crud/resource-pages';
import type { PageEntry } from '@/client/page-entry';
import { fuelLogs } from '@/resources/fuel-logs';
import { REVIEW_ROUTE } from './routes';

const Badge = lazy(async () => ({ default: (await import('./queue-badge')).QueueBadge }));

export const pages: PageEntry[] = [
  // The declaration's own list, with the queue's count beside its name in the menu.
  ...resourcePages([fuelLogs])
    .filter(({ key }) => key === fuelLogs.name)
    .map((list) => ({ ...list, Badge })),
  {
    key: 'review',
    path: REVIEW_ROUTE,
    label: 'menu.pages.review',
    icon: 'checklist',
    module: fuelLogs.page.module,
    roles: ['admin', 'supervisor'],
    load: async () => (await import('./review-page')).ReviewPage,
  },
];
