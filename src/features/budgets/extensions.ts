import { extend, lazyPart, PANEL_ORDER } from '@/crud/extensions/extension';
import { budgets } from '@/resources/budgets';

const AllOfMonth = lazyPart(async () => (await import('./month-panel')).AllOfMonth);
const OneOfMonth = lazyPart(async () => (await import('./month-panel')).OneOfMonth);

export const extensions = [
  extend(budgets, {
    tabs: [
      { label: 'menu.pages.reports', to: '/reports', leads: true },
      { label: 'menu.pages.analysis', to: '/reports/analysis', leads: true },
    ],
    sections: [{ label: 'budgets.appliesTo', fields: ['fleetId', 'vehicleId'] }],
    summaries: [AllOfMonth],
    panels: [{ order: PANEL_ORDER.fields - 10, Panel: OneOfMonth }],
    seldomUsed: true,
  }),
];
