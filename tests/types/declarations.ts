// `npm run typecheck` checks this file, and nothing runs it. An expected error that goes away is an error too.
import { expectTypeOf } from 'vitest';
import type { ResourceName } from '@/resources/registry';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row, RowMeta } from '@/schema/row';
import { manage, scope } from '@/schema/scope';
import { defineHooks } from '@server/crud/hooks';
import type { Tables } from '@server/platform/database/tables';

const fields = {
  code: field.text(),
  notes: field.text({ optional: true }),
  points: field.integer({ default: 0 }),
  amount: field.quantity('money', { importOptional: true }),
  paid: field.boolean(),
  kind: field.choice(['parking', 'speeding']),
  speed: field.integer({ only: 'speeding' }),
  issuedOn: field.date(),
  paidAt: field.instant({ optional: true }),
  vehicleId: field.reference('vehicles'),
  witnessIds: field.links('users', { table: 'fineWitnesses' }),
  ticket: field.image(),
  flags: field.data('codes', { source: 'derived' }),
  pin: field.text({ transient: true }),
};

const sound = {
  name: 'sample-fines',
  path: 'fine',
  title: ['code'],
  fields,
  access: { admin: manage(scope.business), supervisor: manage(scope.through('vehicleId')) },
  page: { module: 'sample-fines', roles: ['admin'], icon: 'checklist' },
  list: { columns: ['code'], sort: '-issuedOn' },
} as const;

const fines = defineResource(sound);
type Fine = Row<typeof fines>;

expectTypeOf(fines.name).toEqualTypeOf<'sample-fines'>();
expectTypeOf<Omit<Fine, keyof RowMeta>>().toEqualTypeOf<{
  code: string;
  notes: string | null;
  points: number;
  amount: number | null;
  paid: boolean;
  kind: 'parking' | 'speeding';
  speed: number | null;
  issuedOn: string;
  paidAt: string | null;
  vehicleId: string;
  witnessIds: string[];
  ticket: string;
  flags: string[];
}>();

defineResource({
  ...sound,
  check: (draft) => {
    expectTypeOf(draft.kind).toEqualTypeOf<'parking' | 'speeding' | null | undefined>();
    expectTypeOf(draft.ticket).toEqualTypeOf<string | Blob | null | undefined>();
    return undefined;
  },
  allows: (_action, row) => {
    expectTypeOf(row).toEqualTypeOf<Fine>();
    return true;
  },
});

defineHooks(fines, {
  beforeWrite(_work, { values }) {
    expectTypeOf(values.amount).toEqualTypeOf<number | null | undefined>();
    // @ts-expect-error a hook cannot set a value of another kind
    values.paid = 'yes';
  },
});

expectTypeOf<'oil-changes'>().toExtend<ResourceName>();
expectTypeOf<'sample-fines'>().not.toExtend<ResourceName>();
expectTypeOf<Tables['oilChanges']['cost']>().toEqualTypeOf<number | null>();
expectTypeOf<Tables['fuelLogs']['occurredAt']>().toEqualTypeOf<number>();
expectTypeOf<Tables['vehicles']['incomplete']>().toEqualTypeOf<0 | 1>();
expectTypeOf<Tables['tires']>().not.toHaveProperty('distance');

// @ts-expect-error an option is misspelled
field.text({ max: 10, requierd: true });
// @ts-expect-error the option belongs to another kind
field.date({ optional: true, multiline: true });
// @ts-expect-error there is no such dimension
field.quantity('weight');
// @ts-expect-error the default is not among the options
field.choice(['low', 'high'], { default: 'medium' });
// @ts-expect-error links need a table or an inverse
field.links('users', {});
// @ts-expect-error the title is no field
defineResource({ ...sound, title: ['name'] });
// @ts-expect-error the column is no field
defineResource({ ...sound, list: { columns: ['cost'] } });
// @ts-expect-error the order is by no field
defineResource({ ...sound, list: { columns: [], sort: '-date' } });
// @ts-expect-error the scope goes through no field
defineResource({ ...sound, access: { supervisor: manage(scope.through('fleetId')) } });
// @ts-expect-error there is no such role
defineResource({ ...sound, access: { driver: manage(scope.business) } });
// @ts-expect-error the error code has no message
defineResource({ ...sound, check: () => ({ code: 'tooFast' }) });
