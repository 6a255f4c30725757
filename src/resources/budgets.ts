import { defineResource, field, manage, scope } from '@/schema/resource';
import type { Row } from '@/schema/row';

const ownFleets = scope.either(scope.through('fleetId'), scope.through('vehicleId'));

/** What a fleet, a vehicle or, with neither, the whole business may spend on fuel in each month. */
export const budgets = defineResource({
  name: 'budgets',
  path: 'budget',
  title: ['startMonth'],
  fields: {
    /** Budgets overlap, and hold for different months, so they have no total. */
    amount: field.quantity('money', { positive: true, summed: false }),
    startMonth: field.text({ format: 'month' }),
    endMonth: field.text({ format: 'month', optional: true }),
    fleetId: field.reference('fleets', { optional: true, onDelete: 'delete' }),
    vehicleId: field.reference('vehicles', { optional: true, onDelete: 'delete' }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: ownFleets, history: ownFleets },
    accountant: { read: scope.business, history: scope.business },
  },
  check: ({ startMonth, endMonth, fleetId, vehicleId }) => {
    if (fleetId && vehicleId) return { code: 'fleetOrVehicle', field: 'vehicleId' };
    const isBackwards = startMonth && endMonth && endMonth < startMonth;
    return isBackwards ? { code: 'endBeforeStartMonth', field: 'endMonth' } : undefined;
  },
  page: { module: 'reports', roles: ['admin', 'supervisor', 'accountant'], icon: 'report', menu: false },
  list: {
    columns: ['startMonth', 'endMonth', 'fleetId', 'vehicleId', 'amount'],
    filters: ['fleetId', 'vehicleId'],
    search: ['fleetId', 'vehicleId'],
    sort: '-startMonth',
  },
});

export type Budget = Row<typeof budgets>;
