import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

export const tires = defineResource({
  name: 'tires',
  path: 'tire',
  title: ['brand'],
  fields: {
    vehicleId: field.reference('vehicles'),
    brand: field.text(),
    position: field.text({ max: 60 }),
    cost: field.quantity('money', { optional: true }),
    fittedOn: field.date(),
    fittedMileage: field.quantity('distance'),
    removedOn: field.date({ optional: true }),
    removedMileage: field.quantity('distance', { optional: true }),
    treadDepth: field.quantity('plain', { optional: true, max: 200 }),
  },
  access: { admin: manage(scope.business), supervisor: manage(scope.through('vehicleId')) },
  page: { module: 'tires', roles: ['admin', 'supervisor'], icon: 'tire' },
  list: {
    columns: ['brand', 'vehicleId', 'position', 'fittedOn', 'removedOn', 'cost'],
    filters: ['vehicleId'],
    search: ['brand', 'vehicleId', 'position'],
    sort: '-fittedOn',
    period: 'fittedOn',
  },
});

export type Tire = Row<typeof tires>;
