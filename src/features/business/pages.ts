import type { PageEntry } from '@/client/page-entry';
import { businesses } from '@/resources/businesses';

export const pages: PageEntry[] = [
  {
    key: 'businesses',
    path: '/business',
    label: 'resources.businesses.many',
    access: 'account',
    module: 'general',
    load: async () => (await import('./selection-page')).SelectionPage,
  },
  {
    key: 'business-new',
    path: '/business/new',
    label: 'resources.businesses.add',
    access: 'account',
    module: 'general',
    load: async () => (await import('./wizard-page')).WizardPage,
  },
  {
    key: 'business',
    path: '/business/:id',
    label: 'resources.businesses.one',
    module: businesses.page.module,
    load: async () => (await import('./configuration-page')).ConfigurationPage,
  },
];
