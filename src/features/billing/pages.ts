import type { PageEntry } from '@/client/page-entry';

const OWNER = { roles: ['admin'], requireOwner: true } as const;

export const pages: PageEntry[] = [
  {
    key: 'pricing',
    path: '/pricing',
    label: 'menu.pages.billing',
    icon: 'card',
    module: 'pricing',
    ...OWNER,
    load: async () => (await import('./pricing-page')).PricingPage,
  },
  {
    key: 'payment',
    path: '/payment',
    label: 'menu.pages.payment',
    icon: 'card',
    module: 'payment',
    ...OWNER,
    load: async () => (await import('./payment-page')).PaymentPage,
  },
];
