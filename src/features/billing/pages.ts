import type { PageEntry } from '@/providers/page-entry';

export const pages: PageEntry[] = ['pricing', 'payment'].map((name) => ({
  key: name,
  path: `/${name}`,
  label: 'billing.title',
  module: name,
  roles: ['admin'],
  requireOwner: true,
  load: async () => (await import('./pricing-page')).PricingPage,
}));
