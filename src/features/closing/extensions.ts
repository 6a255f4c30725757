import { extend } from '@/crud/extensions/extension';
import { mayOpen } from '@/providers/access-control-provider';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { pages } from './pages';

export const extensions = [
  extend(charges, {
    tabs: pages.map((page) => ({
      label: page.label,
      to: page.path,
      when: (viewer) => mayOpen(viewer, page),
    })),
  }),
  extend(fuelLogs, {
    badges: [
      { field: 'inClosedMonth', tone: 'default' },
      { field: 'afterClosing', tone: 'info' },
    ],
  }),
];
