import { extend, lazyPart, PANEL_ORDER } from '@/crud/extensions/extension';
import { ROLES } from '@/domain/roles';
import { vehicles } from '@/resources/vehicles';

const VehicleLabels = lazyPart(async () => (await import('./vehicle-labels')).VehicleLabels);

export const extensions = [
  extend(vehicles, {
    tabs: [{ label: 'labels.title', to: '/vehicle/qr', when: ({ role }) => role === ROLES.admin }],
    panels: [{ order: PANEL_ORDER.history - 5, Panel: VehicleLabels }],
  }),
];
