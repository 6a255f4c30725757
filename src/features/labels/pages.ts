import type { PageEntry } from '@/client/page-entry';
import { vehicles } from '@/resources/vehicles';

export const pages: PageEntry[] = [
  {
    key: 'labels',
    path: '/vehicle/qr',
    label: 'menu.pages.labels',
    icon: 'qr',
    module: vehicles.page.module,
    roles: ['admin'],
    load: async () => (await import('./labels-page')).LabelsPage,
  },
];
