import { PLAN_NAMES } from '@/domain/plans';
import { ROLES } from '@/domain/roles';
import { DISTANCE_UNITS, VOLUME_UNITS } from '@/domain/units';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

export const businesses = defineResource({
  name: 'businesses',
  path: 'business',
  root: true,
  title: ['name'],
  fields: {
    name: field.text(),
    email: field.text({ format: 'email', optional: true }),
    legalName: field.text(),
    taxId: field.text({ max: 40 }),
    phoneNumber: field.text({ format: 'phone', max: 40 }),
    address: field.text(),
    image: field.image({ picture: true, optional: true }),
    distanceUnit: field.choice(DISTANCE_UNITS, { default: 'km' }),
    volumeUnit: field.choice(VOLUME_UNITS, { default: 'gal' }),
    currency: field.text({ format: 'currency', default: 'USD' }),
    timeZone: field.text({ format: 'timeZone', default: 'America/Guayaquil' }),
    taxRate: field.quantity('percent', { default: 15 }),

    /** Stored figures are in the business's units, so those lock at its first vehicle. */
    unitsLocked: field.boolean({ source: 'virtual' }),
    plan: field.choice(PLAN_NAMES, { source: 'virtual' }),
    // The caller's own standing in the business.
    role: field.choice(Object.values(ROLES), { source: 'virtual' }),
    owner: field.boolean({ source: 'virtual' }),
    permissions: field.data('switches', { source: 'virtual' }),
    modules: field.data('switches', { source: 'virtual' }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: scope.business },
    operator: { read: scope.business },
    accountant: { read: scope.business },
  },
  allows: (action, _business, { viewer }) => action !== 'delete' || viewer.owner,
  locks: ({ unitsLocked }) =>
    unitsLocked ? { distanceUnit: 'unitsLocked', volumeUnit: 'unitsLocked', currency: 'unitsLocked' } : {},
  page: {
    module: 'business_profile',
    roles: ['admin', 'supervisor', 'operator', 'accountant'],
    icon: 'business',
    menu: false,
  },
  list: { columns: ['image', 'name', 'legalName', 'role', 'plan'], search: ['name', 'legalName', 'taxId'] },
});

export type Business = Row<typeof businesses>;
