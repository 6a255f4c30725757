import { ROLES } from '@/domain/roles';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

export const fleets = defineResource({
  name: 'fleets',
  path: 'vehicle/fleet',
  title: ['fleetNumber'],
  planLimit: 'fleets',
  fields: {
    fleetNumber: field.text(),
    vehicleIds: field.links('vehicles', { inverseOf: 'fleetId' }),
    supervisorIds: field.links('users', { table: 'fleetSupervisors', filter: { role: ROLES.supervisor } }),
    custom: field.custom(),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: scope.mine('supervisorIds') },
    accountant: { read: scope.business },
  },
  page: { module: 'vehicles', roles: ['admin', 'supervisor', 'accountant'], icon: 'fleet', menu: false },
  list: {
    columns: ['fleetNumber', 'vehicleIds', 'supervisorIds'],
    filters: ['supervisorIds'],
    basicAlias: 'justFleetInfo',
  },
});

export type Fleet = Row<typeof fleets>;
