import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

/** Where fuel is bought. One is made when a log or a charge first names it: see `server/modules/stations`. */
export const stations = defineResource({
  name: 'stations',
  path: 'station',
  title: ['name'],
  fields: {
    name: field.text({ unique: true }),
    taxId: field.text({ optional: true, max: 40 }),
    address: field.text({ optional: true }),
    /** Other texts that mean this station, one to a line. */
    spellings: field.text({ optional: true, multiline: true }),
  },
  access: {
    admin: { ...manage(scope.business), merge: scope.business },
    supervisor: { read: scope.business },
    accountant: { read: scope.business },
  },
  page: { module: 'statements', roles: ['admin', 'supervisor', 'accountant'], icon: 'fuel', menu: false },
  list: {
    columns: ['name', 'taxId', 'address', 'spellings'],
    search: ['name', 'taxId', 'address', 'spellings'],
  },
});

export type Station = Row<typeof stations>;
