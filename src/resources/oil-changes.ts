import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

export const oilChanges = defineResource({
  name: 'oil-changes',
  path: 'oil-change',
  title: ['changedOn'],
  fields: {
    vehicleId: field.reference('vehicles'),
    changedOn: field.date(),
    mileage: field.quantity('distance'),
    oilType: field.text(),
    cost: field.quantity('money', { optional: true }),
    intervalDistance: field.quantity('distance', { optional: true, positive: true }),
    intervalMonths: field.integer({ optional: true, min: 1, max: 120 }),
  },
  access: { admin: manage(scope.business), supervisor: manage(scope.through('vehicleId')) },
  page: { module: 'oil', roles: ['admin', 'supervisor'], icon: 'oil' },
  list: {
    columns: ['changedOn', 'vehicleId', 'mileage', 'oilType', 'cost'],
    filters: ['vehicleId'],
    search: ['vehicleId', 'oilType'],
    sort: '-changedOn',
    period: 'changedOn',
  },
});

export type OilChange = Row<typeof oilChanges>;
