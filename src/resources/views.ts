import { defineResource, field, manage, scope } from '@/schema/resource';
import type { Row } from '@/schema/row';

const own = scope.mine('ownerId');
const visible = scope.either(own, scope.where('shared', true));
const ofMember = { ...manage(own), read: visible, create: scope.business };

/**
 * A list's filters, sort and columns under a name. It holds no rows, so whoever opens it gets their own. Its field
 * names are checked when it is opened, because fields come and go and each viewer reads different ones.
 */
export const views = defineResource({
  name: 'views',
  path: 'view',
  title: ['name'],
  fields: {
    name: field.text({ max: 80 }),
    /** The name of the resource that it lists. */
    resource: field.text({ max: 60, on: 'create' }),
    shared: field.boolean({ default: false, writers: ['admin', 'supervisor', 'accountant'] }),
    /** As the resource's list takes them in the API. */
    filters: field.data('parameters'),
    sort: field.text({ optional: true }),
    /** With no columns, each viewer keeps their own. */
    columns: field.data('columns'),
    /** A view with groups is an analysis, not a list. */
    groupBy: field.data('texts'),
    measure: field.text({ optional: true, max: 60 }),
    ownerId: field.reference('users', { source: 'derived' }),
  },
  access: {
    admin: { ...manage(visible), create: scope.business },
    supervisor: ofMember,
    operator: ofMember,
    accountant: ofMember,
  },
  page: { module: 'general', roles: [], icon: 'report', menu: false, embedded: true },
  list: { columns: ['name', 'resource', 'shared', 'ownerId'] },
});

export type View = Row<typeof views>;
