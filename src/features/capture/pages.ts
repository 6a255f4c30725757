import { ROLES } from '@/domain/roles';
import type { PageEntry } from '@/client/page-entry';
import { fuelLogs } from '@/resources/fuel-logs';
import { isUnplaced, logFields } from './form/log-fields';

const { module, icon } = fuelLogs.page;
const roles = fuelLogs.page.roles.filter((role) => fuelLogs.access[role]?.create);

export const pages: PageEntry[] = [
  {
    key: 'capture',
    path: '/fuel/new',
    label: 'resources.fuel-logs.add',
    icon,
    module,
    roles,
    // A field that the form does not place itself may have an input of its own among the additions.
    plain: !logFields(ROLES.admin, 'create').some(([name]) => isUnplaced(name)),
    load: async () => (await import('./capture-page')).CapturePage,
  },
  {
    key: 'correction',
    path: '/fuel/:id/edit',
    label: 'capture.correction.title',
    module,
    roles,
    load: async () => (await import('./correction-page')).CorrectionPage,
  },
  {
    key: 'label',
    path: '/q/:token',
    label: 'resources.fuel-logs.add',
    // The label says which business it is.
    access: 'account',
    plain: true,
    load: async () => (await import('./label-page')).LabelPage,
  },
];
