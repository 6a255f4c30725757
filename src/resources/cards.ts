import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

const ownFleets = scope.through('vehicleId');

/** A fuel card. One is made when a statement first names it. */
export const cards = defineResource({
  name: 'cards',
  path: 'card',
  title: ['number'],
  fields: {
    number: field.text({ format: 'cardNumber', max: 40, unique: true }),
    provider: field.text({ optional: true }),
    vehicleId: field.reference('vehicles', { optional: true }),
    userId: field.reference('users', { optional: true }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: ownFleets, history: ownFleets },
    accountant: { read: scope.business, history: scope.business },
  },
  page: { module: 'statements', roles: ['admin', 'supervisor', 'accountant'], icon: 'card', menu: false },
  list: {
    columns: ['number', 'provider', 'vehicleId', 'userId'],
    filters: ['vehicleId'],
    search: ['number', 'provider', 'vehicleId'],
  },
});

export type Card = Row<typeof cards>;
